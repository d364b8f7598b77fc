// What my character carries, and what ails them.

import { explained } from "/web/controls.js";
import { html } from "/web/dom.js";
import { capitalised } from "/web/wording.js";
import { conditionMark, conditions } from "../aboard/crew.js";
import { glyph } from "../art/glyphs.js";
import { card, itemFace, woundFace } from "../cards.js";
import { optionButton, planList } from "../options.js";
import { pips, plate } from "../pieces.js";
import { headAndTail, itemName } from "../words.js";

/** @import {Child} from "/web/dom.js" */
/** @import {Plan} from "../choices.js" */
/** @import {Frame} from "../frame.js" */
/** @import {Sheet} from "../sheets.js" */

/** @param {Frame} frame */
export function gear(frame) {
  const { me, almanac } = frame;
  if (!me?.role || frame.playsIntruders) return [];
  /** @type {(place: string, slugs: string[]) => HTMLElement[]} */
  const things = (place, slugs) => slugs.map((it, at) => thing(frame, it, `${place} ${at}`));
  const wounds = [...me.wounds, ...me.dressed].map((slug, at) => {
    const isDressed = at >= me.wounds.length;
    const name = `${almanac.wounds[slug].name}${isDressed ? ", dressed" : " wound"}`;
    const chip = plate(`chip ${isDressed ? "" : "hurt"}`, glyph("wound", slug), name);
    const note = isDressed ? "Dressed, it has no effect, but it still counts." : "";
    return frame.opens(chip, name, `wound ${at}`, () => ({
      title: isDressed ? "A dressed wound" : "A serious wound",
      body: [
        card(woundFace(almanac, slug)),
        html("p", { class: "aside" }, `${note} With three serious wounds, any wound kills.`),
      ],
    }));
  });
  const ailments = conditions(me).map(({ slug, count, text }) => {
    const name = html("span", { class: "ailment" }, capitalised(slug.replace("-", " ")));
    const tone = slug === "signal" ? "" : "hurt";
    const chip = plate(`chip ${tone}`, conditionMark(slug), name, count && `×${count}`);
    return explained(chip, text, `condition ${slug}`);
  });
  return [
    shelf("Hands", things("held", me.held)),
    shelf("Pack", things("pack", me.inventory ?? [])),
    shelf("Quests", things("quest", me.quests)),
    shelf("Body", [...wounds, ...ailments]),
  ].flat();
}

/**
 * The name goes with the first chip, so that it is never left at the end of a line.
 * @type {(name: string, chips: HTMLElement[]) => HTMLElement[]}
 */
function shelf(name, [first, ...rest]) {
  return first ? [html("div", { class: "shelf" }, html("small", {}, name), first), ...rest] : [];
}

/** @type {(frame: Frame, slug: string) => Child} */
function ammo({ view, almanac }, slug) {
  const { weapon } = almanac.items[slug];
  if (!weapon) return null;
  const left = view.ammo[slug] ?? 0;
  return html("span", { class: "ammo" }, left, pips(left, Math.max(left, weapon.capacity)));
}

/** @type {(frame: Frame, slug: string, key: string) => HTMLElement} */
function thing(frame, slug, key) {
  const { choices, almanac, view } = frame;
  const { colour, weapon } = almanac.items[slug];
  const name = itemName(frame, slug);
  const isUsable = frame.step === "round" && uses(frame, slug).length > 0;
  const chip = plate(
    `chip ${colour ?? ""} ${key.startsWith("quest") ? "inactive" : ""} ${isUsable ? "reachable" : ""}`,
    glyph("item", slug),
    name,
    ammo(frame, slug),
  );
  const label = weapon ? `${name}, ${view.ammo[slug] ?? 0} ammo` : name;
  if (frame.step === "round") for (const verb of ["use", "drop"]) choices.place(`${verb} ${slug}`);
  chip.dataset.piece = `item ${slug}`;
  return frame.opens(chip, label, key, () => itemSheet(frame, slug));
}

/** @type {(frame: Frame, slug: string) => Plan[]} */
function uses({ choices }, slug) {
  const found = choices.aimedAt(`use ${slug}`, `item ${slug}`);
  return found.filter((it) => it.steps[0] !== "pick-up");
}

/** @type {(frame: Frame, slug: string) => Sheet} */
function itemSheet(frame, slug) {
  const { choices, almanac, view, me } = frame;
  const [use, drop] = [`use ${slug}`, `drop ${slug}`];
  const isQuest = me?.quests.includes(slug);
  const plans = uses(frame, slug);
  const isPassive = almanac.items[slug].cost === null;
  const reason = isQuest ? choices.reasons.get("activate") : !isPassive && choices.reasons.get(use);
  const [, fate] = headAndTail(choices.label(drop));
  const dropping = optionButton(glyph("card", "drop"), "Drop it, for free", fate);
  const notes = [
    view.magazine === slug && "The Extended Magazine is fitted.",
    view.autoloader && slug === "assault-rifle" && "The Autoloader is fitted.",
    me?.taped.flat().includes(slug) && "It is taped to another item, and they share a hand.",
    isQuest && "It does nothing until you activate it.",
  ];
  return {
    title: isQuest ? "Quest item" : me?.held.includes(slug) ? "In your hands" : "In your pack",
    body: [
      card(itemFace(almanac, slug)),
      notes.map((it) => it && html("p", { class: "aside" }, it)),
      planList(frame, plans, [use, `item ${slug}`]),
      reason && !plans.length && html("p", { class: "why-not" }, reason),
      choices.has(drop) && frame.takes(dropping, [drop]),
    ],
  };
}
