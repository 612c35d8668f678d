import { address } from "../site.js";

// Several books may share one origin, as they do on GitHub Pages.
export const STORAGE_PREFIX = `rulebook:${new URL(address("")).pathname}:`;
/** Where `pictures.js` stores its frames. It is outside the prefix, and so outside every backup. */
export const PICTURES_KEY = `pictures of ${STORAGE_PREFIX}`;
/** The name of a stored undo history starts with this. Only these and the pictures are dropped for room. */
export const UNDO_KEY = "undo:";
export const NOT_REMEMBERED =
  "This browser's storage is full or switched off, so this will be gone after a reload.";

const AGENT = navigator.userAgent;
export const ON_HOME_SCREEN = Reflect.get(navigator, "standalone") || matchMedia("(display-mode: standalone)").matches;
// Every browser on an iPhone is Safari underneath.
const IS_SAFARI = /iPhone|iPad/.test(AGENT) || (/Safari/.test(AGENT) && !/Chrom|Android/.test(AGENT));

/** What this browser may do to saved work, if it is one that deletes it unasked. */
export const DELETION_WARNING =
  IS_SAFARI && !ON_HOME_SCREEN
    ? "Safari deletes a site's saved work after seven days without a visit, unless the site is on the Home Screen or in the Dock. " +
      "Keep a backup, or add the book there (Share, then Add to Home Screen) and open your backup inside it."
    : "";

let persistenceAsked = false;

/** Ask the browser not to clear storage when it wants the room. */
export function askForPersistence() {
  if (!persistenceAsked) navigator.storage?.persist?.().catch(() => {});
  persistenceAsked = true;
}

/**
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {Storage | undefined} Nothing, if the reader has switched storage off.
 */
export function browserStorage(name) {
  try {
    return window[name];
  } catch {
    return undefined;
  }
}

export const LOCAL = browserStorage("localStorage");

/** @param {string} name */
export function storedText(name) {
  return LOCAL?.getItem(STORAGE_PREFIX + name) ?? null;
}

/** @returns {string[]} The name of everything that this book has stored. */
export function storedNames(start = "") {
  const own = Object.keys(LOCAL ?? {}).filter((key) => key.startsWith(STORAGE_PREFIX + start));
  return own.map((key) => key.slice(STORAGE_PREFIX.length)).sort();
}

/** @param {string} name */
export function forget(name) {
  LOCAL?.removeItem(STORAGE_PREFIX + name);
}

/**
 * Store some text. Where room is short the pictures give way, and then undo histories, the least recently used first.
 * @param {string} name
 * @param {string} text
 * @returns {boolean} Whether the browser took it. If not, what was there is still there.
 */
export function storeText(name, text) {
  /** @type {string[] | undefined} */
  let spare;
  for (;;) {
    try {
      localStorage.setItem(STORAGE_PREFIX + name, text);
      return true;
    } catch {
      if (LOCAL?.getItem(PICTURES_KEY)) {
        LOCAL.removeItem(PICTURES_KEY);
        continue;
      }
      /** @param {string} undo */
      const used = (undo) => Number(recall(undo, 2).value?.changed) || 0;
      spare ??= storedNames(UNDO_KEY).filter((undo) => undo !== name).sort((a, b) => used(b) - used(a));
      if (!spare.length) return false;
      forget(spare.pop() ?? "");
    }
  }
}

/**
 * @param {string | null | undefined} text
 * @param {number} format
 * @returns {{value?: any, problem?: string}}
 */
export function unwrap(text, format) {
  if (typeof text !== "string") return {};
  try {
    const found = JSON.parse(text);
    if (found.format === format && found.value !== undefined) return { value: found.value };
    if (found.format > format) return { problem: "was saved by a newer edition of the book" };
  } catch {
    // Damaged, as is anything without a format.
  }
  return { problem: "is damaged" };
}

/**
 * What was stored under a name. Nothing unreadable is thrown away: see `setAside`.
 * @param {string} name
 */
export function recall(name, format = 1) {
  return unwrap(storedText(name), format);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether the browser took it.
 */
export function remember(name, value, format = 1) {
  return storeText(name, JSON.stringify({ format, value }));
}

/**
 * Move something that could not be opened out of the way of new work. A backup still holds it.
 * @param {string} name
 */
export function setAside(name) {
  const text = storedText(name);
  let copy = `${name}:unread`;
  while (![null, text].includes(storedText(copy))) copy += ":unread";
  if (text !== null && storeText(copy, text)) forget(name);
}

/**
 * @param {string} text
 * @returns {string} A short hash of it.
 */
export function digest(text) {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0).toString(36);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
