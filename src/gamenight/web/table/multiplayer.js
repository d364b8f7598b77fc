// What a table adds for play with others: the chat, the list of players, waiting and rematches.

import { Chat } from "../chat/chat.js";
import { request } from "../client/api.js";
import { goTo } from "../client/device.js";
import { Banners } from "../seats/banners.js";
import { IdleTimer } from "../seats/idle-timer.js";
import { handOver, Players } from "../seats/players-panel.js";
import { audience, face } from "../seats/rows.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmed } from "../ui/modal.js";
import { render } from "../ui/render.js";
import { ALLOW_HINTS, button, choice, messageOf } from "../ui/widgets.js";
import { joined, within } from "../ui/wording.js";
import { Attention } from "./attention.js";
import { ChatTab } from "./chat-tab.js";

/** @import {TableController} from "./controller.js" */
/** @import {IconName} from "../ui/icons.js" */
/** @import {Commands, Screen} from "./screen.js" */
/** @import {Said} from "../types.js" */
/** @import {SeatRequests} from "../seats/requests.js" */
/** @import {TableClient} from "../client/table-client.js" */

// How long the server lets the game wait for a player who is connected.
const PATIENCE_MS = 120_000;

export class Multiplayer {
  #faces = html("span.presences");
  #tally = html("span");
  #wait = new IdleTimer(() => this.screen.refresh());
  #attention;

  /**
   * @param {TableClient} client
   * @param {Screen} screen
   * @param {TableController} controller
   * @param {SeatRequests} requests
   */
  constructor(client, screen, controller, requests) {
    this.client = client;
    this.screen = screen;
    this.controller = controller;
    this.#attention = new Attention(client, screen);
    this.players = new Players(requests);
    this.banners = new Banners(requests, (text) => screen.explain(text));
    this.chat = new Chat(
      client.game,
      () => client.payload.seats,
      async (text) => controller.holder?.post("talk", { text }),
    );
    const strip = {
      type: "button",
      class: "button players-strip",
      onclick: () => this.#showPlayers(),
    };
    const caption = html("span", "Players", html("small", this.#tally));
    this.chat.element.prepend(html("button", strip, this.#faces, caption, icon("next")));
    this.chatTab = new ChatTab(screen, this.chat, client.id);
    screen.main.append(this.banners.element);

    const draw = () => this.#draw();
    client.addEventListener("change", () => {
      this.#timeTheWait();
      screen.refresh();
      draw();
    });
    screen.addEventListener("enter", draw);
    controller.claims.addEventListener("heard", draw);
    screen.panels.addEventListener("toggle", draw);
    document.addEventListener("visibilitychange", draw);
    this.#timeTheWait();
    draw();
  }

  /** @type {Commands["more"]} */
  tableSettings() {
    const { client } = this;
    /** @type {(hints: boolean, box: HTMLInputElement) => void} */
    const changed = (hints, box) => {
      client.post("settings", { hints }).catch((error) => {
        box.checked = client.payload.hints;
        this.screen.explain(messageOf(error));
      });
    };
    return [
      client.access.host && choice("checkbox", ALLOW_HINTS, client.payload.hints, changed, "hints"),
      button("people", "Players and links", { onclick: () => this.#showPlayers() }),
    ];
  }

  /** @type {Commands["waitingFor"]} */
  waitingFor({ view, seats, paused, stand_ins: standIns }) {
    const { client } = this;
    /** @type {number[]} */
    const asked = view.asked;
    if (paused) {
      const action = this.#button("skip", "Let bots finish", () => this.#finish(), {});
      const text = "Only bots are left, so the game waits.";
      return { seat: seats[asked[0]], text, action: client.isMember && action };
    }
    const people = asked.filter((n) => seats[n].player === "human" && !standIns[n]);
    const away = people.find((n) => client.isAway(n));
    const gone = away ?? people.find((n) => this.#wait.isLong && !client.feedOf(n));
    const awaited = people.length ? people : asked;
    const waiting = `Waiting for ${joined(awaited.map((n) => within(seats[n])))}.`;
    if (gone === undefined) return { seat: seats[awaited[0]], text: waiting };
    const seat = seats[gone];
    const absence = seat.open ? "Nobody has this seat yet." : `${seat.name} is away.`;
    const label = { "aria-label": `Let a bot play for ${seat.name}` };
    const action = this.#button("bot", "Let a bot play", () => handOver(client, gone), label);
    return { seat, text: gone === away ? absence : waiting, action: client.isMember && action };
  }

  /** @type {Commands["rematchOffer"]} */
  rematchOffer() {
    const { client } = this;
    const { rematch } = client.payload;
    const begun = rematch !== null;
    const go = (/** @type {string} */ id) => {
      goTo(client.address(rematch ? id : `${id}?new`));
    };
    if (!client.isMember) {
      const props = { class: "primary", href: `/table/${rematch}` };
      return { begun, control: begun ? button("eye", "Watch the rematch", props) : null };
    }
    const ask = async () => {
      // Asking takes a seat back from its stand-in, so a seat with none does the asking.
      const [{ token }] = client.peopleFirst;
      go((await request(`tables/${client.id}/rematch`, { token, body: {} })).id);
    };
    const text = rematch ? "Join the rematch" : "Rematch";
    return { begun, control: this.#button("again", text, ask, { class: "primary" }) };
  }

  #draw() {
    const { client, screen } = this;
    const { holder, hasSecrets } = this.controller;
    const { seats } = client.payload;
    const talk = this.controller.claims.heard;
    const hasOthers =
      seats.some(({ player }, n) => player === "human" && !client.feedOf(n)) ||
      talk.some(({ kind, admitted }) => kind === "chat" || admitted);
    screen.element.classList.toggle("has-chat", hasOthers);
    this.chat.speakAs(holder?.token ? seats[holder.payload.seat ?? 0].name : null);
    this.chatTab.show(talk, (said) => this.#isQuiet(said));
    const trusted = client.feeds.filter((feed) => !hasSecrets || feed === holder);
    if (screen.panels.showing === "Players") this.players.show(trusted, hasOthers);
    if (screen.panels.showing === "Chat") this.#drawStrip();
    this.banners.draw();
    this.#attention.update(hasOthers, hasOthers ? this.chatTab.unread : 0);
  }

  /** @param {Said} said */
  #isQuiet({ seat, admitted }) {
    if (admitted) return false;
    return Boolean(this.client.feedOf(seat)) || this.client.payload.seats[seat].player !== "human";
  }

  #drawStrip() {
    const { seats } = this.client.payload;
    const faces = seats.map((_, n) => face(this.client, n));
    render(this.#faces, faces);
    const away = faces.filter((it) => it.dataset.mark === "away").length;
    const counts = [away ? `${away} away` : "All here", audience(this.client)];
    render(this.#tally, counts.filter(Boolean).join(", "));
  }

  #timeTheWait() {
    const { logged, view, stand_ins: standIns } = this.client.payload;
    this.#wait.at([logged, view.asked, standIns], PATIENCE_MS);
  }

  async #finish() {
    const consequence = "They play for everyone who has gone, and it may be over in a moment.";
    if (await confirmed("Let the bots finish the game?", consequence, "skip", "Finish")) {
      await this.client.post("finish");
    }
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
