import { SITE } from "../site.js";
import { PICTURES_KEY, digest } from "./storage.js";
/** @import { Config, Position, Reply } from "../../../widgets/js/types.js" */

// The last frame of each recently used entry, so that saved work shows before Python has started.
// A frame is HTML, so it is stored apart from the entries, where no backup or link can reach it.

const MOST_CHARACTERS = 600_000;

/** @returns {{id: string, key: string, reply: Reply}[]} The most recently used first. */
function stored() {
  try {
    return [...JSON.parse(localStorage.getItem(PICTURES_KEY) ?? "[]")];
  } catch {
    return [];
  }
}

/**
 * @param {Config} config
 * @param {Position} position
 * @returns {string} It changes with all that a frame depends on, the book's edition included.
 */
function keyFor({ spec }, { state, rulings }) {
  return digest(JSON.stringify([SITE.python.files, spec, state, rulings]));
}

/**
 * @param {Config} config
 * @param {string} id The entry.
 * @param {Position} position
 */
export function recallPicture(config, id, position) {
  const key = keyFor(config, position);
  return stored().find((picture) => picture?.id === id && picture.key === key)?.reply;
}

/**
 * @param {Config} config
 * @param {Position & {id: string}} entry
 * @param {Position} drawn The entry's position, in Python's own words.
 * @param {string} html
 */
export function keepPicture(config, entry, drawn, html) {
  const [key, earlier] = [keyFor(config, entry), stored()];
  if (earlier[0]?.id === entry.id && earlier[0].key === key) return;
  const picture = { id: entry.id, key, reply: { ...drawn, html, notice: "", refused: false } };
  let room = MOST_CHARACTERS;
  const pictures = [picture, ...earlier.filter((each) => each?.id !== entry.id)];
  try {
    localStorage.setItem(PICTURES_KEY, JSON.stringify(pictures.filter(({ reply }) => (room -= reply.html?.length ?? 0) > 0)));
  } catch {
    // Without a picture, the entry waits for Python to draw it.
  }
}
