// The features of a script that Safari lacks. TypeScript tells whose method a name is.

import { resolve } from "node:path";
import { parse } from "acorn";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { inDeclaration, inSheet, inValue } from "./css.js";
import { inElement } from "./html.js";
import { below, byName, entry, ifAllLack, lacks } from "./support.js";

const MEMBERS = byName("api", "javascript.builtins");
const TAKES_SELECTOR = /^(querySelector|querySelectorAll|closest|matches)$/;

const isBuiltIn = (symbol) => symbol.declarations.some((it) => /\/lib\..*\.d\.ts$/.test(it.path));
const isText = (node) => node?.kind === SyntaxKind.StringLiteral;
const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const descendants = (node) => {
  if (node.kind === SyntaxKind.TypeReference) return [];
  const found = [node];
  node.forEachChild((child) => void found.push(...descendants(child)));
  return found;
};

/** An object literal's properties. A value is empty unless it is a plain string. */
function fields(node) {
  if (node?.kind !== SyntaxKind.ObjectLiteralExpression) return [];
  return node.properties
    .filter((it) => it.name?.text)
    .map(({ name, initializer }) => ({
      name: name.text,
      value: isText(initializer) ? initializer.text : "",
      initializer,
    }));
}

/** The data's paths that a member may mean: one if its owner is known, else all of that name. */
function member(name, symbol, receiver = "") {
  if (symbol && !isBuiltIn(symbol)) return [];
  const owner = symbol?.getParent()?.name.replace(/^Readonly|(?<=.)(Constructor|Object)$/, "");
  if (owner === "DOMStringMap") return [];
  if (owner?.startsWith("CSSStyle") && entry(`css.properties.${kebab(name)}`)) {
    return [`css.properties.${kebab(name)}`];
  }
  const key = name.replace(/^on([a-z]+)$/, "$1_event");
  const known = [
    `api.${receiver}.${key}_static`,
    `api.${owner}.${key}`,
    `javascript.builtins.${owner}.${key}`,
    `javascript.builtins.Intl.${owner}.${key}`,
  ].find(entry);
  return known ? [known] : (MEMBERS.get(key) ?? []);
}

function global(name, symbol) {
  if (!symbol || !isBuiltIn(symbol)) return [];
  return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].filter(entry);
}

function meanings(node, checker) {
  if (node.kind === SyntaxKind.Identifier) {
    return global(node.text, checker.getSymbolAtLocation(node));
  }
  if (node.kind !== SyntaxKind.PropertyAccessExpression) return [];
  const symbol = checker.getSymbolAtLocation(node.name);
  // What is read from an untyped value is a game's data, but what is called on one is a method.
  const isCalled =
    node.parent.kind === SyntaxKind.CallExpression && node.parent.expression === node;
  return symbol || isCalled ? member(node.name.text, symbol, node.expression.text) : [];
}

/** What a call's arguments name: options, events, selectors, styles and elements. */
function inCall({ expression, arguments: given }, checker) {
  const name = (expression.name ?? expression).text;
  const [first, second] = given;
  const parts = meanings(expression, checker).slice(0, 1).flatMap(below);
  const found = given
    .flatMap(fields)
    .flatMap((it) => parts.filter((path) => path.endsWith(`_${it.name}_parameter`)))
    .filter((path) => lacks(path));
  if (name === "animate") {
    const keyframes = first ? descendants(first).flatMap(fields) : [];
    const styles = keyframes.filter((it) => it.name !== "offset");
    found.push(...styles.flatMap((it) => inDeclaration(kebab(it.name), it.value)));
  }
  if (name === "setStyle")
    found.push(...fields(second).flatMap((it) => inDeclaration(it.name, it.value)));
  if (name === "on")
    found.push(...fields(second).flatMap((it) => ifAllLack(member(`on${it.name}`))));
  if (!isText(first)) return found;
  const inRule = (text) => inSheet(`${text} {}`).map((it) => it.path);
  if (name === "addEventListener") found.push(...ifAllLack(MEMBERS.get(`${first.text}_event`)));
  if (name === "matchMedia") found.push(...inRule(`@media ${first.text}`));
  if (TAKES_SELECTOR.test(name)) found.push(...inRule(first.text));
  if (name === "setProperty") found.push(...inDeclaration(first.text, second.text ?? ""));
  if (name === "html" || name === "svg") {
    found.push(...inElement(name, first.text.split(".")[0], fields(second)));
    for (const { name: key, initializer } of fields(second)) {
      if (key.startsWith("on")) found.push(...ifAllLack(member(key)));
      if (key !== "style") continue;
      found.push(...fields(initializer).flatMap((it) => inDeclaration(it.name, it.value)));
    }
  }
  return found;
}

