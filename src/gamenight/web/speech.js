// Saying things aloud. iOS drops speech, with no error, until the page has spoken inside a tap.

import { onActivation } from "./gestures.js";
import { settings } from "./settings.js";

export const canSpeak = "speechSynthesis" in window;

let isAllowed = false;
/** @type {string[]} what would be being said, had the browser allowed it */
let unheard = [];
/** What the tap that is under way has just had said. */
let caughtUp = "";
let wasNews = false;

/**
 * @param {string} text cuts short what is being said, unless that is news
 * @param {boolean} [isNews]
 */
export function speak(text, isNews = false) {
  if (!canSpeak || text === caughtUp) return;
  if (!wasNews) speechSynthesis.cancel();
  if (!isAllowed) unheard = [...(wasNews ? unheard : []), text];
  wasNews = isNews;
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
  // Even saying nothing lifts the ban.
  for (const text of unheard.length ? unheard : [""]) utter(text);
  // Whatever this tap leads to must wait its turn.
  wasNews = true;
  caughtUp = unheard.at(-1) ?? "";
  setTimeout(() => {
    caughtUp = "";
  });
});
