// The chat's tab in the bar, with its count of unread lines and a passing note for each.

import { html } from "../dom.js";
import { change, settings } from "../settings.js";
import { signal } from "../sound.js";

/** @import {Surround} from "../table/surround.js" */
/** @import {Said} from "../types.js" */
/** @import {Chat} from "./chat.js" */

const NOTE_MS = 5000;
const MOST_NOTES = 3;
const TABLES_REMEMBERED = 50;

export class ChatTab {
  unread = 0;
  #badge = html("span", { class: "unread", "aria-hidden": "true" });
  #notes = html("ol", { class: "overheard", "aria-live": "polite" });
  /** @type {number | undefined} how much of the talk is no longer news */
  #heard;

  /**
   * @param {Surround} surround
   * @param {Chat} chat
   * @param {string} table
   */
  constructor(surround, chat, table) {
    this.panels = surround.panels;
    this.chat = chat;
    this.table = table;
    this.tab = this.panels.addChat(chat.element);
    this.tab.append(this.#badge);
    surround.main.append(this.#notes);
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
    // One's own claim is shown too: nothing else says that it was made.
    const noted = news.filter((said) => said.about || !isQuiet(said));
    if (isOpen) this.#notes.replaceChildren();
    else for (const said of noted) this.#note(said);
    if (news.some((said) => said.kind !== "notice" && !isQuiet(said))) signal("said");
    if (isOpen && !document.hidden) markRead(this.table, talk.length);
    const fresh = talk.slice(settings.read[this.table] ?? 0);
    this.unread = fresh.filter((said) => !isQuiet(said)).length;
    this.#badge.textContent = this.unread > 99 ? "99+" : String(this.unread || "");
    this.tab.setAttribute("aria-label", this.unread ? `Chat, ${this.unread} unread` : "Chat");
  }

  /** @param {Said} said */
  #note(said) {
    const note = this.chat.line(said);
    this.#notes.append(note);
    if (this.#notes.childElementCount > MOST_NOTES) this.#notes.firstElementChild?.remove();
    setTimeout(() => note.remove(), NOTE_MS + Math.min(said.text.length, 100) * 40);
  }
}

/**
 * @param {string} table
 * @param {number} count how many of its lines have been seen
 */
export function markRead(table, count) {
  const { [table]: before = 0, ...others } = settings.read;
  if (count === before) return;
  const recent = Object.entries(others).slice(1 - TABLES_REMEMBERED);
  change({ read: Object.fromEntries([...recent, [table, count]]) });
}
