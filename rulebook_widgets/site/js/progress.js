import { all } from "../../widgets/js/dom.js";
import { recall, remember } from "./saving/storage.js";

/** @returns {unknown[]} The ids of the puzzles that the reader has ever solved. */
function solvedPuzzles() {
  const { value } = recall("solved");
  return Array.isArray(value) ? value : [];
}

/** @param {string} id */
export function noteSolved(id) {
  const solved = [...new Set([...solvedPuzzles(), id])];
  remember("solved", solved);
  showProgress(solved);
}

/** Tick this page's solved puzzles, and count them. */
export function showProgress(solved = solvedPuzzles()) {
  const puzzles = all(document, "[data-widget=puzzle]");
  const done = puzzles.filter((puzzle) => puzzle.classList.toggle("is-solved", solved.includes(puzzle.id)));
  for (const count of all(document, "[data-progress]")) {
    count.textContent = `You have solved ${done.length} of ${puzzles.length}.`;
  }
}
