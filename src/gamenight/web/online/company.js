// The other people at a table in play: talking to them, waiting for them, and playing them again.

import { request } from "../api.js";
import { goTo } from "../device.js";
import { fill, html, Rows } from "../dom.js";
import { icon } from "../icons.js";
import { confirmed } from "../modal.js";
import { signal } from "../sound.js";
import { hintSwitch } from "../table/hint.js";
import { button, messageOf } from "../widgets.js";
import { joined } from "../wording.js";
import { Banners } from "./banners.js";
import { Chat } from "./chat.js";
import { ChatTab } from "./chat-tab.js";
import { handOver, Players } from "./players.js";
import { audience, face, statusOf } from "./seats.js";
import { Wait } from "./wait.js";

/** @import {Director} from "../table/director.js" */
/** @import {IconName} from "../icons.js" */
/** @import {Commands, Screen} from "../table/screen.js" */
/** @import {Game, Said} from "../types.js" */
/** @import {Asking} from "./asking.js" */
/** @import {Place} from "./place.js" */

const NEEDS_US = ["asking", "rolling", "covered"];
// How long the server lets the game wait for a player who is connected.
const PATIENCE_MS = 120_000;

export class Company {
  #faces = new Rows(html("span", { class: "attendances" }));
  #tally = html("span");
  #wait = new Wait(() => this.screen.refresh());
  /** Whether this device has been told of the turn that it has now. */
  #called = true;
  #rematch;

