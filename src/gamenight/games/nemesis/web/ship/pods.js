// The escape pods of the two Evacuation Sections.

import { html } from "/web/ui/dom.js";
import { joined } from "/web/ui/wording.js";
import { planList } from "../options.js";
import { bareButton, crewToken, fact, facts, mark } from "../pieces.js";
import { roomName } from "../words.js";
import { at } from "./geometry.js";

/** @import {Frame} from "../frame.js" */
/** @import {ShipLayout} from "./geometry.js" */

/** @type {(frame: Frame, plan: ShipLayout) => HTMLElement[]} */
export function bays(frame, plan) {
  return ["A", "B"].map((section, index) => {
    // The pods alternate between the sections, from the lowest.
    const pods = frame.view.berths.filter((_, berth) => berth % 2 === index);
    return html(
      "div.bay",
      { "data-section": section, style: at(plan.bays[index]) },
      html("span", `Section ${section}`),
      html("div", {}, ...pods.map((it) => podOnMap(frame, it, section))),
    );
  });
}

/** @type {(frame: Frame, pod: number, section: string) => HTMLElement} */
function podOnMap(frame, pod, section) {
  const { view, choices, seats } = frame;
  const key = `pod ${pod}`;
  const riders = view.crew.flatMap((it, seat) => (it.pod === pod ? [seat] : []));
  const lock = view.unlocked.includes(pod) ? "unlocked" : "locked";
  const state = view.launched.includes(pod) ? "launched" : lock;
  const button = bareButton(
    `pod ${state} ${choices.aimedAt(key).length ? "reachable" : ""}`,
    html("span", html("b", pod), state === "launched" ? "gone" : mark(lock)),
    html("span", riders.length ? riders.map((it) => crewToken(frame, it)) : mark("pod")),
  );
  button.dataset.piece = key;
  if (choices.has(key)) return frame.takes(button, choices.from(key).steps, { key });

  const room = frame.roomOf(`evacuation-${section.toLowerCase()}`);
  const where = room ? roomName(frame, room) : `Section ${section}, which is not found yet`;
  const states = {
    launched: "It has launched.",
    unlocked: "Unlocked. It seats two.",
    locked: "Locked. A key, Hatch Control, the first death or the self-destruct can unlock it.",
  };
  const aboard = joined(riders.map((it) => seats[it].name));
  return frame.opens(button, `Pod ${pod}, ${state}`, key, () => ({
    title: `Escape pod ${pod}`,
    picture: mark("pod"),
    body: [
      planList(frame, choices.aimedAt(key), [key]),
      facts(
        fact(mark(state === "launched" ? "escaped" : lock), states[state]),
        fact(mark("map"), `It is boarded from ${where}.`),
        aboard && fact(mark("crew"), `Aboard: ${aboard}.`),
      ),
    ],
  }));
}
