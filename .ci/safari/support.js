// What the oldest Safari that we support lacks, by MDN's browser-compatibility data.

import data from "@mdn/browser-compat-data" with { type: "json" };

export const OLDEST = "15.6";

/** Features that any file may use, because the page works as well where they are ignored. */
const OPTIONAL = [
  // A Mac has no touch screen, and an iPad no mouse.
  "api.Element.touchend_event",
  "api.Element.touchmove_event",
  "api.Element.touchstart_event",
  "api.Element.wheel_event",
  "api.Touch",
  "api.TouchEvent",
  "api.TouchList",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.cursor",
  "css.properties.resize",
  "html.elements.link.rel.icon",
  "html.elements.meta.name.viewport",
  "html.global_attributes.autocapitalize",
  "html.global_attributes.enterkeyhint",
  "html.global_attributes.inputmode",
  // Finishing touches.
  "css.at-rules.media.forced-colors",
  "css.properties.forced-color-adjust",
  "css.properties.overscroll-behavior",
  "css.properties.scrollbar-color",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
];

export const HAS_EMPTY = "a working :empty inside :has()";

/** Faults that the data's version numbers do not show. */
const BROKEN = [
  // It needs macOS 11, and Safari 15.6 is the last for macOS 10.15.
  "javascript.builtins.Intl.ListFormat",
  // WebKit does not match it again when the element is filled.
  HAS_EMPTY,
];

/** The data's entry at a dotted path, such as `api.Element.animate`. */
export function entry(path) {
  return path.split(".").reduce((it, key) => (it && Object.hasOwn(it, key) ? it[key] : null), data);
}

/** The paths of everything below `path`. */
export function below(path) {
  const keys = Object.keys(entry(path) ?? {}).filter((key) => key !== "__compat");
  return keys.flatMap((key) => [`${path}.${key}`, ...below(`${path}.${key}`)]);
}

/** The paths of everything below `path`, by their last part. */
export function byName(...paths) {
  const found = new Map();
  for (const path of paths.flatMap(below)) {
    const name = path.split(".").at(-1);
    found.set(name, [...(found.get(name) ?? []), path]);
  }
  return found;
}

const isReleased = (version) =>
  Boolean(version) && version.replace("≤", "").localeCompare(OLDEST, "en", { numeric: true }) <= 0;

/** Whether Safari lacks the feature on macOS or on iOS. It lacks nothing that the data omits. */
export function lacks(path, prefix) {
  if (BROKEN.includes(path)) return true;
  const support = entry(path)?.__compat?.support;
  if (!support || OPTIONAL.some((it) => `${path}.`.startsWith(`${it}.`))) return false;
  const works = (it) =>
    isReleased(it.version_added) &&
    !isReleased(it.version_removed) &&
    !it.flags &&
    !it.alternative_name &&
    (!it.prefix || it.prefix === prefix);
  return ![support.safari, support.safari_ios].every((it) => [it].flat().some(works));
}

/** For a name that may mean any of `paths`: the first of them, if Safari lacks them all. */
export function ifAllLack(paths = []) {
  return paths.every((path) => lacks(path)) ? paths.slice(0, 1) : [];
}
