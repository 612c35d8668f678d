import { saveFile } from "../../../widgets/js/files.js";
import { newId } from "../../../widgets/js/work.js";
import { ENTRY_KEY, SHELF, entryText, nameOf, parseEntry, parseHistory } from "./shelf.js";
import { UNDO_KEY, isMapping, recall, remember, storeText, storedNames, storedText, unwrap } from "./storage.js";
import { TABLE } from "../rulings/table.js";
import { upgradeSlots } from "./upgrade.js";
/** @import { Entry } from "./shelf.js" */

const BACKUP_FORMAT = 2;
// It is looked for as text, so that a backup that is cut short is still known for one.
const BACKUP_MARK = /"rulebook"\s*:\s*"saved work"/;
const LARGEST_BACKUP = 30_000_000;

/**
 * @param {string} name
 * @param {Record<string, string | null>} stored Each thing's text, under its name in storage.
 */
function saveBackupFile(name, stored) {
  saveFile(`${name}.json`, JSON.stringify({ rulebook: "saved work", format: BACKUP_FORMAT, stored }, null, 1));
}

/** Download everything: what is stored, readable or not, and what storage had no room for. */
export function downloadBackup() {
  const stored = Object.fromEntries(storedNames().map((name) => [name, storedText(name)]));
  for (const entry of SHELF.entries()) stored[ENTRY_KEY + entry.id] = entryText(entry);
  saveBackupFile(`rulebook-backup-${new Date().toLocaleDateString("sv")}`, stored);
  remember("backed-up", Date.now());
}

/**
 * Download one entry, as a backup that holds nothing else.
 * @param {Entry} entry
 */
export function downloadEntry(entry) {
  const name = nameOf(entry).toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "saved-work";
  saveBackupFile(`${name.slice(0, 60)}.rulebook`, { [ENTRY_KEY + entry.id]: entryText({ ...entry, deleted: false }) });
}

/**
 * Add what a backup holds to what is here. Nothing that is here is ever replaced.
 * @param {File} file
 * @returns {Promise<{said: string, entries: Entry[]} | undefined>} The file's entries, as they now stand here.
 *   Nothing, if the file is no backup.
 */
export async function restoreBackup(file) {
  const bytes = await file.slice(0, LARGEST_BACKUP).arrayBuffer();
  const roughly = new TextDecoder().decode(bytes);
  if (!roughly.trimStart().startsWith("{") || !BACKUP_MARK.test(roughly)) return undefined;
  /** @param {string} problem */
  const refused = (problem) => ({ said: `${file.name} ${problem}. Nothing was changed.`, entries: [] });
  let backup;
  try {
    // As a stream, so that a file that is cut inside a letter is not blamed on its encoding.
    backup = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true }));
  } catch (error) {
    return refused(error instanceof TypeError ? "is not Unicode text. Save it as UTF-8" : "is cut short or damaged");
  }
  if (backup.format > BACKUP_FORMAT) return refused("was made by a newer edition of the book. Reload to update");
  if (!isMapping(backup.stored)) return refused("is damaged");

  const here = Map.groupBy(SHELF.entries(), contentOf);
  const texts = Object.entries(backup.stored).filter(([, text]) => typeof text === "string");
  const tally = { added: 0, deleted: 0, known: 0, unread: 0, unstored: 0 };
  const entries = [];
  for (const [name, text] of texts.filter(([name]) => name.startsWith(ENTRY_KEY))) {
    const found = parseEntry(name.slice(ENTRY_KEY.length), text);
    const twin = found && here.get(contentOf(found))?.find((entry) => isNamesake(entry, found));
    if (!found) tally.unread++;
    else if (twin && (found.deleted || !twin.deleted)) entries.push(twin), tally.known++;
    else {
      const entry = twin ? { ...twin, deleted: false } : beside(found, backup.stored[UNDO_KEY + found.id]);
      if (!SHELF.put(entry)) tally.unstored++;
      else tally[entry.deleted ? "deleted" : "added"]++;
      entries.push(entry);
    }
  }
  const kept = texts.filter(([name]) => ![ENTRY_KEY, UNDO_KEY].some((key) => name.startsWith(key)));
  const ownRulings = restoreSettings(kept);
  const said = [
    tally.added && `${tally.added} added.`,
    tally.deleted && `${tally.deleted} put under Deleted, as in the file.`,
    tally.known && `${tally.known} already here.`,
    tally.unstored && `${tally.unstored} did not fit in this browser's storage, and will be gone after a reload.`,
    tally.unread && `${tally.unread} could not be read.`,
    ownRulings && "Your table keeps its own rulings, which differ from the file's.",
  ];
  return { said: [`Opened ${file.name}.`, ...said].filter(Boolean).join(" "), entries };
}

/** @param {Entry} entry */
const contentOf = ({ form, state, rulings, waiting, typed }) => JSON.stringify([form, state, rulings, waiting, typed]);

/**
 * @param {Entry} entry
 * @param {Entry} found
 */
function isNamesake(entry, found) {
  return entry.id === found.id || [nameOf(found), fromFile(found)].includes(nameOf(entry));
}

/** @param {Entry} entry */
const fromFile = (entry) => `${nameOf(entry)} (from a file)`;

/**
 * An entry from a file, with its undo. If another version of it is here, it stands beside that.
 * @param {Entry} found
 * @param {string} [history]
 * @returns {Entry}
 */
function beside(found, history) {
  const taken = SHELF.entry(found.id) || storedText(ENTRY_KEY + found.id) !== null;
  return { ...found, ...parseHistory(history), ...(taken && { id: newId(), name: fromFile(found) }) };
}

/**
 * Fill in whatever this browser lacks, and add up the solved puzzles.
 * @param {[string, string][]} texts
 * @returns {boolean} Whether the table has other rulings than the file's.
 */
function restoreSettings(texts) {
  let differs = false;
  for (const [name, text] of texts) {
    const [own, other] = [recall(name).value, unwrap(text, 1).value];
    if (storedText(name) === null) storeText(name, text);
    else if (name === "rulings") differs = storedText(name) !== text;
    else if (name === "solved" && [own, other].every(Array.isArray)) remember(name, [...new Set([...own, ...other])]);
  }
  TABLE.read();
  upgradeSlots();
  return differs;
}
