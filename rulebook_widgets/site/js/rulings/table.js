import { SITE } from "../site.js";
import { STORAGE_PREFIX, isMapping, recall, remember, setAside } from "../saving/storage.js";

/** The switches that the reader's table has chosen. It fires `change`. */
class TableRulings extends EventTarget {
  /** @type {Record<string, string>} */
  chosen = {};
  problem = "";

  constructor() {
    super();
    this.read();
    // Another tab, or another page before the back button, may have changed them.
    addEventListener("storage", ({ key }) => key === `${STORAGE_PREFIX}rulings` && this.read());
    addEventListener("pageshow", ({ persisted }) => persisted && this.read());
  }

  read() {
    const { value, problem } = recall("rulings");
    if (problem) {
      setAside("rulings");
      this.problem = `The record of your table's rulings ${problem}, so the book's own apply.`;
    }
    this.chosen = isMapping(value) ? value : {};
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string[]} names
   * @returns {Record<string, string>} What it has chosen for those switches, if the book has it.
   */
  among(names) {
    const known = names.filter((name) => SITE.switches[name]?.includes(this.chosen[name]));
    return Object.fromEntries(known.map((name) => [name, this.chosen[name]]));
  }

  /**
   * @param {Record<string, string>} chosen
   * @returns {boolean} Whether they will be remembered.
   */
  choose(chosen) {
    this.chosen = chosen;
    this.dispatchEvent(new Event("change"));
    return remember("rulings", chosen);
  }
}

export const TABLE = new TableRulings();
