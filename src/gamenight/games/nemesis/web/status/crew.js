// Each player's public board.

import { html } from "/web/ui/dom.js";
import { capitalised, counted, joined } from "/web/ui/wording.js";
import { picture } from "../art/pictures.js";
import { markerFact, markersOn } from "../markers.js";
import { planList } from "../options.js";
import {
  bareButton,
  crewToken,
  fact,
  facts,
  largestCreature,
  mark,
  markerIcon,
  portrait,
} from "../pieces.js";
import { withTalk } from "../talk/sheet.js";
import { COLOURS, fittedTo, itemName, objectiveText, theRoom } from "../words.js";

/** @import {Frame} from "../frame.js" */
/** @import {Sheet} from "../sheets.js" */
/** @import {Character} from "../types.js" */

/** @param {Frame} frame */
export function crew(frame) {
  return frame.view.crew.map((_, seat) => crewCard(frame, seat));
}

/** @type {(frame: Frame, seat: number) => string} */
function roleOf({ view, almanac, seats }, seat) {
  const { role } = view.crew[seat];
  if (seat === view.intruder_player) return "the intruders";
  if (!role) return "Asleep";
  const { name } = almanac.roles[role];
  return seats[seat].player !== "human" && seats[seat].name.endsWith(name) ? "Bot" : name;
}

/** @type {(frame: Frame, seat: number) => [slug: string, text: string] | null} */
function stateOf({ view }, seat) {
  const { status, passed, pod } = view.crew[seat];
  const isPlaying = status === "awake" || seat === view.intruder_player;
  if (isPlaying && passed) return ["passed", "Passed"];
  if (status === "awake") return pod ? ["pod", "In a pod"] : null;
  return [status, { dead: "Dead", hibernating: "Hibernating", escaped: "Escaped" }[status]];
}

/**
 * Wounds and the like, each as a mark, a count if it has one, and its meaning.
 * @param {Character} it
 * @returns {{slug: string, count?: number, text: string}[]}
 */
export function conditions(it) {
  const light = it.light_wounds;
  const contamination = Object.values(it.contamination).reduce((a, b) => a + b, 0);
  const known = ["infected", "clean"].flatMap((kind) => {
    return it.contamination[kind] ? [`${it.contamination[kind]} known to be ${kind}`] : [];
  });
  const contaminated = [counted(contamination, "contamination card"), ...known].join(", ");
  const all = [
    light && {
      slug: "light-wound",
      count: light,
      text: `${counted(light, "light wound")}. The third makes a serious one.`,
    },
    contamination && { slug: "contamination", count: contamination, text: `${contaminated}.` },
    it.larva && { slug: "larva", text: "Carries a larva. Surgery or an Antidote removes it." },
    it.slimed && { slug: "slime", text: "Slimed: Silence counts as Danger." },
    it.signal && { slug: "signal", text: "Has sent the Signal." },
  ];
  return all.flatMap((found) => (found ? [found] : []));
}

/** @type {(frame: Frame, seat: number) => HTMLElement} */
function crewCard(frame, seat) {
  const { view, seats, almanac } = frame;
  const [it, { name }] = [view.crew[seat], seats[seat]];
  const isIntruding = seat === view.intruder_player;
  const [stateMark, state] = stateOf(frame, seat) ?? [];
  const cards = isIntruding ? view.intruder_cards : it.hand_size;
  const serious = it.wounds.length + it.dressed.length;
  const markers = it.status === "dead" ? [] : markersOn(almanac, it);
  /** @type {(slug: string, count?: number) => HTMLElement} */
  const reading = (slug, count) => html("span", { class: slug }, mark(slug), count);
  const button = bareButton(
    `crew-card ${it.status} ${view.asked.includes(seat) ? "acting" : ""}`,
    isIntruding ? largestCreature(almanac) : crewToken(frame, seat),
    html(
      "span.crew-name",
      html("b", `${seat + 1}`),
      html(
        "strong",
        seats[seat].player === "human" ? name : capitalised(name.replace(/^The /, "")),
      ),
      html("small", roleOf(frame, seat)),
      view.first_player === seat && mark("first-player"),
    ),
    html(
      "span.crew-marks",
      ((it.status === "awake" && view.turn > 0) || isIntruding) && reading("hand", cards),
      it.status !== "dead" && [
        ...(serious ? [reading("serious-wound", serious)] : []),
        ...conditions(it).map(({ slug, count }) => reading(slug, count)),
        ...markers.map(({ marker, count, isAlarming }) => {
          return html(
            "span.marker",
            { class: isAlarming && "alarming" },
            markerIcon(marker),
            count,
          );
        }),
      ],
      stateMark && html("span.crew-state", mark(stateMark), html("span", state)),
    ),
  );
  const label = [
    `Player ${seat + 1}, ${name}, ${roleOf(frame, seat)}`,
    counted(cards, "card"),
    serious && counted(serious, "serious wound"),
    ...markers.map(({ said }) => said),
    state,
  ];
  const sheet = () => withTalk(frame, seat, board(frame, seat));
  return frame.opens(button, label.filter(Boolean).join(", "), `crew ${seat}`, sheet);
}

