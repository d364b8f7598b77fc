// The lobby: inviting friends, taking seats, and starting.

import { Chat, markRead } from "../chat/chat.js";
import { nameOf } from "../client/games.js";
import { isPerson } from "../client/table-client.js";
import { foldedDifferences } from "../house-rules/differences.js";
import { Banners } from "../seats/banners.js";
import { IdleTimer } from "../seats/idle-timer.js";
import { invitationLink, privateLinkButton, watchLinkButton } from "../seats/links.js";
import { botLabel, seatRow } from "../seats/rows.js";
import { html } from "../ui/dom.js";
import { closeModals, confirmed } from "../ui/modal.js";
import { render } from "../ui/render.js";
import { change, settings } from "../ui/settings.js";
import { signal } from "../ui/sound.js";
import {
  button,
  dropdown,
  ErrorLine,
  gameBox,
  iconButton,
  nameField,
  offlineNotice,
  siteHeader,
} from "../ui/widgets.js";
import { capitalised, worded } from "../ui/wording.js";

/** @import {Game, Seat} from "../types.js" */
/** @import {SeatRequests} from "../seats/requests.js" */
/** @import {Feed} from "../client/feed.js" */
/** @import {TableClient} from "../client/table-client.js" */

// How long only the host may start: if they are away, and if they are present but idle.
const HOST_AWAY_MS = 30_000;
const HOST_IDLE_MS = 300_000;

/**
 * Shows the lobby for as long as there is a reason to.
 * @param {TableClient} client
 * @param {SeatRequests} requests
 * @param {string} [invitation]
 */
export async function waitInLobby(client, requests, invitation) {
  // A table that was made through the API can be under way with a seat still open.
  const canJoin = () =>
    invitation && client.isWatching && client.payload.seats.some((it) => it.open);
  const isOver = () => client.feeds.every((feed) => feed.payload.started) && !canJoin();
  if (isOver()) return;
  const lobby = new Lobby(client, requests, invitation || client.access.invitation?.code);
  document.title = `Lobby · ${client.game.title} · gamenight`;
  document.body.replaceChildren(siteHeader(), lobby.element);
  const listening = new AbortController();
  await new Promise((done) => {
    client.addEventListener("change", () => (isOver() ? done(null) : lobby.draw()), listening);
  });
  listening.abort();
  lobby.close();
  // A seat may have been claimed at the last moment, or in another tab.
  await lobby.pending;
  if (!client.linked) await client.refresh();
  closeModals();
  if (!client.access.host) signal("turn");
}

class Lobby {
  /** @type {Promise<unknown>} requests go one by one, so that a start never overtakes a name */
  pending = Promise.resolve();
  #rows = html("ul.roster");
  #name = nameField({ "aria-label": "Your name", placeholder: "Your name", value: settings.name });
  #join = html("form.field-and-button");
  #news = html("p", { role: "status" });
  #offline = html("p.offline", { role: "alert" });
  #errorLine = new ErrorLine();
  #seated = 0;
  #wait = new IdleTimer(() => this.draw());

