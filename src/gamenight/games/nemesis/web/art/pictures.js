// The pictures of the pieces. They come with their packs, as one sprite.

import { svg } from "/web/ui/dom.js";
import { painted } from "/web/ui/motion.js";

/**
 * @typedef {"characters" | "intruders" | "rooms" | "cards" | "items" | "events" | "attacks"
 *   | "wounds" | "weaknesses" | "objectives" | "intruder-cards" | "markers" | "faces"
 *   | "actions"} Sort
 */

// Safari draws no gradient from another file, or from a sprite that is not displayed.
const onPage = svg("svg", {
  "aria-hidden": "true",
  style: { position: "fixed", width: 0, height: 0 },
});

/** @type {Set<string>} the ids of the pictures that have been shown */
const wanted = new Set();
/** @type {Map<string, string>} the rest of the sprite, as text, which costs nothing */
let unused = new Map();
let loadedAddress = "";

/** @param {string} id of a picture or a part, which brings the parts that it uses */
function putOnPage(id) {
  const drawing = unused.get(id);
  if (!drawing) return;
  unused.delete(id);
  for (const [, part] of drawing.matchAll(/#([^"')]+)/g)) putOnPage(part);
  const file = `<svg xmlns="${onPage.namespaceURI}">${drawing}</svg>`;
  const { children } = new DOMParser().parseFromString(file, "image/svg+xml").documentElement;
  onPage.firstElementChild?.append(...children);
}

/** A card from house rules is in no sprite, so it gets its sort's plain picture. @param {string} id */
function show(id) {
  putOnPage(id);
  const plain = id.replace(/^(intruder-cards|[a-z]+)-.*/, "$1-plain");
  if (!loadedAddress || onPage.getElementById(id)) return;
  putOnPage(plain);
  onPage.firstElementChild?.append(svg("symbol", { id }, svg("use", { href: `#${plain}` })));
}

/**
 * Nothing waits for this. A picture that is already on the page fills in when it arrives.
 * @param {string[]} packs besides the base game
 */
export async function loadPictures(packs) {
  const address = `/games/nemesis/pictures.svg?${new URLSearchParams({ packs: String(packs) })}`;
  if (address === loadedAddress) return;
  // The table is painted first, so that it can be played while its pictures come.
  await painted();
  document.documentElement.classList.add("pictured");
  const text = await fetch(address)
    .then((reply) => (reply.ok ? reply.text() : ""))
    .catch(() => "");
  if (!text) return; // the pieces' names are enough to play by
  // Each drawing has a line to itself.
  unused = new Map(text.split("\n").map((it) => [/ id="([^"]+)/.exec(it)?.[1] ?? "", it]));
  loadedAddress = address;
  onPage.replaceChildren(svg("defs", {}));
  document.documentElement.append(onPage);
  for (const id of wanted) show(id);
}

/**
 * It fills whatever size it is given.
 * @type {(sort: Sort, name: string) => SVGSVGElement}
 */
export function picture(sort, name) {
  const id = `${sort}-${name}`;
  if (!wanted.has(id)) show(id);
  wanted.add(id);
  return svg("svg", { class: "picture", "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
}
