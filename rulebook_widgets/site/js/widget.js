import { all, message, part } from "../../widgets/js/dom.js";
import { Host } from "../../widgets/js/host.js";
import { newId, newWork } from "../../widgets/js/work.js";
import { Frames } from "./frames.js";
import { Keeping } from "./saving/keeping.js";
import { linkedWidget } from "./links.js";
import { Place, openKey } from "./saving/open_entry.js";
import { recallPicture } from "./saving/pictures.js";
import { noteSolved } from "./progress.js";
import { PYTHON } from "./python/python.js";
import { inWords, offerRulings } from "./rulings/reruling.js";
import { fillBorrowers } from "./saving/saved_list.js";
import { share, shortestLink, showCode } from "./sharing.js";
import { SHELF } from "./saving/shelf.js";
import { SITE, address } from "./site.js";
import { NOT_REMEMBERED, digest, forget, recall, setAside } from "./saving/storage.js";
import { TABLE } from "./rulings/table.js";
import { UNREAD_SLOTS, UPGRADED_SLOTS } from "./saving/upgrade.js";
import { recallVisit } from "./saving/visit.js";
/** @import { Position, Question, Reply } from "../../widgets/js/types.js" */
/** @import { Spot } from "./saving/open_entry.js" */

export const RULE_PAGES = new Map(
  Object.entries(SITE.homes).flatMap(([page, ids]) => ids.map((id) => [id, address(page)])),
);

