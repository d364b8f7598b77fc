// The page that reviews a finished game.

import { ReviewScreen } from "../review/review.js";
import { openReplay } from "./replay.js";

/** @param {string} id */
export async function reviewPage(id) {
  const { playback, controls, mine } = await openReplay(id, "Review");
  new ReviewScreen(playback, controls, mine);
  playback.goTo(playback.last);
}
