// Matching a player's words against an entry's, whatever form either is in.

const FILLERS = new Set(
  "a an and are can do does for how i in is it me my of on the to what when where why".split(" "),
);

/** @type {Record<string, string | undefined>} */
const IRREGULAR = {
  dead: "die",
  death: "die",
  dice: "die",
  died: "die",
  dies: "die",
  dying: "die",
  drawn: "draw",
  drew: "draw",
  fought: "fight",
  found: "find",
  larvae: "larva",
  paid: "pay",
  payment: "pay",
  shot: "shoot",
  slept: "sleep",
  won: "win",
};

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * What the forms of a word share: "hibernate", "hibernating" and "hibernation" give "hibernat".
 * @param {string} word
 */
function stem(word) {
  return (Object.hasOwn(IRREGULAR, word) ? String(IRREGULAR[word]) : word)
    .replace(/(..[^s])s$/, "$1")
    .replace(/(...)(ing|ion|ied|ie|ed|e|y)$/, "$1")
    .replace(/(..)our$/, "$1or")
    .replace(/(.)\1$/, "$1");
}

/**
 * A test of whether a text has all that was typed. A part of a word counts, so that entries
 * appear while it is being typed.
 * @param {string} typed
 * @returns {(text: string) => boolean}
 */
export function matcher(typed) {
  const all = wordsOf(typed);
  const telling = all.filter((it) => !FILLERS.has(it));
  const wanted = (telling.length ? telling : all).map((word) => [word, stem(word)]);
  return (text) => {
    const words = wordsOf(text);
    const has = (/** @type {string[]} */ [word, root]) =>
      words.some((it) => it.includes(word) || stem(it) === root);
    return wanted.length > 0 && wanted.every(has);
  };
}