  /**
   * @param {Game} game
   * @param {Place} place
   * @param {Screen} screen
   * @param {Director} director
   * @param {Asking} asking
   */
  constructor(game, place, screen, director, asking) {
    this.game = game;
    this.place = place;
    this.screen = screen;
    this.director = director;
    this.#rematch = place.payload.rematch;
    this.players = new Players(game, place, asking);
    this.banners = new Banners(place, asking, (text) => screen.explain(text));
    this.chat = new Chat(
      game,
      () => place.payload.seats,
      async (text) => director.holder?.post("talk", { text }),
    );
    const strip = { type: "button", class: "button company", onclick: () => this.#showPlayers() };
    const caption = html("span", {}, "Players", html("small", {}, this.#tally));
    this.chat.element.prepend(html("button", strip, this.#faces.element, caption, icon("next")));
    this.chatTab = new ChatTab(screen, this.chat, place.id);
    screen.main.append(this.banners.element);

    const draw = () => this.#draw();
    place.addEventListener("change", () => {
      this.#timeTheWait();
      screen.refresh();
      draw();
    });
    screen.addEventListener("enter", draw);
    director.earshot.addEventListener("heard", draw);
    screen.panels.addEventListener("toggle", draw);
    document.addEventListener("visibilitychange", draw);
    this.#timeTheWait();
    draw();
  }

  /** @type {Commands["more"]} */
  tableSettings() {
    const { place } = this;
    const changed = (/** @type {HTMLInputElement} */ box) => {
      place.post("settings", { hints: box.checked }).catch((error) => {
        box.checked = place.payload.hints;
        this.screen.explain(messageOf(error));
      });
    };
    return [
      place.holdings.host && hintSwitch(place.payload.hints, changed),
      button("people", "Players and links", { onclick: () => this.#showPlayers() }),
    ];
  }

  /** @type {Commands["waitingFor"]} */
  waitingFor({ view, seats, paused, stand_ins: standIns }) {
    const { place } = this;
    /** @type {number[]} */
    const asked = view.asked;
    if (paused) {
      const remedy = this.#button("skip", "Let bots finish", () => this.#finish(), {});
      const text = "Only bots are left, so the game waits.";
      return { seat: seats[asked[0]], text, remedy: place.isMember && remedy };
    }
    const people = asked.filter((n) => seats[n].player === "human" && !standIns[n]);
    const away = people.find((n) => place.isAway(n));
    const gone = away ?? people.find((n) => this.#wait.isLong && !place.feedOf(n));
    const awaited = people.length ? people : asked;
    const waiting = `Waiting for ${joined(awaited.map((n) => seats[n].name))}.`;
    if (gone === undefined) return { seat: seats[awaited[0]], text: waiting };
    const seat = seats[gone];
    const absence = seat.open ? "Nobody has this seat yet." : `${seat.name} is away.`;
    const label = { "aria-label": `Let a bot play for ${seat.name}` };
    const remedy = this.#button("bot", "Let a bot play", () => handOver(place, gone), label);
    return { seat, text: gone === away ? absence : waiting, remedy: place.isMember && remedy };
  }

  /** @type {Commands["sequel"]} */
  sequel() {
    const { place } = this;
    const { rematch } = place.payload;
    const begun = rematch !== null;
    const go = (/** @type {string} */ id) => {
      goTo(place.address(rematch ? id : `${id}?new`));
    };
    if (!place.isMember) {
      const props = { class: "primary", href: `/table/${rematch}` };
      return { begun, control: begun ? button("eye", "Watch the rematch", props) : null };
    }
    const ask = async () => {
      // The seat that asks is taken back from its stand-in, so one that has none goes first.
      const [{ token }] = place.peopleFirst;
      go((await request(`tables/${place.id}/rematch`, { token, body: {} })).id);
    };
    const text = rematch ? "Join the rematch" : "Rematch";
    return { begun, control: this.#button("again", text, ask, { class: "primary" }) };
  }

  #draw() {
    const { place, screen } = this;
    const { holder, hasSecrets } = this.director;
    const { seats } = place.payload;
    const talk = this.director.earshot.heard;
    const hasCompany =
      seats.some(({ player }, n) => player === "human" && !place.feedOf(n)) ||
      talk.some(({ kind, admitted }) => kind === "chat" || admitted);
    screen.element.classList.toggle("social", hasCompany);
    this.chat.speakAs(holder?.token ? seats[holder.payload.seat ?? 0].name : null);
    this.chatTab.show(talk, (said) => this.#isQuiet(said));
    const trusted = place.feeds.filter((feed) => !hasSecrets || feed === holder);
    if (screen.panels.showing === "Players") this.players.show(trusted, hasCompany);
    if (screen.panels.showing === "Chat") this.#drawStrip();
    this.banners.draw();
    this.#call(hasCompany);
  }

  /** @param {Said} said */
  #isQuiet({ seat, admitted }) {
    if (admitted) return false;
    return Boolean(this.place.feedOf(seat)) || this.place.payload.seats[seat].player !== "human";
  }

  #drawStrip() {
    const { seats } = this.place.payload;
    const statuses = seats.map((_, n) => statusOf(this.place, n));
    this.#faces.show(seats, ({ pawn }, n) => {
      return { key: statuses[n], draw: () => face(this.game, pawn, statuses[n]) };
    });
    const away = statuses.filter((it) => it.mark === "away").length;
    const counts = [away ? `${away} away` : "All here", audience(this.place)];
    fill(this.#tally, counts.filter(Boolean).join(", "));
  }

  #timeTheWait() {
    const { logged, view, stand_ins: standIns } = this.place.payload;
    this.#wait.at([logged, view.asked, standIns], PATIENCE_MS);
  }

  async #finish() {
    const consequence = "They play for everyone who has gone, and it may be over in a moment.";
    if (await confirmed("Let the bots finish the game?", consequence, "skip", "Finish")) {
      await this.place.post("finish");
    }
  }

  /**
   * The tab's title and a sound, for a player who is looking elsewhere.
   * @param {boolean} hasCompany
   */
  #call(hasCompany) {
    const { feeds, payload } = this.place;
    const isAsked = feeds.some((feed) => feed.payload.actions.length);
    if (!isAsked) this.#called = false;
    else if (!this.#called && NEEDS_US.includes(this.screen.state)) {
      this.#called = true;
      if (hasCompany) signal("turn");
    }
    if (payload.rematch !== this.#rematch && hasCompany) signal("turn");
    this.#rematch = payload.rematch;
    const unread = hasCompany && this.chatTab.unread ? `(${this.chatTab.unread}) ` : "";
    const news = isAsked ? "Your turn · " : payload.rematch ? "Rematch · " : "";
    const title = `${unread}${news}${this.game.title} · gamenight`;
    if (title !== document.title) document.title = title;
  }

  #showPlayers() {
    this.screen.panels.open("Players", this.players.element);
  }

  /**
   * @param {IconName} name
   * @param {string} text
   * @param {() => Promise<unknown>} task
   * @param {object} props
   */
  #button(name, text, task, props) {
    const onclick = () => task().catch((error) => this.screen.explain(messageOf(error)));
    return button(name, text, { ...props, onclick });
  }
}
