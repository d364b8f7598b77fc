// The home page: the games, and this browser's tables.

import { Refusal, request, startLesson, startTable } from "../client/api.js";
import { carryOwnerKey } from "../client/device.js";
import { defaultSeats, nameOf, withModule } from "../client/games.js";
import { serverInfo } from "../client/server.js";
import { RuleLibrary } from "../house-rules/library.js";
import { OPEN_TO_LAN, OWNER_ONLY, openToLan, sharing } from "../seats/sharing.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { modal } from "../ui/modal.js";
import { render } from "../ui/render.js";
import { button, ErrorLine } from "../ui/widgets.js";
import { guestRules } from "./guest-rules.js";
import { homeData } from "./home-data.js";
import { MyTables, uploadButton } from "./my-tables.js";

/** @import {Game, GameInfo} from "../types.js" */

/** @type {(selector: string) => Element} a part of the HTML that the server sent */
const part = (selector) => /** @type {Element} */ (document.querySelector(selector));

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** @param {ReturnType<typeof homeData>} [early] already asked for */
export async function homePage(early) {
  const errorLine = new ErrorLine();
  await errorLine.watch(proveOwner);
  const [games, summaries, saved, server] = await (early ?? homeData());
  const tables = new MyTables(games, summaries);
  const canShare = THIS_COMPUTER.includes(location.hostname);
  const share = button("phone", OPEN_TO_LAN, { onclick: () => errorLine.watch(showAddress) });
  part(".site-page > header .buttons").replaceWith(
    html("div.buttons", canShare && share, uploadButton(errorLine)),
    errorLine.element,
  );
  part(".boxes").before(tables.inProgress);
  part(".boxes").after(tables.finished);
  if (server.owner) tables.finished.after(guestRules(games));
  for (const game of games) enableBox(game, new RuleLibrary(game.name, saved));
  part(".site-page").removeAttribute("aria-busy");
  part("#unstarted").remove();
}

/** The link that the server opens has its owner's key, which is exchanged for a cookie. */
async function proveOwner() {
  const key = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (key === null) return;
  history.replaceState(history.state, "", location.pathname);
  carryOwnerKey((await request("_page/owner", { body: { key } })).key);
}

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

/**
 * @param {Element} place
 * @param {RuleLibrary} library
 */
function showRules(place, library) {
  const picker = library.picker((chosen) => {
    library.choose({ chosen });
    showRules(place, library);
  });
  const hasOthers = library.all.length > 0 || library.choice.draft;
  render(place, hasOthers ? picker : html("small", "By the usual rules"));
}

/**
 * @param {Game} game
 * @param {string} rules
 */
async function playBot(game, rules) {
  try {
    await startTable(game.name, defaultSeats(game), {}, { rules });
  } catch (error) {
    if (!(rules && error instanceof Refusal && error.status === 422)) throw error;
    throw new Error("These house rules need a fix. “Set up a game” shows what is wrong.");
  }
}

/**
 * @param {GameInfo} info
 * @param {RuleLibrary} library
 */
function enableBox(info, library) {
  const box = part(`.box[data-game="${info.name}"]`);
  const [play, learn] = box.querySelectorAll("button");
  const errorLine = new ErrorLine();
  /** @type {(control: HTMLButtonElement, start: (game: Game) => Promise<void>) => void} */
  const enable = (control, start) => {
    control.disabled = false;
    control.addEventListener("click", async () => {
      control.disabled = true;
      control.disabled = await errorLine.watch(async () => start(await withModule(info)));
    });
  };
  showRules(part(`.box[data-game="${info.name}"] .rule-picker`), library);
  enable(play, (game) => playBot(game, library.text));
  enable(learn, (game) => {
    return startLesson(game.name, [nameOf(game, game.pawns[0])]);
  });
  play.prepend(icon("play"));
  box.querySelector("a.button")?.prepend(icon("people"));
  if (info.has_lesson) learn.prepend(icon("help"));
  else learn.remove();
  box.append(errorLine.element);
}
