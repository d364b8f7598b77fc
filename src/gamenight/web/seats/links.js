// The links of a table, each on a card of its own.

import { html } from "../ui/dom.js";
import { confirmed, modal } from "../ui/modal.js";
import { button, messageOf } from "../ui/widgets.js";
import { sharing } from "./sharing.js";

/** @import {Feed} from "../client/feed.js" */
/** @import {TableClient} from "../client/table-client.js" */

/**
 * The link itself is in the page only while its card is open.
 * @param {TableClient} client
 * @param {Feed} feed
 */
export function privateLinkButton(client, feed) {
  const onclick = () => {
    const { seats, seat } = feed.payload;
    const { name } = seats[seat ?? 0];
    const about = "It plays this seat on any device, so keep it to yourself.";
    const link = sharing("Private link", async () => `${(await client.links()).url}#${feed.token}`);
    /** @type {(task: (client: TableClient, feed: Feed, name: string) => Promise<void>) => () => void} */
    const instead = (task) => () => {
      card.close();
      task(client, feed, name).catch((error) => client.tell(messageOf(error)));
    };
    const undoing = html(
      "div.link-tools",
      button("close", "Withdraw all links", { onclick: instead(withdraw) }),
      button("bin", "Forget on this device", { onclick: instead(forget) }),
    );
    const card = modal(`Private link for ${name}`, html("p", about), link, undoing);
  };
  return button("phone", "Private link", { onclick });
}

/** @type {(client: TableClient, feed: Feed, name: string) => Promise<void>} */
async function withdraw(client, feed, name) {
  const consequence = `Every link to ${name}’s seat stops working, and every other device loses the seat. This device keeps it, and gets a new link.`;
  if (!(await confirmed("Withdraw all links?", consequence, "close", "Withdraw"))) return;
  await client.release(feed, "withdraw", {}, "The links are withdrawn.");
}

/** @type {(client: TableClient, feed: Feed, name: string) => Promise<void>} */
async function forget(client, feed, name) {
  const consequence = `This device loses ${name}’s seat, and the link that it showed stops working. Other devices keep the seat. With no other, you would have to ask the table for it.`;
  if (!(await confirmed("Forget this seat here?", consequence, "bin", "Forget"))) return;
  const { seat } = feed.payload;
  await client.release(feed, "forget", { seat }, "This device has forgotten the seat.");
}

/** @param {TableClient} client */
export function watchLinkButton(client) {
  const onclick = () => {
    const about = "Whoever opens it sees the table and its chat, but nobody’s secrets.";
    const link = sharing("Link to watch", async () => (await client.links()).url);
    modal("Link to watch", html("p", about), link);
  };
  return button("eye", "Link to watch", { onclick });
}

/** @param {TableClient} client a host's */
export function invitationLink(client) {
  return sharing("Invitation link", async () => (await client.links()).invitation?.url ?? "");
}
