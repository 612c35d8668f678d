// How search reads English: which words count, and which are forms of one word.

const STOP_WORDS = new Set(
  `a about am an and any are as at be been but by can cant could did do does doesnt dont for from get gets got had
  happen happens has have he her him his how i if im in into is it its ive many may me mean means much my of on or
  our she should so some someone than that the their them then there these they this to us was we were what whats
  when where which while who why will with would you your`.split(/\s+/),
);

/** A word, as the text has it. */
export const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu;

/**
 * A word with no case, accents or apostrophe, in one spelling for both sides of the Atlantic.
 * @param {string} word
 */
function plain(word) {
  const bare = word.normalize("NFKD").toLowerCase().replace(/['’]s$|['’]|\p{M}/gu, "");
  return bare.replace(/(?<=...)our(?=(s|ed|ing)?$)/, "or").replace(/fense/, "fence").replace(/oeuvre?/, "euver");
}

/** @param {string} text */
export const wordsOf = (text) => (text.match(WORD) ?? []).map(plain);

/** @param {string} word */
export const isTelling = (word) => !STOP_WORDS.has(word);

/**
 * A word without its ending, but only if that leaves a word that the book has.
 * So "runes" is "rune" and "running" is "run", and the two never meet.
 * @param {string} word
 * @param {Set<string>} known
 * @returns {string}
 */
export function baseOf(word, known) {
  const [, stem = "", ending] = /^(.{2,}?)(ies|ied|ing|ed|es|s)$/.exec(word) ?? [];
  /** @type {Record<string, string[]>} */
  const bases = {
    s: stem.endsWith("s") ? [] : [stem],
    es: [`${stem}e`, stem],
    ies: [`${stem}y`, `${stem}ie`],
    ied: [`${stem}y`, `${stem}ie`],
    ing: [`${stem}e`, stem, stem.replace(/(.)\1$/, "$1")],
    ed: [`${stem}e`, stem, stem.replace(/(.)\1$/, "$1")],
  };
  const base = bases[ending]?.find((each) => each.length > 2 && known.has(each) && isTelling(each));
  return base ? baseOf(base, known) : word;
}

/**
 * Each two neighbours as one word. It finds a phrase, and "shield wall" for "shieldwall".
 * @param {string[]} words
 */
export const pairsOf = (words) => words.slice(1).map((word, at) => words[at] + word);
