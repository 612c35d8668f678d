import { button, make, message, part } from "../../../widgets/js/dom.js";
import { newId } from "../../../widgets/js/work.js";
import { downloadBackup, downloadEntry, restoreBackup } from "./backup.js";
import { openKey } from "./open_entry.js";
import { keepPicture } from "./pictures.js";
import { SavedList, homeOf } from "./saved_list.js";
import { SHELF, keeperOf, kindOf, nameOf } from "./shelf.js";
import { address } from "../site.js";
import { DELETION_WARNING, NOT_REMEMBERED, askForPersistence, forget, recall, remember } from "./storage.js";
/** @import { Entry } from "./shelf.js" */
/** @import { SiteWidget } from "../widget.js" */

const ANSWER_WAIT = 800;
const MOST_SWITCHES = 6;

/** What a widget that keeps saved work has over the others: its list, and a New that loses nothing. */
export class Keeping {
  box = make("div", { className: "rb-saved", hidden: true, tabIndex: -1 });
  switches = make("div", { className: "rb-row", role: "group", ariaLabel: "Switch to" });
  /** The names and ids that `switches` has buttons for. They are left alone while those stay the same. */
  switchesFor = "";
  /** @type {Entry | undefined} The open entry as it was last drawn, if the reader had named it. */
  lastNamed;

  /** @param {SiteWidget} widget */
  constructor(widget) {
    this.widget = widget;
    const { root, host, config } = widget;
    this.list = config.list;
    this.kind = kindOf(config.list);
    this.savedList = new SavedList(this.box, this);
    const fresh = button(`New ${this.kind}`, null, { dataset: { host: "reset" } });
    this.opener = button("Saved", null, { dataset: { host: "saved" }, ariaExpanded: "false" });
    const tools = make("div", { className: "rb-row" }, fresh, this.opener);
    root.classList.add("is-keeper");
    part(root, ".rb-tools [data-host=reset]").remove();
    host.stage.before(make("div", { className: "rb-switcher" }, this.switches, tools), this.box);
    this.box.addEventListener("keydown", ({ key }) => key === "Escape" && this.toggle(false));
    this.tools = {
      saved: () => this.toggle(Boolean(this.box.hidden)),
      reset: () => this.afterAnswers(() => this.reset()),
      undo: () => this.undo(),
    };
  }

  get openId() {
    return this.widget.place?.entry?.id;
  }

  /** @param {boolean} on */
  toggle(on) {
    if (on !== this.box.hidden) return;
    const { root } = this.widget;
    this.box.hidden = !on;
    this.opener.ariaExpanded = String(on);
    this.savedList.renaming = "";
    this.savedList.alert.replaceChildren();
    if (on) this.savedList.draw();
    else this.box.replaceChildren(), this.widget.host.run();
    (on ? this.box : this.opener).focus({ preventScroll: true });
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView({ behavior: "instant" });
  }

  /**
   * A tap on New or Switch also sends the box that was being typed in, so give Python a moment to answer.
   * @param {() => void} leave
   */
  afterAnswers(leave) {
    const { host } = this.widget;
    if (!host.store.read().waiting.length) return leave();
    Promise.race([host.idle(), new Promise((done) => setTimeout(done, ANSWER_WAIT))]).then(leave);
  }

  /** @returns {Entry[]} The entries that open in this widget, the most recently changed first. */
  entries() {
    return SHELF.listed(this.list).filter((entry) => this.opensHere(entry));
  }

  /** @param {Entry} entry */
  opensHere({ form }) {
    return [form, keeperOf(form)?.form].includes(this.widget.config.form);
  }

  /** @param {Entry} [entry] */
  open(entry) {
    if (!entry) return;
    const { widget } = this;
    if (!this.opensHere(entry)) return location.assign(homeOf(entry) ?? "");
    widget.leaveLink();
    widget.open({ id: entry.id, pinned: widget.config.own });
    this.toggle(false);
  }

  /** Start new work. The old stays in the list, and Undo returns to it. */
  reset() {
    const { widget } = this;
    const before = widget.place?.leave();
    this.toggle(false);
    widget.leaveLink();
    forget(openKey(widget.config.id));
    widget.open({ ...widget.draft(), before });
  }

  undo() {
    const { host, place } = this.widget;
    const [{ undo, waiting }, before] = [host.store.read(), place?.spot.before];
    this.toggle(false);
    if (undo.length || waiting.length) return host.move({ tool: "undo" });
    if (before && (before.draft || SHELF.entry(before.id)?.deleted === false)) {
      this.widget.open(before);
      this.widget.followTable();
    }
  }

