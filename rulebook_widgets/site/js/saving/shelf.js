import { newWork } from "../../../widgets/js/work.js";
import { SITE } from "../site.js";
import { LOCAL, PICTURES_KEY, STORAGE_PREFIX, UNDO_KEY, forget, isMapping, remember, storeText, storedNames, storedText, unwrap } from "./storage.js";
/** @import { Work } from "../../../widgets/js/types.js" */
/** @import { Keeper } from "../site.js" */

/**
 * @typedef {object} Filing What an entry has beside its work.
 * @property {string} id
 * @property {string} list `GAME/KIND`.
 * @property {string} form
 * @property {string} name A name given in the list. A view that holds names takes it into its state when it next opens.
 * @property {string} label The view's name for it. One with neither is only a move that is waiting.
 * @property {string} [link] A digest of the link that it came from.
 * @property {number} changed
 * @property {boolean} deleted
 * @typedef {Work & Filing} Entry
 */

export const ENTRY_FORMAT = 2;
export const ENTRY_KEY = "saved:";
export const STEPS_STORED = 20;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {any} action */
const isAction = (action) => action === undefined || (isText(action?.name) && isText(action.value));
/**
 * @param {unknown} list
 * @param {(item: Record<string, any>) => boolean} sound
 */
const isListOf = (list, sound) => Array.isArray(list) && list.every((item) => isMapping(item) && sound(item));

/** @returns {Keeper | undefined} The widget of that form or, if the book has none, the same widget with other options. */
export function keeperOf(/** @type {string} */ form) {
  const widgetIn = (/** @type {string} */ text) => text.replace(/-[0-9a-f]{8}$/, "");
  return SITE.keepers.find((each) => each.form === form) ?? SITE.keepers.find((each) => widgetIn(each.form) === widgetIn(form));
}

/**
 * An entry from its stored text, which may have come in a file from anyone.
 * @param {string} id
 * @param {string | null} text
 * @returns {Entry | undefined}
 */
export function parseEntry(id, text) {
  const { value } = unwrap(text, ENTRY_FORMAT);
  if (!isMapping(value)) return undefined;
  const { form, name, label, link, state, rulings, waiting, typed } = value;
  // An earlier edition may have had another word for the list.
  const list = keeperOf(String(form))?.list ?? value.list;
  const sound =
    [list, form, name, label, state].every(isText) &&
    isMapping(rulings) &&
    isListOf(waiting, (move) => isAction(move.action) && [move.form, move.field, move.text].every((each) => isText(each ?? ""))) &&
    isListOf(typed, (each) => isText(each.field) && isText(each.text) && isAction(each.unsent));
  const filing = { id, list, form, name, label, link, changed: new Date(value.changed).getTime() || 0, deleted: value.deleted === true };
  return sound ? { ...newWork({ state, rulings }), waiting, typed, ...filing } : undefined;
}

/**
 * @param {string | null | undefined} text
 * @returns {Partial<Entry>} The undo and redo in an entry's stored history, if they are sound.
 */
export function parseHistory(text) {
  const { undo, redo } = unwrap(text, ENTRY_FORMAT).value ?? {};
  return [undo, redo].every((steps) => isListOf(steps, (step) => isText(step.state))) ? { undo, redo } : {};
}

/** @param {Entry} entry */
export function entryText({ list, form, name, label, link, changed, deleted, state, rulings, waiting, typed }) {
  const value = { list, form, name, label, link, changed, deleted, state, rulings, waiting, typed };
  return JSON.stringify({ format: ENTRY_FORMAT, value });
}

/** @param {string} list */
export const kindOf = (list) => list.split("/").at(-1);
/** @param {Entry} entry */
export const nameOf = (entry) => entry.name || entry.label || `Unfinished ${kindOf(entry.list)}`;

/**
 * All of the reader's saved work. Each entry has a key of its own, so writing one cannot harm
 * another, and storage is read afresh each time, so every tab sees one truth. It fires `change`.
 */
class Shelf extends EventTarget {
  /**
   * @type {Map<string, {text: string | null, entry: Entry, stored: boolean}>} The last that this
   *   page saw of each entry, with its deeper undo. It stands while storage still holds `text`.
   */
  seen = new Map();
  announcing = false;

  constructor() {
    super();
    addEventListener("storage", ({ key }) => (key ?? STORAGE_PREFIX).startsWith(STORAGE_PREFIX) && this.announce());
    addEventListener("pageshow", ({ persisted }) => persisted && this.announce());
  }

  /** Fire one `change` for however many writes are being made. */
  announce() {
    if (this.announcing) return;
    this.announcing = true;
    queueMicrotask(() => {
      this.announcing = false;
      this.dispatchEvent(new Event("change"));
    });
  }

  /**
   * @param {string} id
   * @returns {Entry | undefined}
   */
  entry(id) {
    const [text, seen] = [storedText(ENTRY_KEY + id), this.seen.get(id)];
    if (seen && (seen.text === text || !seen.stored)) return seen.entry;
    const entry = parseEntry(id, text);
    if (!entry) return undefined;
    Object.assign(entry, parseHistory(storedText(UNDO_KEY + id)));
    this.seen.set(id, { text, entry, stored: true });
    return entry;
  }

  /** @returns {Entry[]} The most recently changed first. */
  entries() {
    const ids = new Set([...storedNames(ENTRY_KEY).map((name) => name.slice(ENTRY_KEY.length)), ...this.seen.keys()]);
    return [...ids].flatMap((id) => this.entry(id) ?? []).sort((a, b) => b.changed - a.changed);
  }

  /**
   * @param {string} list
   * @returns {Entry[]} Those of one list that are not deleted, the most recently changed first.
   */
  listed(list) {
    return this.entries().filter((entry) => entry.list === list && !entry.deleted);
  }

  /** @param {string} id */
  isStored(id) {
    return this.seen.get(id)?.stored ?? true;
  }

  /**
   * Write an entry. One that storage will not take lasts as long as the page.
   * @param {Entry} entry
   * @returns {boolean} Whether it was stored.
   */
  put(entry) {
    const [{ id }, text, old] = [entry, entryText(entry), this.seen.get(entry.id)];
    // The history goes first: another tab reads it as soon as it hears of the entry.
    if (!old?.stored || old.entry.undo !== entry.undo || old.entry.redo !== entry.redo) this.putHistory(entry);
    const stored = storeText(ENTRY_KEY + id, text);
    if (!stored) forget(UNDO_KEY + id);
    this.seen.set(id, { text, entry, stored });
    this.announce();
    return stored;
  }

  /** @param {Entry} entry */
  putHistory({ id, changed, undo, redo }) {
    for (let depth = STEPS_STORED; depth && undo.length + redo.length; depth >>= 1) {
      const history = { changed, undo: undo.slice(-depth), redo: redo.slice(-depth) };
      if (remember(UNDO_KEY + id, history, ENTRY_FORMAT)) return;
    }
    forget(UNDO_KEY + id);
  }

  /**
   * @param {string} id
   * @param {Partial<Entry>} changes
   */
  amend(id, changes) {
    const entry = this.entry(id);
    return !entry || this.put({ ...entry, ...changes });
  }

  /**
   * Take an entry away for good, and use the room for any that storage had refused.
   * @param {string} id
   */
  remove(id) {
    if (this.entry(id)?.deleted) LOCAL?.removeItem(PICTURES_KEY);
    forget(ENTRY_KEY + id);
    forget(UNDO_KEY + id);
    this.seen.delete(id);
    for (const { entry, stored } of [...this.seen.values()]) if (!stored) this.put(entry);
    this.announce();
  }
}

export const SHELF = new Shelf();
