// The features of a style sheet that Safari lacks.

import { find, generate, parse, walk } from "css-tree";
import { byName, HAS_EMPTY, ifAllLack, lacks } from "./support.js";

const TYPES = byName("css.types");
const MEDIA = "css.at-rules.media";

/** What the data files under a name other than the one that is written. */
const SPELLINGS = [
  [/\dcq(w|h|i|b|min|max)\b/, "css.types.length.container_query_length_units"],
  [/\blinear\(/, "css.types.easing-function.linear-function"],
  [/\b(rgb|hsl|hwb|lab|lch|oklab|oklch|color)\(\s*from\b/, "css.types.color.rgb.relative_syntax"],
  [/gradient\([^,]*\bin /, "css.types.gradient.linear-gradient.interpolation_color_space"],
];

/** The functions and units that Safari lacks, in any text that may hold a value. */
export function inValue(text) {
  const functions = [...text.matchAll(/([a-z][\w-]*)\(/g)].map(([, name]) => TYPES.get(name));
  const units = [...text.matchAll(/\b\d+([a-z]+)\b/g)].map(([, it]) => [`css.types.length.${it}`]);
  const others = SPELLINGS.filter(([pattern]) => pattern.test(text)).map(([, path]) => [path]);
  return [...functions, ...units, ...others].flatMap((paths) => ifAllLack(paths));
}

/** @param {string} [prefix] that of a twin declaration, which Safari may read in this one's place */
export function inDeclaration(property, value, prefix) {
  const path = `css.properties.${property}`;
  if (lacks(path, prefix)) return [path];
  const keywords = value.match(/(?<![\w-])[a-z][\w-]*(?![\w(-])/g) ?? [];
  const paths = keywords.map((word) => `${path}.${word}`);
  return [...paths.filter((it) => lacks(it, prefix)), ...inValue(value)];
}

function inNode(node, { rule, atrule, block }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Raw": // css-tree leaves a nested rule unparsed unless it starts with an ampersand
      return node.value.includes("{") ? ["css.selectors.nesting"] : [];
    case "PseudoClassSelector":
      if (node.name === "has" && find(node, (it) => it.name === "empty")) return [HAS_EMPTY];
      return [`css.selectors.${node.name}`];
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Feature":
      return [`${MEDIA}.${node.name}`];
    case "FeatureRange":
      return [`${MEDIA}.range_syntax`];
    case "Condition": {
      const hasOr = node.children.some((it) => it.name === "or" || it.name === "not");
      return node.kind === "media" && hasOr ? [`${MEDIA}.or_syntax`] : [];
    }
    case "Declaration": {
      const { property } = node;
      const value = generate(node.value);
      if (!rule && atrule) return [`css.at-rules.${atrule.name}.${property}`];
      const siblings = block.children.toArray();
      const earlier = siblings.slice(0, siblings.indexOf(node));
      // A value with var() is accepted unread, so it replaces the fallback and then fails.
      const canFallBack = !property.startsWith("--") && !value.includes("var(");
      if (canFallBack && earlier.some((it) => it.property === property)) return [];
      const twin = find(block, (it) => it.property === `-webkit-${property}`);
      return inDeclaration(property, value, twin ? "-webkit-" : undefined);
    }
    default:
      return [];
  }
}

/** @returns {{line: number, path: string}[]} */
export function inSheet(text) {
  const found = [];
  walk(parse(text, { positions: true }), function (node) {
    // What `@supports` guards is optional, but what `@supports not` guards is meant for Safari.
    if (node.type === "AtrulePrelude" && this.atrule.name === "supports") return walk.skip;
    if (node.name === "supports" && !generate(node.prelude).startsWith("not")) return walk.skip;
    const paths = inNode(node, this).filter((path) => lacks(path));
    found.push(...paths.map((path) => ({ line: node.loc.start.line, path })));
  });
  return found;
}
