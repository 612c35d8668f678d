import { all, button, make, message } from "../../../widgets/js/dom.js";
import { newId } from "../../../widgets/js/work.js";
import { downloadBackup, downloadEntry, restoreBackup } from "./backup.js";
import { ENTRY_KEY, SHELF, keeperOf, kindOf, nameOf } from "./shelf.js";
import { SITE, address } from "../site.js";
import { DELETION_WARNING, recall, storedNames } from "./storage.js";
/** @import { Entry } from "./shelf.js" */
/** @import { Keeping } from "./keeping.js" */

const LONGEST_NAME = 80;
const REMOVING = ["Delete", "Yes, erase"];

/** @type {Intl.DateTimeFormat | undefined} Made once, and only when a list is drawn, because it is slow to make. */
let dates;
/** @param {number} time */
const dated = (time) => (dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" })).format(time);

/**
 * @param {string} name
 * @returns {string} A name for a copy, which nothing else has.
 */
function copyName(name) {
  const [stem, taken] = [name.replace(/ \(copy( \d+)?\)$/, ""), SHELF.entries().map(nameOf)];
  let copy = `${stem} (copy)`;
  for (let number = 2; taken.includes(copy); number++) copy = `${stem} (copy ${number})`;
  return copy;
}

/**
 * @param {Entry} entry
 * @returns {string | undefined} The address that opens it in a widget of its own form.
 */
export function homeOf({ id, form }) {
  const home = keeperOf(form);
  // A widget among the book's samples keeps work only when the address asks it to.
  const query = home?.samples ? `?saved=${home.id}` : "";
  return home && address(`${home.page}.html${query}#w=${home.id}&e=${encodeURIComponent(id)}`);
}

/** The reader's saved work: one list inside a widget, or every list on a page of its own. */
export class SavedList {
  /** The entry whose name is being typed, and the one that is about to be deleted for good. */
  renaming = "";
  doomed = "";
  binOpen = false;
  alert = make("div", { role: "alert" });

  /**
   * @param {HTMLElement} box
   * @param {Keeping} [owner] The widget that it stands in.
   */
  constructor(box, owner) {
    this.box = box;
    this.owner = owner;
    SHELF.addEventListener("change", () => box.hidden || this.renaming || this.draw());
  }

  /** @param {string} [focus] The button to focus, if not the one that had it. */
  draw(focus = document.activeElement?.getAttribute("data-focus") ?? "") {
    const { owner, box } = this;
    const [every, hadFocus] = [SHELF.entries(), box.contains(document.activeElement)];
    const own = every.filter(({ list }) => !owner || list === owner.list);
    const [kept, binned] = [own.filter((e) => !e.deleted), own.filter((e) => e.deleted)];
    const lists = owner ? [owner.list] : [...new Set(kept.map(({ list }) => list))].sort();
    const unread = storedNames(ENTRY_KEY).length - every.filter(({ id }) => SHELF.isStored(id)).length;
    box.replaceChildren(
      ...lists.flatMap((list) => this.section(list, kept.filter((entry) => entry.list === list))),
      lists.length ? "" : make("p", {}, "Nothing is saved in this browser yet."),
      this.alert,
      binned.length ? this.bin(binned) : "",
      unread > 0 ? message(`${unread} more cannot be read by this edition of the book. A backup still holds them.`) : "",
      ...this.footer(),
    );
    if (hadFocus) (all(box, "[data-focus]").find((each) => each.dataset.focus === focus) ?? box).focus();
  }

  /**
   * @param {string} list
   * @param {Entry[]} entries
   */
  section(list, entries) {
    const { owner } = this;
    const kind = kindOf(list);
    const game = owner ? "" : `${SITE.games[list.split("/")[0]] ?? "Another book"}: `;
    const heading = make("strong", { className: "rb-headline" }, owner ? `Your ${kind}s` : `${game}${kind}s`);
    const tools = owner ? [this.button("Close", () => owner.toggle(false))] : [];
    const byName = Map.groupBy(entries, nameOf);
    return [
      make("div", { className: "rb-saved-head" }, heading, ...tools),
      entries.length
        ? make("ul", { className: "rb-entries" }, ...entries.map((entry) => this.row(entry, byName.get(nameOf(entry)) ?? [])))
        : make("p", { className: "rb-hint" }, `None yet. Each ${kind} that you make is saved here as you go.`),
    ];
  }

  /**
   * @param {Entry} entry
   * @param {Entry[]} twins All the entries of its name, the most recently changed first.
   */
  row(entry, twins) {
    const { id } = entry;
    const [name, isOpen] = [nameOf(entry), id === this.owner?.openId];
    if (id === this.renaming) return make("li", {}, this.nameForm(entry));
    const age = twins.length > 1 && (twins[0].id === id ? "The newest of this name" : "An older one of this name");
    const notes = [age, isOpen && "Open now", SHELF.isStored(id) ? dated(entry.changed) : "Not stored: storage is full or off"];
    const opener = this.button("", () => this.open(entry), id);
    opener.append(make("b", {}, name), " ", make("small", {}, notes.filter(Boolean).join(" · ")));
    opener.dataset.saved = id;
    opener.ariaCurrent = isOpen ? "true" : null;
    /** @type {Record<string, () => void>} */
    const tools = {
      Rename: () => ((this.renaming = id), this.draw("name")),
      Copy: () => SHELF.put({ ...entry, id: newId(), name: copyName(name), link: undefined, changed: Date.now() }),
      Download: () => downloadEntry(entry),
      Delete: () => this.delete(entry),
    };
    const buttons = Object.entries(tools).map(([label, act]) =>
      Object.assign(this.button(label, act, id), { ariaLabel: `${label} ${name}` }),
    );
    return make("li", {}, opener, make("div", { className: "rb-entry-tools" }, ...buttons));
  }

  /** @param {Entry} entry */
  nameForm(entry) {
    const field = make("input", { value: nameOf(entry), maxLength: LONGEST_NAME, ariaLabel: "Its name", dataset: { focus: "name" } });
    field.onfocus = () => field.select();
    field.oninput = () => SHELF.amend(entry.id, { name: field.value.trim() });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.renaming = "";
      this.draw(`Rename ${entry.id}`);
    };
    const done = make("button", { className: "rb-button is-primary" }, "Done");
    return make("form", { className: "rb-row", onsubmit }, field, done);
  }

  /** @param {Entry} entry */
  open(entry) {
    const home = homeOf(entry);
    if (this.owner) this.owner.open(entry);
    else if (home) location.assign(home);
    else this.alert.replaceChildren(message("This copy of the book has no widget that opens it."));
  }

  /** @param {Entry} entry */
  delete(entry) {
    const wasOpen = entry.id === this.owner?.openId;
    if (!SHELF.amend(entry.id, { deleted: true })) this.binOpen = true;
    if (wasOpen) this.owner?.widget.open(this.owner.widget.draft());
    const undo = () => {
      SHELF.amend(entry.id, { deleted: false });
      this.alert.replaceChildren();
      if (wasOpen) this.owner?.open(entry);
    };
    this.alert.replaceChildren(message(`Deleted “${nameOf(entry)}”.`, { "Undo delete": undo }));
  }

  /** @param {Entry[]} entries */
  bin(entries) {
    const rows = entries.map((entry) => {
      const { id } = entry;
      const name = make("span", {}, nameOf(entry));
      // The second tap is in another place than the first, so a double tap destroys nothing.
      const buttons =
        id === this.doomed
          ? [this.button("Yes, erase", () => SHELF.remove(id), id), this.button("No, keep it", () => this.doom(""), id)]
          : [this.button("Restore", () => SHELF.amend(id, { deleted: false }), id), this.button("Erase", () => this.doom(id), id)];
      return make("li", {}, name, make("div", { className: "rb-entry-tools" }, ...buttons));
    });
    const hint = make("p", { className: "rb-hint" }, "These stay until you erase them, which frees room and cannot be undone.");
    const summary = make("summary", {}, `Deleted (${entries.length})`);
    const fold = make("details", { className: "rb-fold", open: this.binOpen }, summary, hint, make("ul", { className: "rb-entries" }, ...rows));
    summary.onclick = () => void (this.binOpen = !fold.open);
    return fold;
  }

  /** @param {string} id */
  doom(id) {
    this.doomed = id;
    this.draw();
  }

  footer() {
    const chooser = make("input", { type: "file", className: "rb-unseen" });
    // Inside a widget its host takes the file, which may be an example file too.
    if (this.owner) chooser.dataset.host = "open";
    else chooser.onchange = () => this.restore(chooser.files?.[0]).then(() => (chooser.value = ""));
    const { value: last } = recall("backed-up");
    const backUp = this.button("Back up everything", () => (downloadBackup(), this.draw()));
    const where = `Saved in this browser only. ${last ? `Last backup: ${dated(last)}.` : "There is no backup yet."}`;
    return [
      make("div", { className: "rb-row" }, backUp, make("label", { className: "rb-button" }, "Open a file", chooser)),
      make("p", { className: "rb-hint" }, where),
      DELETION_WARNING && message(DELETION_WARNING),
    ];
  }

  /** @param {File} [file] */
  async restore(file) {
    if (!file) return;
    const other = `${file.name} is not a backup. If it is an example file, open it under Saved where it was made:`;
    const makers = SITE.keepers.filter(({ opens, samples }, n, every) => opens && !samples && n === every.findIndex((k) => k.opens && k.list === every[n].list));
    const ways = makers.map(({ title, page, id }) => [title, () => location.assign(address(`${page}.html#${id}`))]);
    const restored = await restoreBackup(file);
    this.alert.replaceChildren(restored ? message(restored.said) : message(other, Object.fromEntries(ways)));
  }

  /**
   * @param {string} label
   * @param {() => unknown} act
   */
  button(label, act, entry = "") {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      // A row that goes leaves the next one's button under the finger.
      if (event.detail > 1 && REMOVING.includes(label)) return;
      const renamed = this.renaming;
      this.renaming = "";
      act();
      if (renamed && !this.renaming) this.draw();
    };
    return button(label, onclick, { dataset: { focus: `${label} ${entry}` } });
  }
}

/**
 * Fill in each drop-down marked `data-borrow` with the saved work that it asks for.
 * @param {HTMLElement} stage
 * @param {string} game
 * @param {string} [open] The entry on show, which cannot borrow from itself.
 */
export function fillBorrowers(stage, game, open) {
  for (const select of all(stage, "select[data-borrow]")) {
    const list = `${game}/${select.dataset.borrow}`;
    const entries = SHELF.listed(list).filter(({ id, label }) => label && id !== open);
    // A name that was given in the list may not be in the state yet, so it goes on a second line.
    const options = entries.map((entry) => new Option(nameOf(entry), `${entry.state}\n${entry.name}`));
    select.replaceChildren(...(options.length ? [Object.assign(new Option("Choose…", ""), { disabled: true, defaultSelected: true }), ...options] : []));
  }
}
