import { newWork } from "../../../widgets/js/work.js";
import { openKey } from "./open_entry.js";
import { SHELF } from "./shelf.js";
import { SITE } from "../site.js";
import { digest, forget, recall, remember, setAside, storedText } from "./storage.js";
import { TABLE } from "../rulings/table.js";

/** @type {Map<string, string>} What is wrong with each widget's format 1 slot, if anything is. */
export const UNREAD_SLOTS = new Map();
/** @type {Map<string, string>} The entry that each widget's slot became, on this page. */
export const UPGRADED_SLOTS = new Map();

/**
 * Format 1 gave each widget one slot, which played under the table's rulings. Each slot becomes an
 * entry that keeps those rulings. A slot is removed only once its entry has been stored.
 */
export function upgradeSlots() {
  // A widget's own slot comes last, so that it is the one that is left open.
  const slots = SITE.keepers.flatMap((keeper) => [...keeper.formerly, keeper.id].map((owner) => ({ ...keeper, owner })));
  for (const { id, owner, page, list, form, title, switches } of slots) {
    const slot = `widget:${owner}`;
    const { value: state, problem } = recall(slot);
    if (storedText(slot) === null) continue;
    if (typeof state !== "string") {
      // It waits for its own page, which can say what happened.
      if (page !== SITE.page) continue;
      UNREAD_SLOTS.set(id, problem ?? "is damaged");
      setAside(slot);
      continue;
    }
    // Two tabs that upgrade one slot make one entry.
    const filing = { id: `${owner}-${digest(state)}`, list, form, name: "", label: title };
    const work = newWork({ state, rulings: TABLE.among(switches) });
    const entry = SHELF.entry(filing.id) ?? { ...work, ...filing, changed: Date.now(), deleted: false };
    UPGRADED_SLOTS.set(id, entry.id);
    if (SHELF.put(entry) && remember(openKey(id, page), entry.id)) forget(slot);
  }
}
