import { part } from "./dom.js";
import { listenToControls } from "./inputs.js";
import { listenToKeys } from "./keys.js";
import { listenToMoves } from "./moving.js";
import { Notices } from "./notices.js";
import { patch, settleFields } from "./patch.js";
import { Refusals } from "./refusals.js";
import { keepInSight } from "./scrolling.js";
import { listenToTools } from "./tools.js";
import { apartFrom, clearFields, keyOf, outOfSight, readTyped, refillTyped } from "./typing.js";
import { afterMove, newId, newWork, questionFor } from "./work.js";
/** @import { Backend, Config, Move, Position, Question, Reply, Rulings, Store, Typed, Work } from "./types.js" */

/**
 * Brings one widget to life. Each move is first written into the work, and then answered in order,
 * so a move that is stored is played by whichever page next has that work open.
 */
export class Host {
  /** @type {object | undefined} Stands for the run that is under way. */
  running;
  /** Whether Python could not be reached. What is waiting stays for `resume`. */
  parked = false;
  /** @type {(() => void)[]} */
  whenIdle = [];
  /** @type {Typed[]} Text from an earlier visit, to put back as its fields appear. */
  refill = [];
  /** What the fields held when they were last noted, or nothing if no work has been opened yet. */
  lastTyped = "";
  /** The markup on show, once there has been an answer. */
  html = "";

  /**
   * @param {HTMLElement} root
   * @param {Backend} backend
   */
  constructor(root, backend) {
    this.root = root;
    this.backend = backend;
    /** @type {Config} */
    this.config = JSON.parse(root.dataset.config ?? "");
    /** @type {Position} What is on show, in Python's own words. */
    this.position = { state: this.config.start, rulings: this.config.own };
    /** @type {Position} The same, in the words of the work: an old state is drawn as a newer one. */
    this.drawnFor = this.position;
    let work = newWork(this.position);
    /** @type {Store} Until other work is opened, it lasts as long as the page. */
    this.store = { read: () => work, write: (next) => void (work = next) };
    this.stage = part(root, ".rb-stage");
    this.notices = new Notices(root);
    this.refusals = new Refusals(this.stage);
    listenToControls(this.stage, (move) => this.move(move));
    listenToKeys(root);
    keepInSight(root);
    this.stage.addEventListener("input", ({ target }) => this.typedIn(/** @type {Element} */ (target)));
    this.markHeld = listenToMoves(this.stage, (action) => this.move({ action }));
    this.refreshTools = listenToTools(this);
    this.refreshTools();
    root.classList.add("is-live");
  }

  /**
   * What the frame on show says of itself: the switches that it was drawn under, the view's `label`
   * for the work if it holds any of the reader's, and the `name` that the reader has given to it.
   * @returns {{playsUnder: Record<string, string>, label: string, name: string}}
   */
  get frame() {
    const { playsUnder = "", label = "", name = "" } = part(this.stage, "[data-plays-under]").dataset;
    return { playsUnder: JSON.parse(playsUnder), label, name };
  }

  /**
   * @param {Rulings} rulings
   * @returns {string} The same for any rulings that play alike here.
   */
  fingerprint(rulings) {
    const changed = Object.entries(rulings).filter(([n, v]) => this.config.defaults[n] !== v);
    return JSON.stringify(changed.sort());
  }

  /**
   * @param {Position} one
   * @param {Position} other
   */
  same(one, other) {
    return one.state === other.state && this.fingerprint(one.rulings) === this.fingerprint(other.rulings);
  }

  /**
   * Show other work. Until it is drawn, the old frame is hidden.
   * @param {Store} store
   */
  open(store) {
    const work = store.read();
    const unsent = work.typed.flatMap(({ unsent, field, text, refused }) => (unsent ? [{ id: newId(), action: unsent, field, text, refused }] : []));
    this.refill = work.typed.map(({ field, text, kept }) => ({ field, text, kept }));
    if (unsent.length) store.write({ ...work, waiting: [...work.waiting, ...unsent], typed: this.refill });
    // What is in the fields belongs to the work that is being left.
    this.refusals.clear();
    if (this.lastTyped) clearFields(this.stage);
    this.store = store;
    this.running = undefined;
    this.parked = false;
    this.lastTyped = "opening";
    refillTyped(this.stage, this.refill);
    this.root.classList.toggle("is-stale", !this.same(work, this.drawnFor));
    this.run();
  }

  /** @param {Move} move */
  move(move) {
    let work = this.store.read();
    const question = this.parked && !this.config.list && questionFor(work, move, this.config.start);
    if (question && this.backend.cached?.(question)) {
      // A sandbox goes on without Python, and what was waiting is for a position that it has left.
      work = { ...work, waiting: [] };
      this.parked = false;
    }
    this.store.write({ ...work, waiting: [...work.waiting, { ...move, id: newId() }] });
    this.noteTyped();
    this.run();
  }

  /** Try again whatever was waiting when Python failed. */
  resume() {
    if (!this.parked) return;
    this.parked = false;
    this.run();
  }

  /** @returns {Promise<void>} Resolves once every move so far has been answered. */
  idle() {
    return new Promise((done) => (this.running || this.parked ? this.whenIdle.push(done) : done()));
  }

