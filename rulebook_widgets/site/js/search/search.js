import { button, make, part } from "../../../widgets/js/dom.js";
import { WORD, pairsOf } from "./english.js";
import { Finder } from "./finder.js";
import { SITE, address } from "../site.js";
/** @import { Entry, Hit } from "./finder.js" */

const MOST_HITS = 20;
const LONGEST_QUERY = 200;
const SNIPPET = 220;

/** @type {Entry[]} */
const ENTRIES = Reflect.get(window, "rulebookSearch") ?? [];
const GAMES = new Map(ENTRIES.filter(({ game }) => game).map(({ game, label }) => [game, label]));
const ARRIVED_WITH = new URLSearchParams(location.search);

/** @param {string} name */
function gameAskedFor(name) {
  const game = ARRIVED_WITH.get(name) ?? "";
  return GAMES.size > 1 && GAMES.has(game) ? game : "";
}

const box = /** @type {HTMLInputElement} */ (part(document, "#search-words"));
const count = part(document, "#search-count");
const favoured = gameAskedFor("game");
let only = gameAskedFor("only");
/** @type {Finder} Nothing is looked for until its library has loaded. */
let finder;

/**
 * The passage that holds most of what was matched, from the sentence that does, with those words marked.
 * @param {Hit} hit
 */
function snippet({ entry, terms }) {
  /** @param {string} text */
  const matches = (text) => {
    const own = finder.termsOf(text);
    return new Set([...own, ...pairsOf(own)].filter((term) => terms.includes(term))).size;
  };
  const starts = entry.passages.flatMap(([mark, text]) =>
    text.split(/(?<=[.?!]) /).map((sentence, at, all) => ({ mark, score: matches(sentence), text: all.slice(at).join(" ") })),
  );
  const best = starts.reduce((one, other) => (other.score > one.score ? other : one), starts[0]);
  if (!best) return "";
  // A rule's opening is the best account of it, so a snippet starts there if that shows as much.
  const { mark, text } = matches(starts[0].text.slice(0, SNIPPET)) >= best.score ? starts[0] : best;
  const shown = text.length > SNIPPET ? `${text.slice(0, SNIPPET).replace(/\W*\s\S*$/, "")}…` : text;
  const pieces = shown.split(new RegExp(`(${WORD.source})`, "u")).map((piece) => (matches(piece) ? make("mark", {}, piece) : piece));
  return make("p", {}, mark && make("span", { className: "rb-standing is-ruling" }, mark), mark && " ", ...pieces);
}

/** @param {Hit} hit */
function listed(hit) {
  const { id, title, kind, game, label, url, designer } = hit.entry;
  const about = [label, kind, designer && "For designers"].filter(Boolean).join(" · ");
  const link = make("a", { href: address(url) }, `${id} ${title}`.trim());
  return make("li", { className: `game-${game}` }, make("small", {}, about), link, snippet(hit));
}

/**
 * @param {string} query
 * @param {number} shown
 * @param {number} everywhere
 */
function tally(query, shown, everywhere) {
  if (!everywhere) return `Nothing matches “${query}”. Try another word for it.`;
  if (!shown) return `Nothing in ${GAMES.get(only)} matches “${query}”. Choose All games to see ${everywhere} more.`;
  const number = shown > MOST_HITS ? `The best ${MOST_HITS} of ${shown}` : shown;
  return `${number} found${favoured && !only ? `, favouring ${GAMES.get(favoured)}` : ""}.`;
}

function showHits() {
  if (!finder) return;
  const query = box.value.trim().slice(0, LONGEST_QUERY);
  const found = finder.find(query, favoured);
  const hits = found.filter(({ entry }) => !only || entry.game === only);
  count.textContent = query && tally(query, hits.length, found.length);
  part(document, "#search-hits").replaceChildren(...hits.slice(0, MOST_HITS).map(listed));
}

/** The back button then returns to the same hits. */
function keepInAddress() {
  const fields = Object.entries({ q: box.value, game: favoured, only }).filter(([, value]) => value);
  history.replaceState(null, "", `?${new URLSearchParams(fields)}`);
}

function gameChooser() {
  const buttons = [["", "All games"], ...GAMES].map(([game, label]) => {
    const choose = () => {
      only = game;
      for (const each of buttons) each.ariaPressed = String(each.value === game);
      keepInAddress();
      showHits();
    };
    return button(label, choose, { className: `rb-button game-${game}`, value: game, ariaPressed: String(game === only) });
  });
  return make("div", { className: "search-games", role: "group", ariaLabel: "Search in" }, ...buttons);
}

// A script element, since a page that is opened from a folder may not import a module.
function loadEngine() {
  const script = make("script", { src: address(SITE.libraries.minisearch) });
  script.onload = () => {
    finder = new Finder(Reflect.get(window, "MiniSearch"), ENTRIES);
    showHits();
  };
  script.onerror = () => count.replaceChildren("Search could not be loaded. Check the connection. ", button("Retry", loadEngine));
  document.head.append(script);
}

box.value ||= ARRIVED_WITH.get("q") ?? "";
box.enterKeyHint = "search";
box.oninput = showHits;
box.onchange = keepInAddress;
box.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  keepInAddress();
  // On a phone this puts the keyboard away, and shows the hits under it.
  if (matchMedia("(hover: none)").matches) box.blur();
});
if (GAMES.size > 1) box.form?.append(gameChooser());
loadEngine();
box.focus();
