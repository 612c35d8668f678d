/** @import { Move, Position, Question, Step, Work } from "./types.js" */

const UNDO_DEPTH = 200;

/** @returns {string} An id that no other tab or device will make. */
export function newId() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return high.toString(36) + low.toString(36);
}

/**
 * @param {Position} position
 * @returns {Work}
 */
export function newWork({ state, rulings }) {
  return { state, rulings, undo: [], redo: [], waiting: [], typed: [] };
}

/**
 * What to ask for a move.
 * @param {Work} work
 * @param {Move} move
 * @param {string} start The state that Reset returns to.
 * @returns {Question | undefined} Nothing, if there is nothing to undo or redo.
 */
export function questionFor({ state, rulings, undo, redo }, move, start) {
  if (move.action) return { state, rulings, action: move.action };
  if (move.rulings) return { state, rulings: move.rulings };
  if (move.tool === "reset") return { state: start, rulings };
  const step = (move.tool === "undo" ? undo : redo).at(-1);
  return step && { rulings, ...step };
}

/**
 * The work once its first waiting move has been answered.
 * @param {Work} work
 * @param {Position} [reached] Where the move led, if it led anywhere new.
 * @returns {Work}
 */
export function afterMove(work, reached) {
  const [{ tool }, ...waiting] = work.waiting;
  /** @type {Step[]} */
  const left = reached ? [{ state: work.state }] : [];
  if (reached && JSON.stringify(reached.rulings) !== JSON.stringify(work.rulings)) {
    left[0].rulings = work.rulings;
  }
  const next = { ...work, ...reached, waiting };
  if (tool === "undo") return { ...next, undo: work.undo.slice(0, -1), redo: [...work.redo, ...left] };
  if (tool === "redo") return { ...next, redo: work.redo.slice(0, -1), undo: [...work.undo, ...left] };
  return reached ? { ...next, undo: [...work.undo, ...left].slice(-UNDO_DEPTH), redo: [] } : next;
}