  /**
   * @param {TableClient} client
   * @param {SeatRequests} requests
   * @param {string} [invitation]
   */
  constructor(client, requests, invitation) {
    const { game } = client;
    this.requests = requests;
    this.client = client;
    this.invitation = invitation;
    const { host } = client.access;
    this.chat = new Chat(
      game,
      () => client.payload.seats,
      (text) => client.feeds[0].post("talk", { text }),
    );
    const sit = button("play", "Take a seat", { class: "primary", type: "submit" });
    this.#join.append(this.#name, sit);
    this.#join.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#claim();
    });
    const onclick = () => this.#do(() => client.post("start"));
    const start = host && button("play", "Start the game", { class: "primary", onclick });
    this.startAnyway = button("play", "Start without the host", { onclick });
    this.ask = requests.button();
    this.banners = new Banners(requests, (text) => render(this.#errorLine.element, text));
    const invite = client.access.invitation && [
      html("h2", "Invite your friends"),
      invitationLink(client),
    ];
    const box = gameBox(game, invite ?? html("p", game.blurb));
    const seats = html(
      "div.lobby-seats",
      html("h2", "Who is playing?"),
      this.#offline,
      this.banners.element,
      this.#join,
      this.#rows,
      this.#errorLine.element,
      this.#news,
      html("div.buttons", start, this.startAnyway, this.ask, watchLinkButton(client)),
      terms(game, client.payload.options),
      foldedDifferences(game.differences),
      html("h2", "Chat"),
      this.chat.element,
    );
    this.element = html("main.site-page.setup.lobby", { class: invite && "hosted" }, box, seats);
    this.draw();
  }

  close() {
    this.#wait.stop();
    this.banners.close();
  }

  draw() {
    const { client } = this;
    const { seats, seat } = client.payload;
    const open = seats.filter((it) => it.open).length;
    render(this.#offline, offlineNotice(client.isConnected));
    this.#join.hidden = !(this.invitation && open && client.isWatching);
    const isHostAway = client.presence?.host === false;
    this.#wait.at(isHostAway || seats, isHostAway ? HOST_AWAY_MS : HOST_IDLE_MS);
    this.startAnyway.hidden = client.isWatching || client.access.host || !this.#wait.isLong;
    // With an invitation, an open seat needs no asking.
    const wanted = this.requests.available.filter((n) => !(this.invitation && seats[n].open));
    this.ask.hidden = !client.isWatching || client.access.host || !wanted.length;
    const rows = seats.map((it, n) => this.#row(it, n));
    render(this.#rows, rows);
    render(this.#news, this.#status(open));
    this.chat.speakAs(seat === null ? null : seats[seat].name);
    this.chat.show(client.feeds[0].talk);
    if (!document.hidden) markRead(client.id, client.feeds[0].talk.length);
    const seated = seats.filter(isPerson).length;
    if (this.#seated && seated > this.#seated) signal("said");
    this.#seated = seated;
  }

  /** @param {number} open the number of open seats */
  #status(open) {
    const { access, isWatching, presence } = this.client;
    if (access.host && !open) return "Every seat is taken.";
    if (access.host)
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
    const { client } = this;
    const feed = client.feedOf(n);
    if (feed) return this.#ownRow(seat, n, feed);
    const sit = button("plus", client.isWatching ? "Sit here" : "Add a player here", {
      onclick: () => this.#claim(n),
    });
    const hosting =
      client.access.host && (isPerson(seat) ? this.#remover(seat, n) : this.#chooser(seat, n));
    return seatRow(client, n, {
      controls: [seat.open && Boolean(this.invitation) && sit, hosting],
    });
  }

  /**
   * @param {Seat} seat
   * @param {number} n
   * @param {Feed} feed
   */
  #ownRow(seat, n, feed) {
    const { client } = this;
    /** @param {{currentTarget: HTMLInputElement}} event */
    const onchange = ({ currentTarget: name }) => {
      name.value = name.value.trim() || feed.payload.seats[n].name;
      if (client.feeds.length === 1) change({ name: name.value });
      const typed = name.value;
      this.#do(async () => {
        await feed.post("name", { name: typed });
        // A name that somebody else has is given a number.
        if (name.value === typed) name.value = feed.payload.seats[n].name;
      });
    };
    const name = nameField({ "aria-label": "Name", value: seat.name, onchange });
    const leave = iconButton("close", "Leave this seat", {
      onclick: () => this.#do(() => client.release(feed, "leave", {}, "")),
    });
    const controls = [privateLinkButton(client, feed), leave];
    return seatRow(client, n, { name, controls });
  }

  /** @type {(seat: Seat, n: number) => HTMLElement} */
  #chooser(seat, n) {
    const chosen = seat.open ? "open" : seat.player;
    const bots = this.client.game.bots.map(({ name }) => [name, botLabel(name)]);
    const kinds = [["open", "For a friend"], ...bots];
    return dropdown("Played by", kinds, chosen, async (kind, select) => {
      if (!(await this.#reseat(n, kind))) select.value = chosen;
    });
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
    return this.#do(() => this.client.post(`seats/${n}`, { player }));
  }

  /** @param {number} [seat] by default, the first that is open */
  #claim(seat) {
    const { client, invitation } = this;
    const isFirst = client.isWatching;
    const name = isFirst ? this.#name.value.trim() : "";
    if (name) change({ name });
    this.#do(async () => {
      // A second press of the same button is not a second player.
      if (isFirst && !client.isWatching) return;
      // An open seat has no name of its own, since a bot may get it.
      const { seats } = client.payload;
      const pawn = (seats[seat ?? -1] ?? seats.find((it) => it.open))?.pawn ?? "";
      const called = name || nameOf(client.game, pawn);
      const claimed = await client.post("claims", { invitation, name: called, seat });
      await client.refresh();
      const row = this.#rows.children[claimed.seat];
      if (name) row.querySelector("button")?.focus();
      else row.querySelector("input")?.select();
    });
  }

  /** @param {() => Promise<unknown>} task */
  #do(task) {
    const done = this.pending.then(() => this.#errorLine.watch(task));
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
  return told.length > 0 && html("small", told.join(" · "));
}

/**
 * The options to list: every named choice, and any other that differs from its default.
 * @param {Game} game
 * @param {Record<string, unknown>} options
 */
function plainTerms(game, options) {
  return game.options.flatMap(({ name, default: usual, choices }) => {
    const value = options[name];
    const isKind = choices && typeof value === "string";
    if (name === "players" || (!isKind && String(value) === String(usual))) return [];
    return [`${capitalised(name.replaceAll("_", " "))}: ${worded(value)}`];
  });
}
