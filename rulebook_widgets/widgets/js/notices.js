import { button, make, part } from "./dom.js";

/** The word about the last thing that the reader did. It can be closed. */
export class Notices {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.box = part(root, ".rb-notice");
  }

  /** @param {string} html A reply's notice, or nothing to take the last one away. */
  answer(html) {
    this.say(make("template", { innerHTML: html }).content);
  }

  /** @param {Node} said */
  say(said) {
    this.box.replaceChildren(said);
    if (this.box.firstChild) this.box.append(button("", () => this.take(), { className: "rb-close", ariaLabel: "Close" }));
  }

  /** @returns {string} The notice as text, which is then no longer shown. */
  take() {
    const text = this.box.querySelector(".rb-said")?.textContent ?? "";
    this.box.replaceChildren();
    return text;
  }
}
