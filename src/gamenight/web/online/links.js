// The links of a table, each on a card of its own.

import { html } from "../dom.js";
import { modal } from "../modal.js";
import { button } from "../widgets.js";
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
    const about = "It plays this seat on any device, so keep it to yourself.";
    const link = sharing("Private link", async () => `${(await place.links()).url}#${feed.token}`);
    modal(`Private link for ${seats[seat ?? 0].name}`, html("p", {}, about), link);
  };
  return button("phone", "Private link", { onclick });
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
