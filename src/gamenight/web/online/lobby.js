// The lobby: inviting friends, taking seats, and starting.

import { fill, html, Rows } from "../dom.js";
import { nameOf } from "../games.js";
import { foldedAway } from "../house-rules/differences.js";
import { closeModals, confirmed } from "../modal.js";
import { change, settings } from "../settings.js";
import { signal } from "../sound.js";
import { button, iconButton, masthead, nameField, offlineNotice, Trouble } from "../widgets.js";
import { capitalised } from "../wording.js";
import { Banners } from "./banners.js";
import { Chat } from "./chat.js";
import { markRead } from "./chat-tab.js";
import { invitationLink, privateLinkButton, watchLinkButton } from "./links.js";
import { botLabel, seatRow, statusOf } from "./seats.js";
import { Wait } from "./wait.js";

/** @import {Game, LaidGame, Seat} from "../types.js" */
/** @import {Asking} from "./asking.js" */
/** @import {Feed} from "./feed.js" */
/** @import {Place} from "./place.js" */

// How long the server keeps the start for a host who is away, and for one who does nothing.
const HOST_AWAY_MS = 30_000;
const HOST_IDLE_MS = 300_000;

/**
 * Shows the lobby for as long as there is a reason to.
 * @param {LaidGame} game
 * @param {Place} place
 * @param {Asking} asking
 * @param {string} [invitation]
 */
export async function waitInLobby(game, place, asking, invitation) {
  // A table that was made through the API can be under way with a seat still open.
  const canJoin = () => invitation && place.isWatching && place.payload.seats.some((it) => it.open);
  const isOver = () => place.feeds.every((feed) => feed.payload.started) && !canJoin();
  if (isOver()) return;
  const lobby = new Lobby(game, place, asking, invitation || place.holdings.invitation?.code);
  document.title = `Lobby · ${game.title} · gamenight`;
  document.body.replaceChildren(masthead(), lobby.element);
  const listening = new AbortController();
  await new Promise((done) => {
    place.addEventListener("change", () => (isOver() ? done(null) : lobby.draw()), listening);
  });
  listening.abort();
  lobby.close();
  // A seat may have been claimed at the last moment, or in another tab.
  await lobby.pending;
  if (!place.linked) await place.refresh();
  closeModals();
  if (!place.holdings.host) signal("turn");
}

class Lobby {
  /** @type {Promise<unknown>} requests go one by one, so that a start never overtakes a name */
  pending = Promise.resolve();
  #rows = new Rows(html("ul", { class: "roster" }));
  #name = nameField({ "aria-label": "Your name", placeholder: "Your name", value: settings.name });
  #join = html("form", { class: "field-and-button" });
  #news = html("p", { role: "status" });
  #offline = offlineNotice();
  #trouble = new Trouble();
  #seated = 0;
  #wait = new Wait(() => this.draw());

