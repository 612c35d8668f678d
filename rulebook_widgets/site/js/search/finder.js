import { baseOf, isTelling, pairsOf, wordsOf } from "./english.js";

/**
 * @typedef {object} Entry What `search.py` writes.
 * @property {string} id A rule's or an erratum's, or nothing.
 * @property {string} title
 * @property {"Rule" | "Term" | "Example" | "Page" | "Section" | "Erratum"} kind
 * @property {string} game
 * @property {string} label The game's title.
 * @property {string} url
 * @property {boolean} designer Whether only a designer needs it.
 * @property {[string, string][]} passages Its sentences, each after the mark that says whose they are.
 * @property {string[]} words What players call it.
 *
 * @typedef {{entry: Entry, terms: string[], score: number}} Hit With the book's words that were matched.
 * @typedef {{id: number, score: number, terms: string[]}} Result
 * @typedef {{addAll(all: object[]): void, search(query: string | object, options?: object): Result[]}} Engine
 */

const FIELD_WEIGHTS = { title: 2.5, words: 2, text: 1, namePairs: 1.5, textPairs: 0.5 };
const KIND_WEIGHTS = { Rule: 1, Page: 0.4, Section: 0.35, Example: 0.3, Term: 0.3, Erratum: 0.4 };
// Beside a word that the book has, what a guess at a word and a pair of words are worth.
const GUESS = 0.75;
const PAIR = 0.3;
// Under 1, it narrows the gap between the entry that is most about a word and the others.
const SPREAD = 0.8;
const FAVOUR = 1.6;
const MOST_WORDS = 16;

/** Ranks the book's entries for what a reader types. */
export class Finder {
  /**
   * @param {new (options: object) => Engine} MiniSearch
   * @param {Entry[]} entries
   */
  constructor(MiniSearch, entries) {
    this.entries = entries;
    const texts = entries.map(({ passages }) => passages.map(([, text]) => text));
    const names = entries.flatMap(({ title, words }) => [title, ...words]);
    this.known = new Set([...names, ...texts.flat()].flatMap(wordsOf));
    for (const pair of names.flatMap((name) => pairsOf(this.termsOf(name)))) this.known.add(pair);
    /** @param {string[]} phrases */
    const terms = (phrases) => phrases.flatMap((phrase) => this.termsOf(phrase));
    /** @param {string[]} phrases */
    const pairs = (phrases) => phrases.flatMap((phrase) => pairsOf(this.termsOf(phrase)));
    this.engine = new MiniSearch({
      fields: Object.keys(FIELD_WEIGHTS),
      stringifyField: (/** @type {string[]} */ field) => field.join(" "),
      searchOptions: { boost: FIELD_WEIGHTS, bm25: { k: 1.2, b: 0.4, d: 0.5 } },
    });
    this.engine.addAll(
      entries.map(({ title, words }, id) => ({
        id,
        title: terms([title]),
        words: terms(words),
        text: terms(texts[id]),
        namePairs: pairs([title, ...words]),
        textPairs: pairs(texts[id]),
      })),
    );
  }

  /** @type {Map<string, string>} */
  bases = new Map();

  /** @param {string} text */
  termsOf(text) {
    return wordsOf(text).filter(isTelling).map((word) => {
      if (!this.bases.has(word)) this.bases.set(word, baseOf(word, this.known));
      return this.bases.get(word) ?? word;
    });
  }

  /**
   * A word that the book has is taken as meant. Any other may be a slip, or half typed.
   * @param {string} term
   */
  queryFor(term) {
    const exact = { queries: [term] };
    if (/\d/.test(term) || this.known.has(term)) return exact;
    const fields = ["title", "words", "text"];
    const begun = { ...exact, prefix: true, fields };
    const slips = term.length < 4 ? [] : term.length < 6 ? [1] : [1, 2];
    const near = slips.flatMap((fuzzy) => [{ ...exact, fuzzy, fields }, { ...exact, fuzzy, fields: ["namePairs"] }]);
    const swapped = [...term.slice(1)].map((letter, at) => term.slice(0, at) + letter + term[at] + term.slice(at + 2));
    const unswapped = { queries: swapped.flatMap((each) => this.termsOf(each)).filter((each) => this.known.has(each)) };
    return [exact, begun, unswapped, ...near].find((query) => this.engine.search(query).length) ?? exact;
  }

  /**
   * Each word and each pair is asked for apart, and is worth as much as it is rare. Asked for
   * together, the common words of a question would outvote the one that matters.
   * @param {string[]} terms
   * @param {string} favoured A game whose entries are measured against its own best, and count for more.
   * @returns {Hit[]}
   */
  scored(terms, favoured) {
    /** @type {Map<number, Hit>} */
    const hits = new Map();
    const words = terms.map((term) => ({ query: this.queryFor(term), weight: this.known.has(term) ? 1 : GUESS }));
    for (const { query, weight } of [...words, ...pairsOf(terms).map((query) => ({ query, weight: PAIR }))]) {
      const results = this.engine.search(query);
      const rarity = Math.log(1 + this.entries.length / results.length);
      const own = results.filter(({ id }) => favoured && this.entries[id].game === favoured);
      for (const result of results) {
        const { id, score, terms: matched } = result;
        const [best, favour] = own.includes(result) ? [own[0], FAVOUR] : [results[0], 1];
        const hit = hits.get(id) ?? { entry: this.entries[id], terms: [], score: 0 };
        hit.score += weight * rarity * favour * KIND_WEIGHTS[hit.entry.kind] * (score / best.score) ** SPREAD;
        hit.terms.push(...matched);
        hits.set(id, hit);
      }
    }
    return [...hits.values()];
  }

  /**
   * The best first: what the reader named outright, then all that is for players, then the rest.
   * @param {string} typed
   * @param {string} [favoured] The game that the reader came from.
   * @returns {Hit[]}
   */
  find(typed, favoured = "") {
    const { entries } = this;
    const words = wordsOf(typed);
    const terms = [...new Set(this.termsOf(typed))].slice(0, MOST_WORDS);
    const found = this.scored(terms, favoured).sort((one, other) => other.score - one.score);
    const ids = [...words, ...pairsOf(words)];
    const byId = entries.filter(({ id }) => id && ids.includes(wordsOf(id).join(""))).map((entry) => ({ entry, terms: [], score: 0 }));
    /** @param {Hit} hit */
    const rank = ({ entry }) => Number(entry.designer && wordsOf(entry.title).join() !== words.join());
    const others = found.filter(({ entry }) => !byId.some((hit) => hit.entry === entry));
    return [...byId, ...others.sort((one, other) => rank(one) - rank(other))];
  }
}