/** @type {(frame: Frame, seat: number) => Sheet} */
function board(frame, seat) {
  const { view, almanac, seats, choices } = frame;
  const it = view.crew[seat];
  const target = `player ${seat + 1}`;
  /** @param {string[]} slugs */
  const named = (slugs) => joined(slugs.map((slug) => almanac.cards[slug].name));
  /** @type {(slug: string, more?: string) => HTMLElement} */
  const thing = (slug, more = "") => {
    const shown = COLOURS.includes(slug) ? mark(slug) : picture("items", slug);
    const ammo = almanac.items[slug]?.weapon ? `, with ${view.ammo[slug] ?? 0} ammo` : "";
    const fitted = fittedTo(frame, slug).map((name) => ` and the ${name}`);
    return fact(shown, itemName(frame, slug) + ammo + fitted.join("") + more);
  };
  /** @type {(slug: string, text: string) => HTMLElement} */
  const wound = (slug, text) =>
    fact(picture("wounds", slug), `${almanac.wounds[slug].name} wound${text}`);
  // An action for two is listed under the first of them.
  const plans = choices.aimedAt(target).filter(({ steps }) => {
    return (steps.find((step) => step.startsWith("player ")) ?? target) === target;
  });
  const trait = it.role && almanac.roles[it.role].trait;
  const objectives = it.kept ? [it.kept] : (it.objectives ?? []);
  return {
    title: `${seats[seat].name}, ${roleOf(frame, seat)}`,
    picture: crewToken(frame, seat),
    body: [
      planList(frame, plans, [target]),
      html(
        "div.dossier",
        { class: it.status },
        portrait(it.role),
        html("p", `Player ${seat + 1}. ${whereabouts(frame, seat)}`),
        it.role && html("p.aside", almanac.roles[it.role].text),
      ),
      facts(
        trait &&
          fact(
            picture("cards", trait),
            html("b", almanac.traits[trait].name),
            `: ${almanac.traits[trait].text}`,
          ),
        view.first_player === seat && fact(mark("first-player"), "Goes first this turn."),
        fact(
          mark("hand"),
          `${counted(it.hand_size, "card")} in hand`,
          it.hand?.length ? `: ${named(it.hand)}.` : ".",
        ),
        fact(mark("deck"), `${counted(it.deck_size, "card")} in the deck.`),
        fact(mark("discards"), `Discards: ${named(it.discards) || "none"}.`),
        it.wounds.map((slug) => wound(slug, `. ${almanac.wounds[slug].text}`)),
        it.dressed.map((slug) => wound(slug, ", dressed.")),
        conditions(it).map(({ slug, text }) => fact(mark(slug), text)),
        markersOn(almanac, it).map((reading) => markerFact(almanac, reading)),
        it.held.map((slug) => thing(slug, ", in hand")),
        (it.inventory ?? it.items).map((slug) => thing(slug)),
        it.quests.map((slug) => thing(slug, ", not yet active")),
        objectives.map((slug) => {
          const { name } = almanac.objectives[slug];
          return fact(picture("objectives", slug), `${name}: ${objectiveText(frame, slug)}`);
        }),
      ),
    ],
  };
}

/** @type {(frame: Frame, seat: number) => string} */
function whereabouts(frame, seat) {
  const { status, room, pod, death, death_turn: turn, passed } = frame.view.crew[seat];
  if (status === "dead") return `Died in turn ${turn}, ${frame.almanac.harms[death ?? ""]}.`;
  if (status === "escaped") return `Escaped in pod ${pod}.`;
  if (status === "hibernating") return "In hibernation.";
  const where = pod ? `Waits in pod ${pod}.` : `In ${theRoom(frame, room ?? 0)}.`;
  return room ? `${where}${passed ? " Has passed." : ""}` : "";
}
