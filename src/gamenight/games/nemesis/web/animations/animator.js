// How each event is shown: on the ship, in a pop-up over it, or not at all.

import { html } from "/web/ui/dom.js";
import { animate, isInstant, pause, untilSkipped } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { sound } from "/web/ui/sound.js";
import { voice } from "../sounds/voices.js";
import { kindOf } from "../words.js";
import { LOOKS, POPUPS, packPopup } from "./popups.js";

/** @import {GameEvent} from "/web/types.js" */
/** @import {Frame} from "../frame.js" */
/** @import {Ship} from "../ship/ship.js" */
/** @import {Cry} from "../sounds/voices.js" */
/** @import {Popup} from "./popups.js" */

const MINOR = new Set([
  ...["pods", "objective", "draft", "draws", "drew", "reshuffles", "first-player", "pays"],
  ...["discards", "turns-up", "found", "kept", "kept-objective", "chooses-objective", "offered"],
  ...["token-added", "spends-ammo", "saw-event", "searches"],
  ...["rebuilds", "event-leaves", "event-returns", "no-token", "discards-shown", "deal", "rested"],
  ...["hindered", "rerolls", "shuffles", "draws-attacks", "first-intruder", "remains"],
]);

/** @param {GameEvent} event is minor if it is only logged, with no animation or pause */
export function isMinor({ kind, data }) {
  // The step into the room follows at once, and says the same.
  const isPlainMove = kind === "declares" && data.steps[0] === "move" && !data.in_combat;
  return isPlainMove || MINOR.has(kind);
}

/**
 * A secret look is never skipped: on a shared device, the cover may come straight after it.
 * @type {(event: GameEvent, seat: number | null) => boolean}
 */
export const isOwnLook = ({ kind, data }, seat) => data.seat === seat && kind in LOOKS;

/** @type {Record<string, "creak" | "shot" | "place" | "alarm" | "chomp" | undefined>} */
const SOUNDS = {
  enters: "place",
  noise: "creak",
  "noise-around": "creak",
  "door-closed": "place",
  "door-destroyed": "chomp",
  shoots: "shot",
  fire: "alarm",
  countdown: "alarm",
};

/** @type {Record<string, Cry | undefined>} */
const CRIES = { appears: "call", attacks: "strike", "intruder-dies": "death" };

export class Animator {
  element = html("div.popup-layer", { "aria-hidden": "true" });

  /** @param {Ship} ship */
  constructor(ship) {
    this.ship = ship;
  }

  /**
   * @param {Frame} frame with the event already drawn
   * @param {GameEvent} event
   * @param {boolean} isSecretLook at instant speed, its pop-up waits for a tap
   */
  async play(frame, event, isSecretLook) {
    const { kind, data } = event;
    if (frame.almanac.minor_events.includes(kind)) return;
    const noise = SOUNDS[kind];
    if (noise) sound(noise);
    const cry = CRIES[kind];
    if (cry) {
      const species = kindOf(data.intruder);
      sound(voice(species, frame.almanac.kinds[species].size, cry));
    }
    this.ship.look(
      data.room ?? frame.view.lairs[data.intruder] ?? frame.view.crew[data.seat]?.room,
    );
    const popup = POPUPS[kind]?.(frame, data) ?? packPopup(frame, event);
    // Nobody needs time to read what they have just chosen.
    const isOwn = data.seat === frame.view.seat && ["declares", "passes", "enters"].includes(kind);
    await Promise.all([this.#onTheShip(event), !popup && !isOwn && pause(650)]);
    if (popup) await this.#popUp(popup, isSecretLook);
  }

  /** @param {GameEvent} event */
  #onTheShip({ kind, data }) {
    const { ship } = this;
    if (kind === "enters") return ship.travel(`seat ${data.seat}`, data.start, data.room);
    if (kind === "intruder-moves") return ship.travel(data.intruder, data.start, data.room);
    if (kind === "explores") return ship.lightUp(data.room);
    if (kind === "noise-around") return ship.pulse(...data.corridors);
    if (data.corridor) return ship.pulse(data.corridor);
    if (["appears", "injured", "attacks"].includes(kind)) return ship.pulse(data.intruder);
    if (["fire", "malfunction", "danger"].includes(kind)) return ship.pulse(`room ${data.room}`);
    if (["light-wound", "contaminated"].includes(kind)) return ship.pulse(`seat ${data.seat}`);
    return data.pod && ship.pulse(`pod ${data.pod}`);
  }

  /**
   * @param {Popup} popup
   * @param {boolean} isSecretLook
   */
  async #popUp({ title, shown, ms, tone, sound: noise }, isSecretLook) {
    const spread = html("div.spread", shown);
    const box = html("div", { class: `popup ${tone ?? ""}` }, html("h2", title), spread);
    const waits = isSecretLook && isInstant();
    if (waits) box.append(html("p.go-on", "It is in your notebook. Tap to go on."));
    this.element.replaceChildren(box);
    this.element.dataset.tone = tone ?? "";
    if (noise) sound(noise);
    const spin = { rotate: ["-540deg", "0deg"], scale: [0.4, 1] };
    const entrance = tone === "slight" ? spin : { rotate: ["y 90deg", "y 0deg"] };
    const things = /** @type {HTMLElement[]} */ ([...spread.children]);
    // They turn up one by one.
    for (const it of things) it.style.visibility = "hidden";
    for (const it of things) {
      it.style.visibility = "";
      await animate(it, it.matches(".scene") ? { opacity: [0, 1] } : entrance, 380, "ease-out");
      await pause(things.length > 2 ? 350 : 0);
    }
    await (waits ? untilSkipped() : pause(ms - 380));
    render(this.element);
    delete this.element.dataset.tone;
  }
}
