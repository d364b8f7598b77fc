// The home page: the games, and this browser's tables.

import { request, startLesson, startTable } from "../client/api.js";
import { carryOwnerKey } from "../client/device.js";
import { allGames, nameOf, playerRange } from "../client/games.js";
import { OPEN_TO_LAN, OWNER_ONLY, openToLan, serverInfo, sharing } from "../seats/sharing.js";
import { html } from "../ui/dom.js";
import { modal } from "../ui/modal.js";
import { button, ErrorLine, siteHeader } from "../ui/widgets.js";
import { MyTables, uploadButton } from "./my-tables.js";
import { defaultSeats } from "./setup.js";

/** @import {Game} from "../types.js" */

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

export async function homePage() {
  const errorLine = new ErrorLine();
  await errorLine.watch(proveOwner);
  // The first reply gives a new visitor its cookie, so the list of tables waits for it.
  const [games] = await Promise.all([allGames(), serverInfo()]);
  const tables = new MyTables(games, await request("_page/tables"));
  const canShare = THIS_COMPUTER.includes(location.hostname);
  const share = button("phone", OPEN_TO_LAN, { onclick: () => errorLine.watch(showAddress) });
  document.body.replaceChildren(
    siteHeader(),
    html(
      "main.site-page",
      html(
        "header",
        html("h1", "What shall we play?"),
        html("div.buttons", canShare && share, uploadButton(errorLine)),
        errorLine.element,
      ),
      tables.inProgress,
      html("ul.boxes", [...games].sort(illustratedFirst).map(box)),
      tables.finished,
    ),
    html("footer.site-footer", "An unofficial fan implementation, with its own art."),
  );
}

/** The link that the server opens has its owner's key, which is exchanged for a cookie. */
async function proveOwner() {
  const key = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (key === null) return;
  history.replaceState(history.state, "", location.pathname);
  carryOwnerKey((await request("_page/owner", { body: { key } })).key);
}

/** @type {(a: Game, b: Game) => number} */
const illustratedFirst = (a, b) => +b.has_table - +a.has_table || a.title.localeCompare(b.title);

async function showAddress() {
  const server = await serverInfo();
  if (!server.url && !server.can_open_lan) {
    modal(OPEN_TO_LAN, html("p", OWNER_ONLY));
    return;
  }
  if (!server.url) await openToLan();
  const how = "Point its camera at the code, or type the address into its browser.";
  const who =
    "Anyone who can reach this address can start games here, until gamenight stops. They cannot see yours.";
  const link = sharing("This server’s address", async () => (await serverInfo()).url ?? "");
  modal(OPEN_TO_LAN, html("p", how), link, html("small", who));
}

/** @param {Game} game */
function box(game) {
  const { least, most } = playerRange(game);
  const errorLine = new ErrorLine();
  /** @type {(control: HTMLButtonElement, start: () => Promise<void>) => HTMLElement} */
  const starting = (control, start) => {
    control.addEventListener("click", async () => {
      control.disabled = true;
      control.disabled = await errorLine.watch(start);
    });
    return control;
  };
  const play = starting(button("play", "Play a bot", { class: "primary" }), () =>
    startTable(game.name, defaultSeats(game)),
  );
  const names = game.pawns.map((pawn) => nameOf(game, pawn));
  const learn =
    game.has_lesson &&
    starting(button("help", "Learn in a guided game", {}), () => startLesson(game.name, names));
  const href = `/new/${game.name}`;
  return html(
    "li.box",
    { "data-game": game.name },
    html("a.box-art", { href, tabindex: -1, "aria-hidden": "true" }, game.module.cover()),
    html("h2", game.title, html("small", `${least}–${most} players`)),
    html("p", game.blurb, game.has_table ? "" : " Its table here is plain text and buttons."),
    html("div.buttons", play, button("people", "Set up a game", { href }), learn),
    errorLine.element,
  );
}
