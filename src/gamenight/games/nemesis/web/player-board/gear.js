// What my character carries, and what ails them.

import { explained } from "/web/board/controls.js";
import { html } from "/web/ui/dom.js";
import { capitalised } from "/web/ui/wording.js";
import { glyph } from "../art/glyphs.js";
import { picture } from "../art/pictures.js";
import { card, itemFace, traitFace, woundFace } from "../cards.js";
import { aboutMarker, markersOn } from "../markers.js";
import { optionButton, planList } from "../options.js";
import { bareButton, mark, markerIcon, pips } from "../pieces.js";
import { conditions } from "../status/crew.js";
import { fittedTo, headAndTail, itemName } from "../words.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Plan} from "../choices.js" */
/** @import {Frame} from "../frame.js" */
/** @import {Sheet} from "../sheets.js" */

/** @param {Frame} frame */
export function gear(frame) {
  const { me, almanac } = frame;
  if (!me?.role || frame.playsIntruders) return [];
  /** @type {(place: string, slugs: string[]) => HTMLElement[]} */
  const things = (place, slugs) => slugs.map((it, at) => thing(frame, it, `${place} ${at}`));
  const { trait } = almanac.roles[me.role];
  const wounds = [...me.wounds, ...me.dressed].map((slug, at) => {
    const isDressed = at >= me.wounds.length;
    const name = `${almanac.wounds[slug].name}${isDressed ? ", dressed" : " wound"}`;
    const chip = bareButton(`chip ${isDressed ? "" : "hurt"}`, picture("wounds", slug), name);
    const note = isDressed ? "Dressed, it has no effect, but it still counts." : "";
    return frame.opens(chip, name, `wound ${at}`, () => ({
      title: isDressed ? "A dressed wound" : "A serious wound",
      body: [
        card(woundFace(almanac, slug)),
        html("p.aside", `${note} With three serious wounds, any wound kills.`),
      ],
    }));
  });
  const conditionChips = conditions(me).map(({ slug, count, text }) => {
    const name = html("span.ailment", capitalised(slug.replace("-", " ")));
    const tone = slug === "signal" ? "" : "hurt";
    const chip = bareButton(`chip ${tone}`, mark(slug), name, count && `×${count}`);
    return explained(chip, text, `condition ${slug}`);
  });
  const markerChips = markersOn(almanac, me).map((reading) => {
    const { marker, count = 0, faces, said, isAlarming } = reading;
    const name = faces.length === 1 ? almanac.marker_faces[faces[0]].name : marker.name;
    const track = marker.most ? html("span.level", count, pips(count, marker.most)) : null;
    const label = html("span.marker-name", name);
    const chip = bareButton(`chip ${isAlarming ? "hurt" : ""}`, markerIcon(marker), label, track);
    return frame.opens(chip, said, `marker ${marker.key}`, () => ({
      title: marker.name,
      picture: markerIcon(marker),
      body: aboutMarker(almanac, reading),
    }));
  });
  return [
    chipRow("Hands", things("held", me.held)),
    chipRow("Pack", things("pack", me.inventory ?? [])),
    chipRow("Quests", things("quest", me.quests)),
    chipRow("Body", [...markerChips, ...wounds, ...conditionChips]),
    chipRow("Trait", trait ? [traitChip(frame, trait)] : []),
  ].flat();
}

/** @type {(frame: Frame, slug: string) => HTMLElement} */
function traitChip(frame, slug) {
  const { name } = frame.almanac.traits[slug];
  return frame.opens(bareButton("chip", picture("cards", slug), name), name, "trait", () => ({
    title: "Your trait",
    body: [card(traitFace(frame.almanac, slug))],
  }));
}

/**
 * The name goes with the first chip, so that it is never left at the end of a line.
 * @type {(name: string, chips: HTMLElement[]) => HTMLElement[]}
 */
function chipRow(name, [first, ...rest]) {
  return first ? [html("div.chip-row", html("small", name), first), ...rest] : [];
}

/** @type {(frame: Frame, slug: string) => Child} */
function ammo({ view, almanac }, slug) {
  const { weapon } = almanac.items[slug];
  if (!weapon) return null;
  const left = view.ammo[slug] ?? 0;
  return html("span.ammo", left, pips(left, Math.max(left, weapon.capacity)));
}

/** @type {(frame: Frame, slug: string, key: string) => HTMLElement} */
function thing(frame, slug, key) {
  const { choices, almanac, view } = frame;
  const { colour, weapon } = almanac.items[slug];
  const name = itemName(frame, slug);
  const isUsable = frame.step === "round" && uses(frame, slug).length > 0;
  const chip = bareButton(
    `chip ${colour ?? ""} ${key.startsWith("quest") ? "inactive" : ""} ${isUsable ? "reachable" : ""}`,
    picture("items", slug),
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
  const { choices, almanac, me } = frame;
  const [use, drop] = [`use ${slug}`, `drop ${slug}`];
  const isQuest = me?.quests.includes(slug);
  const plans = uses(frame, slug);
  const isPassive = almanac.items[slug].cost === null;
  const reason = isQuest ? choices.reasons.get("activate") : !isPassive && choices.reasons.get(use);
  const [, fate] = headAndTail(choices.label(drop));
  const dropping = optionButton(glyph("action", "drop"), "Drop it, for free", fate);
  const notes = [
    ...fittedTo(frame, slug).map((name) => `The ${name} is fitted.`),
    me?.taped.flat().includes(slug) && "It is taped to another item, and they share a hand.",
    isQuest && "It does nothing until you activate it.",
  ];
  return {
    title: isQuest ? "Quest item" : me?.held.includes(slug) ? "In your hands" : "In your pack",
    body: [
      card(itemFace(almanac, slug)),
      notes.map((it) => it && html("p.aside", it)),
      planList(frame, plans, [use, `item ${slug}`]),
      reason && !plans.length && html("p.why-not", reason),
      choices.has(drop) && frame.takes(dropping, [drop]),
    ],
  };
}