  /**
   * Ask something of the position that does not change it.
   * @param {string} name
   * @param {unknown} [value]
   * @returns {Promise<Reply | undefined>} Nothing, if Python is out of reach.
   */
  async consult(name, value = null) {
    await this.idle();
    const question = { ...this.position, action: { name, value: JSON.stringify(value) } };
    this.root.ariaBusy = "true";
    const reply = await Promise.resolve(this.backend.ask(question)).catch(() => undefined);
    if (!this.running) this.root.ariaBusy = null;
    return reply;
  }

  /** Draw the work, and answer its moves. An answer from the frames is patched in without a wait. */
  async run() {
    if (this.running || this.parked) return this.store.flush?.();
    const mine = (this.running = {});
    for (;;) {
      const work = this.store.read();
      this.root.classList.toggle("is-rechecking", work.waiting.some(({ refused }) => refused));
      const drawn = this.same(work, this.drawnFor);
      const move = drawn ? work.waiting[0] : undefined;
      if (drawn && !move) break;
      const question = move
        ? questionFor({ ...work, ...this.position }, move, this.config.start)
        : { state: work.state, rulings: work.rulings };
      let reply = question && this.backend.ask(question);
      if (reply instanceof Promise) {
        this.store.flush?.();
        this.root.ariaBusy = "true";
        reply = await reply.catch(() => undefined);
        if (this.running !== mine) return;
        if ((this.parked = !reply)) break;
        // Another tab may have played the move meanwhile, or moved the work on.
        const now = this.store.read();
        if (!this.same(now, work) || (move && now.waiting[0]?.id !== move.id)) continue;
      }
      if (move) this.played(move, question, reply);
      else if (reply) this.redrawn(work, reply);
      if (this.running !== mine) return;
    }
    this.running = undefined;
    this.root.ariaBusy = null;
    if (!this.parked) {
      this.refill = [];
      this.refillKept();
      this.noteTyped();
      for (const done of this.whenIdle.splice(0)) done();
    }
    this.store.flush?.();
    this.refreshTools();
    this.backend.shown?.(false);
  }

  /**
   * @param {Work} work
   * @param {Reply} reply
   */
  redrawn(work, reply) {
    this.root.toggleAttribute("data-error", Boolean(reply.error));
    this.notices.answer(reply.notice);
    if (reply.state === null || reply.html === null) {
      const why = this.notices.take();
      this.running = undefined;
      this.root.ariaBusy = null;
      return this.backend.unopened?.(why);
    }
    this.show({ state: reply.state, rulings: reply.rulings ?? work.rulings }, reply.html);
    this.drawnFor = { state: work.state, rulings: work.rulings };
    settleFields(this.stage);
    refillTyped(this.stage, this.refill);
  }

  /**
   * @param {Move} move
   * @param {Question} [question]
   * @param {Reply} [reply]
   */
  played(move, question, reply) {
    const [work, before] = [this.store.read(), this.position];
    if (!question || !reply) return this.store.write(afterMove(work));
    if (reply.state !== null && reply.html !== null) {
      this.show({ state: reply.state, rulings: reply.rulings ?? question.rulings }, reply.html);
    }
    const moved = !this.same(this.position, before) || (move.action?.name === "host:open" && !reply.refused);
    const sent = reply.refused ? undefined : move.form;
    // New work leaves behind what is out of sight.
    const left = reply.begins ? outOfSight(this.stage, work.typed) : [];
    const rest = { ...work, typed: apartFrom(sent, work.typed).filter((each) => !left.includes(each)) };
    const next = afterMove(moved ? { ...rest, ...before } : rest, moved ? this.position : undefined);
    this.store.write(next, moved ? { label: this.frame.label, begins: Boolean(reply.begins) } : undefined);
    this.drawnFor = { state: next.state, rulings: next.rulings };
    this.root.toggleAttribute("data-error", Boolean(reply.error));
    const besideItsBox = this.refusals.answered(move, reply.refused ? reply.notice : "");
    this.notices.answer(besideItsBox ? "" : reply.notice);
    if (!next.waiting.length) settleFields(this.stage);
    if (sent) clearFields(this.stage, sent);
    this.refill = apartFrom(sent, this.refill);
    refillTyped(this.stage, this.refill, reply.refused ? "" : "form");
    this.backend.shown?.(moved);
  }

  /**
   * @param {Position} position
   * @param {string} html
   */
  show(position, html) {
    this.position = this.drawnFor = position;
    this.html = html;
    patch(this.stage, html);
    this.refusals.draw();
    this.refillKept();
    this.root.classList.remove("is-stale");
    this.markHeld();
  }

  /** A box that keeps its text shows what the work holds, whichever tab it was typed in. */
  refillKept() {
    refillTyped(this.stage, this.store.read().typed.filter(({ kept }) => kept));
  }

  /** @param {Element} box What is typed in it now replaces the text from an earlier visit. */
  typedIn(box) {
    this.refill = this.refill.filter(({ field }) => field !== keyOf(box));
    if (this.refusals.refused.has(keyOf(box))) this.refusals.draw(box);
    this.noteTyped();
    this.store.flush?.();
  }

  noteTyped() {
    if (this.root.matches(".is-stale")) return;
    const [work, inSight] = [this.store.read(), readTyped(this.stage)];
    const [key, typed] = [JSON.stringify(inSight), [...inSight, ...outOfSight(this.stage, work.typed)]];
    // Only a change here is written: what the work holds may be another tab's typing.
    if (key !== this.lastTyped && JSON.stringify(typed) !== JSON.stringify(work.typed)) this.store.write({ ...work, typed });
    this.lastTyped = key;
  }
}
