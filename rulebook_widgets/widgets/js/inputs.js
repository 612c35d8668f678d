import { closest } from "./dom.js";
import { actionOf, keyOf, sentTexts } from "./typing.js";
/** @import { Move } from "./types.js" */

const TYPING_PAUSE = 200;

/**
 * Report what the reader does with a view's controls.
 * @param {HTMLElement} stage
 * @param {(move: Move) => void} send
 */
export function listenToControls(stage, send) {
  let typing = 0;

  /** @param {Event} event */
  function sendField(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (!field.matches("[data-action]")) return;
    clearTimeout(typing);
    sentTexts.set(field, field.value);
    send({ action: actionOf(field, field.value), field: keyOf(field), text: field.value });
  }

  stage.addEventListener("change", sendField);
  stage.addEventListener("input", (event) => {
    if (!closest(event.target, "[data-live]")) return;
    clearTimeout(typing);
    typing = window.setTimeout(sendField, TYPING_PAUSE, event);
  });
  stage.addEventListener("click", (event) => {
    const control = closest(event.target, "[data-action]");
    const isField = "form, input, select, textarea, [data-drop], [aria-disabled=true]";
    if (!control || control.matches(isField)) return;
    const seed = "seed" in control.dataset ? crypto.getRandomValues(new Uint32Array(1))[0] >>> 1 : undefined;
    send({ action: actionOf(control, seed) });
  });
  stage.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    send({ action: actionOf(form, Object.fromEntries(new FormData(form))), form: keyOf(form) });
  });
}
