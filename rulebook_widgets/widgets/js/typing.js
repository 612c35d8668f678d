import { showDefault } from "./patch.js";
/** @import { Action, Typed } from "./types.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** @type {WeakMap<Element, string>} The text that each field last sent. */
export const sentTexts = new WeakMap();

/**
 * A control's own value stays text, so that JavaScript neither reorders nor rounds it.
 * @param {Element} control
 * @param {unknown} [given] What was typed or chosen.
 * @returns {Action}
 */
export function actionOf(control, given) {
  const name = control.getAttribute("data-action") ?? "";
  const own = control.getAttribute("data-value");
  if (given === undefined) return { name, value: own ?? "null" };
  const json = JSON.stringify(given);
  return { name, value: own === null ? json : `[${own},${json}]` };
}

/**
 * @param {Element} element
 * @returns {string} What finds a field or a form again in another frame. A form's starts its fields'.
 */
export function keyOf(element) {
  const sender = element.closest("[data-action]");
  const key = JSON.stringify([sender?.getAttribute("data-action"), sender?.getAttribute("data-value")]);
  return sender === element ? key : key + element.getAttribute("name");
}

/**
 * @param {Element} stage
 * @returns {Field[]}
 */
function typedFields(stage) {
  const selector = "[data-action]:is(input, textarea), form [name]:is(input, textarea, select)";
  return /** @type {Field[]} */ ([...stage.querySelectorAll(selector)]);
}

/**
 * @param {Element} stage
 * @returns {Typed[]} Whatever the fields hold that the markup did not put there.
 */
export function readTyped(stage) {
  return typedFields(stage).flatMap((field) => {
    const changed =
      field instanceof HTMLSelectElement
        ? field.selectedIndex !== Math.max(0, [...field.options].findIndex((o) => o.defaultSelected))
        : field.value !== field.defaultValue;
    // Refused text is sent again on the next visit, so that it comes back with its reason.
    const refused = field.matches("[aria-invalid]");
    const unsent = field.matches("[data-action]") && (sentTexts.get(field) !== field.value || refused);
    // Emptying a box is the way to give its text up.
    const kept = field.matches("[data-kept]") && field.value.trim() !== "";
    const typed = { field: keyOf(field), text: field.value, ...(kept && { kept }) };
    return changed ? [unsent ? { ...typed, unsent: actionOf(field, field.value), refused } : typed] : [];
  });
}

/**
 * @param {string | undefined} form A form's key.
 * @param {Typed[]} typed
 * @returns {Typed[]} What is in other fields than that form's.
 */
export function apartFrom(form, typed) {
  return typed.filter(({ field }) => !form || !field.startsWith(form));
}

/**
 * @param {Element} stage
 * @param {Typed[]} typed
 * @returns {Typed[]} What is kept for fields that are not on show.
 */
export function outOfSight(stage, typed) {
  return typed.filter(({ field, kept }) => kept && !typedFields(stage).map(keyOf).includes(field));
}

/**
 * @param {Element} stage
 * @param {Typed[]} typed
 * @param {string} [within] Fill only the fields inside such an element.
 */
export function refillTyped(stage, typed, within = "") {
  for (const field of typed.length ? typedFields(stage) : []) {
    const found = typed.find((each) => each.field === keyOf(field));
    if (!found || (within && !field.closest(within))) continue;
    if (field.value !== found.text) {
      field.value = found.text;
      field.closest("details")?.setAttribute("open", "");
    }
    sentTexts.set(field, field.value);
  }
}

/**
 * @param {Element} stage
 * @param {string} [form] Clear only the fields of the form with this key.
 */
export function clearFields(stage, form = "") {
  for (const field of typedFields(stage)) if (keyOf(field).startsWith(form)) showDefault(field);
}