function inNode(node, checker) {
  switch (node.kind) {
    case SyntaxKind.Identifier:
      return node.parent.name === node ? [] : ifAllLack(meanings(node, checker));
    case SyntaxKind.PropertyAccessExpression:
      return ifAllLack(meanings(node, checker));
    case SyntaxKind.ObjectBindingPattern: {
      const type = checker.getTypeAtLocation(node);
      const names = node.elements.map((it) => (it.propertyName ?? it.name).text ?? "");
      const symbols = names.flatMap((it) => checker.getPropertyOfType(type, it) ?? []);
      return symbols.flatMap((it) => ifAllLack(member(it.name, it)));
    }
    case SyntaxKind.CallExpression:
      return inCall(node, checker);
    case SyntaxKind.NewExpression: {
      const [path] = meanings(node.expression, checker);
      return path && !lacks(path) ? ifAllLack([`${path}.${node.expression.text}`]) : [];
    }
    // Of ES2022's syntax, Safari lacks these two.
    case SyntaxKind.ClassStaticBlockDeclaration:
      return ifAllLack(["javascript.classes.static.initialization_blocks"]);
    case SyntaxKind.RegularExpressionLiteral:
      return inPattern(node.text);
    case SyntaxKind.StringLiteral:
    case SyntaxKind.NoSubstitutionTemplateLiteral:
    case SyntaxKind.TemplateHead:
      return [...inPattern(node.text), ...inValue(node.text)];
    case SyntaxKind.TemplateMiddle:
    case SyntaxKind.TemplateTail: // A unit may follow the number that was put in.
      return [...inPattern(node.text), ...inValue(`0${node.text}`)];
    default:
      return [];
  }
}

function inPattern(text) {
  const looksBehind = /\(\?<[=!]/.test(text);
  return looksBehind ? ifAllLack(["javascript.regular_expressions.lookbehind_assertion"]) : [];
}

/** A script that is no module is there for older browsers still, so it keeps to ES5. */
function inSyntax({ fileName, text }) {
  const isModule = !fileName.endsWith(".es5.js");
  const ecmaVersion = isModule ? 2022 : 5;
  try {
    parse(text, { ecmaVersion, sourceType: isModule ? "module" : "script" });
    return [];
  } catch (error) {
    return [{ line: error.loc.line, path: `syntax newer than ES${ecmaVersion}` }];
  }
}

/** @returns {{file: string, line: number, path: string}[]} */
export function inScripts(tsconfig) {
  const api = new API();
  try {
    const [project] = api.createSnapshot({ openProjects: [resolve(tsconfig)] }).getProjects();
    const files = project.program.getRootFileNames().filter((file) => file.endsWith(".js"));
    return files.flatMap((file) => {
      const source = project.program.getSourceFile(file);
      const found = descendants(source).flatMap((node) =>
        inNode(node, project.checker).map((path) => {
          const { line } = source.getLineAndCharacterOfPosition((node.name ?? node).getStart());
          return { line: line + 1, path };
        }),
      );
      return [...inSyntax(source), ...found].map((it) => ({ file, ...it }));
    });
  } finally {
    api.close();
  }
}
