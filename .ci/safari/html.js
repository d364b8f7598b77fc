// The elements and attributes that Safari lacks.

import { parse } from "parse5";
import { lacks } from "./support.js";

/** @param {"html" | "svg"} language */
export function inElement(language, tag, attributes) {
  const element = `${language}.elements.${tag}`;
  const paths = attributes.flatMap(({ name, value }) =>
    [`${element}.${name}`, `${language}.global_attributes.${name}`].flatMap((path) => [
      path,
      `${path}.${value}`,
      `${path}_${value}`,
    ]),
  );
  return [element, ...paths].filter((path) => lacks(path));
}

/** @returns {{line: number, path: string}[]} */
export function inPage(text) {
  const inTree = ({ tagName, attrs = [], namespaceURI, sourceCodeLocation, childNodes = [] }) => [
    ...inElement(namespaceURI?.endsWith("svg") ? "svg" : "html", tagName, attrs).map((path) => ({
      line: sourceCodeLocation.startLine,
      path,
    })),
    ...childNodes.flatMap(inTree),
  ];
  return inTree(parse(text, { sourceCodeLocationInfo: true }));
}
