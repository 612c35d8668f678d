import { all, closest, message } from "../../../widgets/js/dom.js";
import { NOT_REMEMBERED } from "../saving/storage.js";
import { TABLE } from "./table.js";

const CHOSEN = "The whole book now plays this way. Worked examples and your saved work keep their own rulings.";

/** Let each switch on the page be answered, and show the table's answer. */
export function markChoices() {
  const radios = /** @type {HTMLInputElement[]} */ (all(document, ".rb-choice input"));
  for (const radio of radios) Object.assign(radio, { disabled: false, checked: radio.defaultChecked });
  for (const radio of radios) radio.checked ||= TABLE.chosen[radio.name] === radio.value;
}

/**
 * @param {Record<string, string>} chosen
 * @param {Element | null | undefined} note Where to say what came of it.
 */
function chooseRulings(chosen, note) {
  note?.replaceChildren(message(TABLE.choose(chosen) ? CHOSEN : NOT_REMEMBERED));
}

/** The switches that stand in rules and on the rulings sheet. */
export function startChoices() {
  addEventListener("change", ({ target }) => {
    const form = closest(target, ".rb-choice");
    if (!form || !(target instanceof HTMLInputElement)) return;
    chooseRulings({ ...TABLE.chosen, [target.name]: target.value }, form.querySelector("[aria-live]"));
  });
  const sheet = document.querySelector("[data-rulings-sheet]");
  sheet?.querySelector("[data-defaults]")?.addEventListener("click", () => chooseRulings({}, sheet.querySelector("[role=alert]")));
  TABLE.addEventListener("change", markChoices);
  markChoices();
}