  /**
   * @param {LaidGame} game
   * @param {Place} place
   * @param {Asking} asking
   * @param {string} [invitation]
   */
  constructor(game, place, asking, invitation) {
    this.asking = asking;
    this.game = game;
    this.place = place;
    this.invitation = invitation;
    const { host } = place.holdings;
    this.chat = new Chat(
      game,
      () => place.payload.seats,
      (text) => place.feeds[0].post("talk", { text }),
    );
    fill(
      this.#join,
      this.#name,
      button("play", "Take a seat", { class: "primary", type: "submit" }),
    );
    this.#join.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#claim();
    });
    const onclick = () => this.#do(() => place.post("start"));
    const start = host && button("play", "Start the game", { class: "primary", onclick });
    this.startAnyway = button("play", "Start without the host", { onclick });
    this.ask = asking.button();
    this.banners = new Banners(place, asking, (text) => fill(this.#trouble.element, text));
    const invite = place.holdings.invitation && [
      html("h2", {}, "Invite your friends"),
      invitationLink(place),
    ];
    const box = html(
      "div",
      { class: "box" },
      html("div", { class: "box-art", "aria-hidden": "true" }, game.module.cover()),
      html("h1", {}, game.title),
      invite ?? html("p", {}, game.blurb),
    );
    const seats = html(
      "div",
      { class: "gathering" },
      html("h2", {}, "Who is playing?"),
      this.#offline.element,
      this.banners.element,
      this.#join,
      this.#rows.element,
      this.#trouble.element,
      this.#news,
      html("div", { class: "buttons" }, start, this.startAnyway, this.ask, watchLinkButton(place)),
      terms(game, place.payload.options),
      foldedAway(game.differences),
      html("h2", {}, "Chat"),
      this.chat.element,
    );
    this.element = html(
      "main",
      { class: `foyer setup lobby ${invite ? "hosted" : ""}` },
      box,
      seats,
    );
    this.draw();
  }

  close() {
    this.#wait.stop();
    this.banners.close();
  }

  draw() {
    const { place } = this;
    const { seats, seat } = place.payload;
    const open = seats.filter((it) => it.open).length;
    this.#offline.show(place.isConnected);
    this.#join.hidden = !(this.invitation && open && place.isWatching);
    const isHostAway = place.presence?.host === false;
    this.#wait.at(isHostAway || seats, isHostAway ? HOST_AWAY_MS : HOST_IDLE_MS);
    this.startAnyway.hidden = place.isWatching || place.holdings.host || !this.#wait.isLong;
    // With an invitation, an open seat needs no asking.
    const wanted = this.asking.available.filter((n) => !(this.invitation && seats[n].open));
    this.ask.hidden = !place.isWatching || place.holdings.host || !wanted.length;
    this.#rows.show(seats, (it, n) => {
      // This device's own rows stay as they are, since a name may be half typed.
      const key = place.feedOf(n)?.token ?? [it, statusOf(place, n), place.isWatching];
      return { key, draw: () => this.#row(it, n) };
    });
    const news = this.#standing(open);
    if (news !== this.#news.textContent) this.#news.textContent = news;
    this.chat.speakAs(seat === null ? null : seats[seat].name);
    this.chat.show(place.feeds[0].talk);
    if (!document.hidden) markRead(place.id, place.feeds[0].talk.length);
    const seated = seats.filter((it) => it.player === "human" && !it.open).length;
    if (this.#seated && seated > this.#seated) signal("said");
    this.#seated = seated;
  }

  /** @param {number} open how many seats are */
  #standing(open) {
    const { holdings, isWatching, presence } = this.place;
    if (holdings.host && !open) return "Every seat is taken.";
    if (holdings.host)
      return `If you start now, ${open > 1 ? "bots take the open seats" : "a bot takes the open seat"}.`;
    if (!isWatching && presence?.host === false) {
      const soon = this.#wait.isLong ? "" : " After half a minute, you can start without them.";
      return `You are in. The host is away.${soon}`;
    }
    if (!isWatching) return "You are in. The game begins when the host starts it.";
    if (!open) return "Every seat is taken. You can stay and watch.";
    return this.invitation ? "" : "You are watching.";
  }

  /**
   * @param {Seat} seat
   * @param {number} n
   */
  #row(seat, n) {
    const { game, place } = this;
    const feed = place.feedOf(n);
    if (feed) return this.#ownRow(seat, n, feed);
    const sit = button("plus", place.isWatching ? "Sit here" : "Add a player here", {
      onclick: () => this.#claim(n),
    });
    const isTaken = seat.player === "human" && !seat.open;
    const hosting =
      place.holdings.host && (isTaken ? this.#remover(seat, n) : this.#chooser(seat, n));
    return seatRow(game, place, n, {
      controls: [seat.open && Boolean(this.invitation) && sit, hosting],
    });
  }

  /**
   * @param {Seat} seat
   * @param {number} n
   * @param {Feed} feed
   */
  #ownRow(seat, n, feed) {
    const { place } = this;
    const name = nameField({ "aria-label": "Name", value: seat.name });
    name.addEventListener("change", () => {
      name.value = name.value.trim() || feed.payload.seats[n].name;
      if (place.feeds.length === 1) change({ name: name.value });
      const typed = name.value;
      this.#do(async () => {
        await feed.post("name", { name: typed });
        // A name that somebody else has is given a number.
        if (name.value === typed) name.value = feed.payload.seats[n].name;
      });
    });
    const leave = iconButton("close", "Leave this seat", {
      onclick: () =>
        this.#do(() => place.release(feed, "leave", { name: nameOf(this.game, seat.pawn) }, "")),
    });
    const controls = [privateLinkButton(place, feed), leave];
    return seatRow(this.game, place, n, { name, controls });
  }

  /** @type {(seat: Seat, n: number) => HTMLElement} */
  #chooser(seat, n) {
    const chosen = seat.open ? "open" : seat.player;
    const kinds = ["open", ...this.game.bots.map((bot) => bot.name)].map((value) => {
      const text = value === "open" ? "For a friend" : botLabel(value);
      return html("option", { value, selected: value === chosen }, text);
    });
    const select = html("select", { id: `player-${n}`, "aria-label": "Played by" }, kinds);
    select.addEventListener("change", async () => {
      if (!(await this.#reseat(n, select.value))) select.value = chosen;
    });
    return select;
  }

  /** @type {(seat: Seat, n: number) => HTMLElement} */
  #remover({ name }, n) {
    const onclick = async () => {
      const consequence = "Their seat will be open again.";
      if (await confirmed(`Remove ${name}?`, consequence, "close", "Remove"))
        this.#reseat(n, "open");
    };
    return iconButton("close", `Remove ${name}`, { onclick });
  }

  /** @type {(n: number, player: string) => Promise<boolean>} */
  #reseat(n, player) {
    const name = nameOf(this.game, this.place.payload.seats[n].pawn);
    return this.#do(() => this.place.post(`seats/${n}`, { player, name }));
  }

  /** @param {number} [seat] by default, the first that is open */
  #claim(seat) {
    const { place, invitation } = this;
    const isFirst = place.isWatching;
    const name = isFirst ? this.#name.value.trim() : "";
    if (name) change({ name });
    this.#do(async () => {
      // A second press of the same button is not a second player.
      if (isFirst && !place.isWatching) return;
      const claimed = await place.post("claims", { invitation, name, seat });
      await place.refresh();
      const row = this.#rows.element.children[claimed.seat];
      if (name) row.querySelector("button")?.focus();
      else row.querySelector("input")?.select();
    });
  }

  /** @param {() => Promise<unknown>} task */
  #do(task) {
    const done = this.pending.then(() => this.#trouble.watch(task));
    this.pending = done;
    return done;
  }
}

/**
 * What the guests are agreeing to.
 * @param {Game} game
 * @param {Record<string, unknown>} options
 */
function terms(game, options) {
  const told = game.module.terms?.(options) ?? plainTerms(game, options);
  return told.length > 0 && html("small", {}, told.join(" · "));
}

/**
 * Each choice of a kind, and whatever else is not the default.
 * @param {Game} game
 * @param {Record<string, unknown>} options
 */
function plainTerms(game, options) {
  return game.options.flatMap(({ name, default: usual, choices }) => {
    const value = options[name];
    const isKind = choices && typeof value === "string";
    if (name === "players" || (!isKind && String(value) === String(usual))) return [];
    const worded = { true: "yes", false: "no" }[String(value)] ?? [value].flat().join(", ");
    return [`${capitalised(name.replaceAll("_", " "))}: ${worded}`];
  });
}
