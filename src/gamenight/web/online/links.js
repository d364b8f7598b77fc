// The links of a table, each on a card of its own.

import { html } from "../dom.js";
import { confirmed, modal } from "../modal.js";
import { button, messageOf } from "../widgets.js";
import { sharing } from "./sharing.js";

/** @import {Feed} from "./feed.js" */
/** @import {Place} from "./place.js" */

/**
 * The link itself is in the page only while its card is open.
 * @param {Place} place
 * @param {Feed} feed
 */
export function privateLinkButton(place, feed) {
  const onclick = () => {
    const { seats, seat } = feed.payload;
    const { name } = seats[seat ?? 0];
    const about = "It plays this seat on any device, so keep it to yourself.";
    const link = sharing("Private link", async () => `${(await place.links()).url}#${feed.token}`);
    /** @type {(task: (place: Place, feed: Feed, name: string) => Promise<void>) => () => void} */
    const instead = (task) => () => {
      card.close();
      task(place, feed, name).catch((error) => place.tell(messageOf(error)));
    };
    const undoing = html(
      "div",
      { class: "link-tools" },
      button("close", "Withdraw all links", { onclick: instead(withdraw) }),
      button("bin", "Forget on this device", { onclick: instead(forget) }),
    );
    const card = modal(`Private link for ${name}`, html("p", {}, about), link, undoing);
  };
  return button("phone", "Private link", { onclick });
}

/** @type {(place: Place, feed: Feed, name: string) => Promise<void>} */
async function withdraw(place, feed, name) {
  const consequence = `Every link to ${name}’s seat stops working, and every other device loses the seat. This device keeps it, and gets a new link.`;
  if (!(await confirmed("Withdraw all links?", consequence, "close", "Withdraw"))) return;
  await place.release(feed, "withdraw", {}, "The links are withdrawn.");
}

/** @type {(place: Place, feed: Feed, name: string) => Promise<void>} */
async function forget(place, feed, name) {
  const consequence = `This device loses ${name}’s seat, and the link that it showed stops working. Other devices keep the seat. With no other, you would have to ask the table for it.`;
  if (!(await confirmed("Forget this seat here?", consequence, "bin", "Forget"))) return;
  const { seat } = feed.payload;
  await place.release(feed, "forget", { seat }, "This device has forgotten the seat.");
}

/** @param {Place} place */
export function watchLinkButton(place) {
  const onclick = () => {
    const about = "Whoever opens it sees the table and its chat, but nobody’s secrets.";
    const link = sharing("Link to watch", async () => (await place.links()).url);
    modal("Link to watch", html("p", {}, about), link);
  };
  return button("eye", "Link to watch", { onclick });
}

/** @param {Place} place a host's */
export function invitationLink(place) {
  return sharing("Invitation link", async () => (await place.links()).invitation?.url ?? "");
}
