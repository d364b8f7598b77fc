// Writing a house-rule file from components that were set by picture. Only the server reads one.

/** @typedef {Record<string, any>} Rules */

/** @type {(value: unknown) => boolean} */
const isTable = (value) => value?.constructor === Object;

/** @type {(value: unknown) => string} */
function written(value) {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  return String(value).includes("\n") ? `"""\n${value}"""` : JSON.stringify(value);
}

/** @type {(rules: Rules, usual: Rules) => string[]} */
function changedLines(rules, usual) {
  return Object.entries(rules)
    .filter(([key, value]) => !isTable(value) && written(value) !== written(usual[key]))
    .map(([key, value]) => `${key} = ${written(value)}`);
}

/**
 * A file that names only what differs, under the remarks that somebody wrote in the old one.
 * @param {Rules} rules
 * @param {{usual: Rules, defaults: string}} shipped
 * @param {string} old
 */
export function asFile(rules, { usual, defaults }, old) {
  const stock = defaults.split("\n");
  const remarks = old.match(/#.*/g)?.filter((it) => !stock.includes(it)) ?? [];
  const tables = Object.keys(rules).map((key) => {
    const lines = isTable(rules[key]) ? changedLines(rules[key], usual[key]) : [];
    return lines.length > 0 ? [`[${key}]`, ...lines] : [];
  });
  return [remarks, changedLines(rules, usual), ...tables]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}
