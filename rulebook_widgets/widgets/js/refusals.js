import { all, make } from "./dom.js";
import { keyOf } from "./typing.js";
/** @import { Move } from "./types.js" */

const TEXT_BOX = ":is(input, textarea):not([type=file], [type=hidden])";

/**
 * Text that the rules turned down. It stays in its box, marked and with the reason beside it, until
 * the reader mends it. While a box holds such text, the stylesheet hides the widget's answers.
 */
export class Refusals {
  /** @type {Map<string, {text?: string, accepted?: string, reason: HTMLElement}>} By the key of a box or a form. */
  refused = new Map();

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /**
   * Take note of the answer to a move.
   * @param {Move} move
   * @param {string} reason The notice, if the move was refused.
   * @returns {boolean} Whether the reason is now shown beside a box.
   */
  answered({ field, form, text, tool }, reason) {
    const key = field ?? form ?? "";
    if (tool) this.refused.clear();
    this.refused.delete(key);
    const sender = this.sender(key);
    // A box that sends its own text also supersedes what its form last sent.
    const around = sender?.closest("form");
    if (around) this.refused.delete(keyOf(around));
    const beside = Boolean(reason && sender?.matches(`${TEXT_BOX}, :has(${TEXT_BOX})`));
    const said = make("div", { className: "rb-why-refused", role: "alert", innerHTML: reason });
    if (beside) this.refused.set(key, { text, accepted: sender?.defaultValue, reason: said });
    this.draw();
    return beside;
  }

  clear() {
    this.refused.clear();
    this.draw();
  }

  /** Mark the boxes. A new frame wipes the marks, so this follows each one. */
  draw(inUse = document.activeElement) {
    for (const box of all(this.stage, "[aria-invalid]")) box.ariaInvalid = null;
    for (const reason of all(this.stage, ".rb-why-refused")) reason.remove();
    for (const [key, { text, accepted, reason }] of this.refused) {
      const sender = this.sender(key);
      // Another control, such as a + button, may have given the box a new value.
      if (!sender || sender.defaultValue !== accepted) {
        this.refused.delete(key);
        continue;
      }
      // The reason is not for what has been typed since. A live box is about to get a new answer.
      if (sender === inUse && sender.value !== text && !sender.matches("[data-live]")) continue;
      const boxes = text === undefined ? all(sender, TEXT_BOX) : [sender];
      if (text !== undefined && sender !== inUse) sender.value = text;
      // A form with several boxes does not say which of them is at fault.
      if (boxes.length === 1) boxes[0].ariaInvalid = "true";
      (sender.closest("label") ?? sender).after(reason);
    }
  }

  /** @param {string} key */
  sender(key) {
    const senders = /** @type {HTMLInputElement[]} */ (all(this.stage, "[data-action]:is(input, textarea, form)"));
    return senders.find((each) => keyOf(each) === key);
  }
}
