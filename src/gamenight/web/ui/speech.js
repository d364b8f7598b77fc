// Saying things aloud. iOS drops speech, with no error, until the page has spoken inside a tap.

import { onActivation } from "./gestures.js";
import { settings } from "./settings.js";

export const canSpeak = "speechSynthesis" in window;

let isAllowed = false;
/** @type {string[]} what the browser has not yet allowed to be spoken */
let unheard = [];
/** The text that the current tap has just spoken, so that it is not said twice. */
let caughtUp = "";
let wasAnnouncement = false;

/**
 * @param {string} text cuts short what is being said, unless that is an announcement
 * @param {boolean} [isAnnouncement]
 */
export function speak(text, isAnnouncement = false) {
  if (!canSpeak || text === caughtUp) return;
  if (!wasAnnouncement) speechSynthesis.cancel();
  if (!isAllowed) unheard = [...(wasAnnouncement ? unheard : []), text];
  wasAnnouncement = isAnnouncement;
  utter(text);
}

/** @param {string} text */
function utter(text) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: "en" });
  utterance.addEventListener("start", () => {
    isAllowed = true;
  });
  speechSynthesis.speak(utterance);
}

onActivation(() => {
  if (!canSpeak || isAllowed || !settings.speak) return;
  isAllowed = true;
  if (speechSynthesis.speaking) return;
  // Even an empty utterance makes the browser allow speech.
  for (const text of unheard.length ? unheard : [""]) utter(text);
  // Whatever this tap leads to must wait its turn.
  wasAnnouncement = true;
  caughtUp = unheard.at(-1) ?? "";
  setTimeout(() => {
    caughtUp = "";
  });
});
