// Lists what the browser code uses and Safari lacks: `node check.js FOLDER TSCONFIG`.
// A comment with "Safari:" and a reason, on the line or the line above, excuses a use.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { inSheet } from "./css.js";
import { inPage } from "./html.js";
import { inScripts } from "./scripts.js";
import { OLDEST } from "./support.js";

const READERS = { ".css": inSheet, ".html": inPage, ".svg": inPage };
const [folder, tsconfig] = process.argv.slice(2);
const read = (file) => readFileSync(file, "utf8");

function inFile(name) {
  const file = join(folder, name);
  return READERS[extname(file)]?.(read(file)).map((it) => ({ file, ...it })) ?? [];
}

function isExcused({ file, line }) {
  const lines = read(file).split("\n");
  return /(\/\/|\/\*|<!--) Safari: \w/.test(`${lines[line - 2]}\n${lines[line - 1]}`);
}

const found = [...readdirSync(folder, { recursive: true }).flatMap(inFile), ...inScripts(tsconfig)];
const faults = new Set(
  found
    .filter((it) => !isExcused(it))
    .map(
      ({ file, line, path }) => `${relative(".", file)}:${line}: Safari ${OLDEST} lacks ${path}`,
    ),
);
for (const fault of faults) console.log(fault);
process.exitCode = faults.size ? 1 : 0;