  /**
   * @param {File} file
   * @returns {Promise<boolean>} Whether it was a backup, and so is dealt with.
   */
  async restore(file) {
    const restored = await restoreBackup(file);
    if (!restored) return this.toggle(false), false;
    const { said, entries } = restored;
    const [only] = entries;
    if (entries.length === 1 && only.list === this.list && !only.deleted) {
      this.open(only);
      this.widget.host.idle().then(() => this.widget.host.notices.say(message(said)));
    } else {
      this.toggle(true);
      const other = entries.find(({ list }) => list !== this.list);
      const where = other ? ` “${nameOf(other)}” is a ${kindOf(other.list)}, so it is not in this list.` : "";
      const seeAll = { "See all saved work": () => location.assign(address("book/saved.html")) };
      this.savedList.alert.replaceChildren(message(said + where, other ? seeAll : {}));
    }
    return true;
  }

  /** @param {boolean} stored */
  flushed(stored) {
    const { widget } = this;
    const { place } = widget;
    const download = () => place?.entry && downloadEntry(place.entry);
    const choices = { "Download it": download, "Make room": () => this.toggle(true) };
    widget.tell("storage", stored ? "" : `${NOT_REMEMBERED} What was saved before is safe.`, choices);
    if (!place?.saved) return;
    askForPersistence();
    const seen = () => (remember("warned", true), widget.tell("deletion"));
    if (DELETION_WARNING && !recall("warned").value) widget.tell("deletion", DELETION_WARNING, { "Back up now": () => (downloadBackup(), seen()), OK: seen });
  }

  /** The work on show has been drawn, or the shelf has changed. */
  shown() {
    const { place, host, root } = this.widget;
    const entry = place?.saved ? place.entry : undefined;
    const stored = !place?.entry || SHELF.isStored(place.entry.id);
    if (stored) this.widget.tell("storage");
    else this.flushed(false);
    this.drawSwitches(entry);
    if (entry && !entry.waiting.length && !root.matches(".is-stale") && host.same(entry, host.drawnFor)) this.drawn(entry);
    const gone = place?.wasSaved && !place.entry;
    this.widget.tell("gone", gone ? `This ${this.kind} has been deleted. Change it here, and it is saved as a new one.` : "");
  }

  /** @param {Entry} [current] It has a button, and so do the entries that were changed last. */
  drawSwitches(current) {
    const others = this.entries().filter(({ id }) => id !== this.widget.place?.spot.id);
    const recent = [...(current ? [current] : []), ...others].slice(0, MOST_SWITCHES);
    // In order of name, so that no button moves when another is tapped.
    const shown = recent.map((entry) => [nameOf(entry), entry.id]).sort((a, b) => a.join().localeCompare(b.join()));
    if (this.switchesFor !== JSON.stringify(shown)) {
      this.switchesFor = JSON.stringify(shown);
      const open = (/** @type {string} */ id) => this.afterAnswers(() => this.open(SHELF.entry(id)));
      const buttons = shown.map(([name, id]) => button(make("span", {}, name), () => open(id), { value: id }));
      const label = make("span", { className: "rb-label", ariaHidden: "true" }, "Switch to");
      // The row keeps its height when it is empty, so that nothing moves when the first entry is saved.
      const none = make("span", { className: "rb-hint" }, `Each ${this.kind} that you make will be listed here.`);
      this.switches.replaceChildren(label, ...(buttons.length ? buttons : [none]));
    }
    for (const each of this.switches.querySelectorAll("button")) each.ariaPressed = String(each.value === current?.id);
  }

  /** @param {Entry} entry It is on show, with no move waiting. */
  drawn(entry) {
    const { host, config } = this.widget;
    if (host.html) keepPicture(config, entry, host.position, host.html);
    if (config.named && entry.name) {
      // A name that was given in the list goes into the state, so that the widget and its file have it too.
      if (!this.box.hidden) return;
      this.lastNamed = undefined;
      SHELF.amend(entry.id, { name: "", label: entry.name });
      return host.move({ action: { name: "host:rename", value: JSON.stringify(entry.name) } });
    }
    // Work from an older format gets its label when it is first drawn.
    if (host.frame.label && host.frame.label !== entry.label) SHELF.amend(entry.id, { label: host.frame.label });
    const [before, name] = [this.lastNamed, host.frame.name];
    if (name) this.lastNamed = { ...entry, label: name };
    if (!name || before?.id !== entry.id || name === before.label) return;
    // An undo leaves a step to redo.
    if (entry.redo.length) this.widget.tell("renamed");
    else this.offerBoth(before, name);
  }

  /**
   * A name that is typed over another may be the next player's, who did not mean to replace the first.
   * @param {Entry} before
   * @param {string} name
   */
  offerBoth(before, name) {
    const { widget } = this;
    const keep = () => {
      SHELF.put({ ...before, id: newId(), link: undefined, typed: [] });
      widget.tell("renamed");
    };
    widget.tell("renamed", `“${before.label}” is now called “${name}”.`, { [`Keep “${before.label}” too`]: keep, OK: () => widget.tell("renamed") });
  }
}
