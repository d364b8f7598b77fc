// Bits of English that the shell and every game's table share.

const LIST = new Intl.ListFormat("en-GB");

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {string[]} words become "a, b and c" */
export const joined = (words) => LIST.format(words);