/** A widget on the site: answered from its frames or by Python, and opened from links and storage. */
export class SiteWidget {
  /** @type {Place | undefined} */
  place;
  /** @type {((why: string) => void) | undefined} What to do if the work cannot be drawn. */
  unopened;
  /** @type {Map<string, HTMLElement | undefined>} What `tell` has said, by subject. */
  asides = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.host = new Host(root, this);
    this.config = this.host.config;
    if (SITE.samples && new URLSearchParams(location.search).get("saved") !== this.config.id) this.config.list = "";
    if (SITE.kind === "lesson") this.config.remembered = false;
    this.frames = new Frames(this.config.id);
    this.keeping = this.config.list ? new Keeping(this) : undefined;
    this.restore = this.keeping?.restore.bind(this.keeping);
    /** @type {Record<string, () => void>} */
    this.tools = { link: () => share(this.host, this.place?.entry), ...this.keeping?.tools };
    this.tools.qr = async () => showCode(root, await shortestLink(this.host));
    this.tools.afresh = () => this.open(this.draft());
    for (const need of this.frames.complete ? [] : this.config.needs) PYTHON.needs.add(need);
    PYTHON.addEventListener("change", () => this.tellOfPython());
    TABLE.addEventListener("change", () => this.followTable());
    SHELF.addEventListener("change", () => this.place && (this.config.list ? this.host.run() : this.shown(false)));
  }

  /** @param {Question} question */
  cached(question) {
    const { host, config } = this;
    const asBuilt = config.fixed || host.fingerprint(question.rulings) === host.fingerprint(config.own);
    return asBuilt ? this.frames.answer(question) : undefined;
  }

  /**
   * @param {Question} question
   * @param {boolean} [fetched] Whether the frames have just been asked for.
   * @returns {Reply | Promise<Reply>}
   */
  ask(question, fetched = false) {
    const entry = question.action ? undefined : this.place?.entry;
    const cached = this.cached(question) ?? (entry && recallPicture(this.config, entry.id, question));
    if (cached) return cached;
    if (!this.frames.packed && !fetched) return this.frames.load().then(() => this.ask(question, true));
    this.wantsPython = true;
    this.tellOfPython();
    return PYTHON.ask(this.config, question);
  }

  /**
   * Show a lasting message above the frame or, with no text, take it away. Each subject has one.
   * @param {string} subject
   * @param {string} [text]
   * @param {Record<string, () => void>} [choices]
   */
  tell(subject, text, choices) {
    const [old, said] = [this.asides.get(subject), text ? message(text, choices) : undefined];
    if (old?.textContent === said?.textContent) return;
    old?.remove();
    this.asides.set(subject, said);
    if (said) part(this.root, ".rb-aside").append(said);
  }

  /**
   * Work that is no entry yet, under the table's rulings unless some are pinned.
   * @param {string} [state]
   * @returns {Spot}
   */
  draft(state = this.config.start, pinned = this.config.own) {
    return { id: newId(), pinned, draft: newWork({ state, rulings: this.underTable(pinned) }) };
  }

  /** @param {Spot["pinned"]} pinned */
  underTable(pinned) {
    return { ...(!this.config.fixed && TABLE.among(Object.keys(this.config.defaults))), ...pinned };
  }

  /**
   * @param {Spot} spot
   * @param {(why: string) => void} [unopened]
   */
  open(spot, unopened = (why) => this.startOver(`What you had saved here cannot be opened. ${why}`)) {
    this.place?.flush();
    for (const subject of ["link", "unopened", "storage", "renamed"]) this.tell(subject);
    this.host.notices.take();
    this.unopened = unopened;
    this.place = new Place(this.config, spot, (stored) => this.flushed(stored));
    this.host.open(this.place);
  }

  /** Open what the reader last had here or, with nothing, the author's position. */
  openOwn(returning = recallVisit(this.config.id)) {
    const { id, list, remembered, own } = this.config;
    const entry = recall(openKey(id)).value ?? UPGRADED_SLOTS.get(id) ?? this.keeping?.entries()[0]?.id;
    const slot = remembered ? recall(`widget:${id}`) : {};
    const problem = slot.problem ?? UNREAD_SLOTS.get(id);
    UNREAD_SLOTS.delete(id);
    if (problem) return this.startOver(`What you had saved here ${problem}.`);
    /** @param {string} [each] */
    const kept = (each) => Boolean(list) && typeof each === "string" && SHELF.entry(each)?.deleted === false;
    if (kept(returning?.id) || returning?.draft) this.open(returning);
    else if (kept(entry)) this.open({ id: entry, pinned: own });
    else this.open(this.draft(typeof slot.value === "string" ? slot.value : undefined));
    this.followTable();
  }

  /**
   * Open the position that the page was built with, which needs no Python and is never refused.
   * @param {string} why
   */
  startOver(why) {
    const { id, start, defaults, own, remembered } = this.config;
    const safe = () => this.open(this.draft(start, { ...defaults, ...own }), () => {});
    if (remembered) setAside(`widget:${id}`);
    forget(openKey(id));
    this.open(this.draft(), safe);
    this.tell("unopened", `${why} It has not been deleted, and the widget has started afresh.`);
  }

  /**
   * Open a link's position or, if the reader has played on from this link before, that work.
   * @param {Position} position
   */
  openLink({ state, rulings }) {
    const { fixed, own, defaults, remembered } = this.config;
    const link = digest(JSON.stringify([state, rulings]));
    const afresh = () => {
      const spot = { ...this.draft(state, fixed ? own : { ...defaults, ...rulings }), link };
      this.open(spot, (why) => this.refuseLink(`This link cannot be opened. ${why}`));
    };
    const earlier = this.keeping?.entries().find((entry) => entry.link === link);
    if (earlier) {
      this.open({ id: earlier.id, pinned: own });
      return this.tell("link", "You have opened this link before, and this is where you left it.", { "Start afresh": afresh });
    }
    afresh();
    if (!remembered || !this.place?.spot.link) return;
    const back = () => {
      this.leaveLink();
      this.openOwn({});
    };
    this.tell("link", "This came from a link. Your own attempt is untouched.", { "Back to mine": back });
  }

  /** @param {string} problem */
  refuseLink(problem) {
    this.openOwn({});
    this.tell("unopened", problem);
  }

  /** Take a link out of the address, so that a reload opens what has been done since. */
  leaveLink() {
    if (linkedWidget() === this.config.id) history.replaceState(null, "", `#${this.config.id}`);
  }

  /** @param {boolean} stored */
  flushed(stored) {
    const { undo, redo, waiting, typed } = this.host.store.read();
    if (undo.length + redo.length + waiting.length + typed.length || this.place?.entry) this.leaveLink();
    if (this.keeping) this.keeping.flushed(stored);
    else this.tell("storage", stored ? "" : NOT_REMEMBERED);
  }

  /** @param {boolean} moved */
  shown(moved) {
    if (moved && this.root.querySelector("[data-outcome=won]") && !this.place?.spot.link) noteSolved(this.config.id);
    for (const cite of all(this.root, "a[data-rule]")) {
      const page = RULE_PAGES.get(cite.dataset.rule ?? "");
      if (page) cite.setAttribute("href", `${page}#${cite.dataset.rule}`);
    }
    if (moved) return;
    fillBorrowers(this.host.stage, JSON.parse(this.config.spec).owner, this.place?.entry?.id);
    this.keeping?.shown();
    this.tellOfTable();
  }

  /** Whether what is on show has been played, so that other rulings must not be slipped under it. */
  get isPlayed() {
    return Boolean(this.place?.entry || (this.config.list && this.place?.spot.link));
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  rule(name, value) {
    const choose = () => TABLE.choose({ ...TABLE.chosen, [name]: value }) || this.host.notices.say(message(NOT_REMEMBERED));
    if (this.isPlayed) return void offerRulings(this.host, { [name]: value }, choose);
    if (this.place) this.place.spot.pinned = Object.fromEntries(Object.entries(this.place.spot.pinned).filter(([n]) => n !== name));
    choose();
  }

  /** A draft follows the table. Saved work does not. */
  followTable() {
    const { place, host } = this;
    if (!place) return;
    const work = place.read();
    const rulings = this.underTable(place.spot.pinned);
    if (this.isPlayed || host.same(work, { ...work, rulings })) return this.tellOfTable();
    const { spot } = place;
    this.open({ ...spot, draft: { ...work, rulings } }, (why) => {
      this.open({ ...spot, draft: work, pinned: { ...this.config.defaults, ...work.rulings } });
      this.tell("unopened", `This position keeps its old rulings. ${why}`);
    });
  }

  tellOfTable() {
    const { host, config } = this;
    // A link's ruling is in the frame's own banner, and needs no second notice.
    if (this.root.matches(".is-stale") || (this.place?.spot.link && !this.place.entry)) return this.tell("table");
    const inForce = host.frame.playsUnder;
    const table = { ...config.defaults, ...TABLE.among(Object.keys(inForce)) };
    const differing = Object.keys(inForce).filter(
      (name) => table[name] !== inForce[name] && (table[name] !== config.defaults[name] || (this.isPlayed && !config.fixed)),
    );
    const yours = Object.fromEntries(differing.map((name) => [name, table[name]]));
    const text = `This one keeps its own ruling. Your table's is different: ${inWords(host, yours)}`;
    const adopt = () => offerRulings(host, yours);
    this.tell("table", differing.length ? text : "", this.isPlayed && !config.fixed ? { "Use the table's": adopt } : {});
  }

  tellOfPython() {
    if (PYTHON.status !== "failed") {
      this.tell("python");
      return this.host.resume();
    }
    if (this.frames.complete && !this.wantsPython) return;
    /** @type {Record<string, () => void>} */
    const choices = { Retry: () => PYTHON.start() };
    if (this.root.matches(".is-stale")) {
      choices["Show the opening position"] = () => {
        const { start, defaults, own } = this.config;
        this.open({ ...this.draft(start, { ...defaults, ...own }), link: this.config.list ? undefined : "none" });
        this.tellOfPython();
      };
    }
    const text = `This needs Python, which did not start: ${PYTHON.problem}. What you have done is kept.`;
    this.tell("python", text, choices);
  }
}
