// The chat's tab in the bar, with its count of unread lines and a toast for each.

import { markRead } from "../chat/chat.js";
import { appendCapped, html } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { signal } from "../ui/sound.js";

/** @import {TableLayout} from "./layout.js" */
/** @import {Said} from "../types.js" */
/** @import {Chat} from "../chat/chat.js" */

const TOAST_MS = 5000;
const MOST_TOASTS = 3;

export class ChatTab {
  unread = 0;
  #badge = html("span.unread", { "aria-hidden": "true" });
  #toasts = html("ol.chat-toasts", { "aria-live": "polite" });
  /** @type {number | undefined} how many lines have been seen before */
  #heard;

  /**
   * @param {TableLayout} layout
   * @param {Chat} chat
   * @param {string} table
   */
  constructor(layout, chat, table) {
    this.panels = layout.panels;
    this.chat = chat;
    this.table = table;
    this.tab = this.panels.addChat(chat.element);
    this.tab.append(this.#badge);
    layout.main.append(this.#toasts);
  }

  /**
   * @param {Said[]} talk
   * @param {(said: Said) => boolean} isQuiet whether it was said on this device, or by a bot
   */
  show(talk, isQuiet) {
    const isOpen = this.panels.showing === "Chat";
    this.chat.show(talk);
    const news = talk.slice(this.#heard ?? talk.length);
    this.#heard = talk.length;
    // The board shows the phrasebook's lines itself. Nothing else says that one has pointed.
    const typed = news.filter((said) => !said.claim && !said.phrase);
    const noted = typed.filter((said) => said.point || !isQuiet(said));
    if (isOpen) this.#toasts.replaceChildren();
    else for (const said of noted) this.#toast(said);
    if (news.some((said) => said.kind !== "notice" && !isQuiet(said))) signal("said");
    if (isOpen && !document.hidden) markRead(this.table, talk.length);
    const fresh = talk.slice(settings.read[this.table] ?? 0);
    this.unread = fresh.filter((said) => !isQuiet(said)).length;
    this.#badge.textContent = this.unread > 99 ? "99+" : String(this.unread || "");
    this.tab.setAttribute("aria-label", this.unread ? `Chat, ${this.unread} unread` : "Chat");
  }

  /** @param {Said} said */
  #toast(said) {
    const note = this.chat.line(said);
    appendCapped(this.#toasts, note, MOST_TOASTS);
    setTimeout(() => note.remove(), TOAST_MS + Math.min(said.text.length, 100) * 40);
  }
}
