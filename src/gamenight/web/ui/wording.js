// Bits of English that the shell and every game's table share.

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * A seat's name inside a sentence: a bot called "The Pilot" becomes "the Pilot".
 * @param {{name: string, player: string}} seat
 */
export const within = ({ name, player }) =>
  player === "human" ? name : name.replace(/^The /, "the ");

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** Only what is certain is 0% or 100%. @param {number} share from 0 to 1 */
export const percent = (share) =>
  `${share % 1 ? Math.max(1, Math.min(99, Math.round(share * 100))) : share * 100}%`;

/** @param {string[]} words become "a, b and c" */
export const joined = (words) =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");

/** A setting's value in words, with true and false as yes and no. @param {unknown} value */
export const worded = (value) =>
  ({ true: "yes", false: "no" })[String(value)] ?? [value].flat().join(", ");
