// The review in words. Whatever happened at one moment is a button that shows it on the board.

import { html } from "../ui/dom.js";
import { folded, portrait } from "../ui/widgets.js";
import { counted, percent } from "../ui/wording.js";

/** @import {Child, Children} from "../ui/dom.js" */
/** @import {Game, Seat} from "../types.js" */
/** @import {Account, Mistake, Place, Review, Statement, Swing} from "./types.js" */

/**
 * @typedef {object} Reader
 * @property {Game} game
 * @property {Seat[]} seats
 * @property {number[]} mine the seats that this device played
 * @property {Place | null} current what the board is showing
 * @property {(it: Swing | Mistake | Statement) => void} show
 */

const WORST = 3;
/** @type {Record<string, string>} */
const VERDICTS = {
  lie: "A lie",
  broken: "Broken",
  wrong: "Mistaken",
  true: "True",
  kept: "Kept",
  withdrawn: "Withdrawn",
  lapsed: "Lapsed",
  unknown: "Never settled",
};

/** What was played, and then what was better. @param {Mistake} mistake */
export const movesOf = ({ text }) => text.split(/ (?=Better: )/);

/** @type {(title: string, ...body: Children) => HTMLElement} */
const section = (title, ...body) =>
  html("section", { "data-row": title }, html("h3", title), ...body);

/** @param {number} share */
const signed = (share) => `${share <= -0.005 ? "−" : "+"}${Math.round(Math.abs(share) * 100)}`;

/**
 * @param {Review} review
 * @param {Reader} reader
 */
export function sections(review, reader) {
  const { turning_points: swings = [], mistakes = [], talk = [], best_moment: best } = review;
  if (review.child) {
    const face = best && portrait(reader.game, reader.seats[best.seat].pawn);
    return best ? [section("★ The best moment", moment(reader, best, [face], best.text))] : [];
  }
  if (!review.seats) return [];
  const isMine = (/** @type {Account} */ it) => Number(reader.mine.includes(it.seat));
  const accounts = [...review.seats].sort((a, b) => isMine(b) - isMine(a));
  const epilogues = accounts.filter((it) => it.epilogue);
  return [
    swings.length > 0 &&
      section(
        "Turning points",
        swings.map((it, at) => turningPoint(reader, it, at + 1, review.team)),
      ),
    section(
      "Mistakes",
      html("p", "Each is judged by what its player knew then. A point is 1% of a win."),
      accounts.flatMap((it) => mistakesOf(reader, it, mistakes)),
    ),
    section(
      "Luck and play",
      review.team
        ? html("div", luckAndPlay(accounts[0]))
        : accounts.map((it) => html("div", who(reader, it.seat), luckAndPlay(it))),
      html("p", "Play is every choice at the table, and whatever the chances misjudged."),
    ),
    talk.length > 0 && section("Who lied", whoLied(reader, talk)),
    epilogues.length > 0 &&
      section(
        "Epilogue",
        epilogues.flatMap((it) => [who(reader, it.seat), html("p.epilogue", it.epilogue)]),
      ),
  ];
}

/** @type {(reader: Reader, seat: number, aside?: Child) => HTMLElement} */
function who({ game, seats }, seat, aside) {
  const { pawn, name } = seats[seat];
  return html("h4", portrait(game, pawn), html("bdi", name), aside && html("small", aside));
}

/** @type {(reader: Reader, it: Swing | Mistake | Statement, head: Child[], ...lines: Child[]) => HTMLElement} */
function moment(reader, it, head, ...lines) {
  const props = { type: "button", "aria-current": String(it === reader.current) };
  return html(
    "button.moment",
    { ...props, onclick: () => reader.show(it) },
    html("span.moment-head", head, html("small", it.turn ? ` Turn ${it.turn} ` : " Set-up ")),
    lines.map((line) => line && html("span", line, " ")),
  );
}

/** @type {(reader: Reader, swing: Swing, number: number, isTeam: boolean) => HTMLElement} */
function turningPoint(reader, swing, number, isTeam) {
  const { seats, mine } = reader;
  const { by, before, after } = swing;
  const isMe = (/** @type {number} */ seat) => mine.length === 1 && mine[0] === seat;
  const whose = (/** @type {number} */ seat) => (isMe(seat) ? "Your" : `${seats[seat].name}’s`);
  const cause = by === null ? "Luck" : `${whose(by)} ${mine.includes(by) ? "choice" : "doing"}`;
  const way = after > before ? "rose" : "fell";
  const owner = isTeam ? "The team’s" : whose(swing.seat);
  const change = `${owner} chance ${way} from ${percent(before)} to ${percent(after)}.`;
  const head = [html("b.graph-mark", number), " ", html("b", cause)];
  return moment(reader, swing, head, swing.text, html("small", change));
}

/** @type {(reader: Reader, account: Account, all: Mistake[]) => Child[]} */
function mistakesOf(reader, { seat, judged }, all) {
  const made = all
    .filter((it) => it.seat === seat)
    .map((it) => {
      const points = counted(Math.max(1, Math.round(it.loss * 100)), "point");
      const [played, better] = movesOf(it);
      const cost = html("b.bad", `Cost about ${points}`);
      return moment(reader, it, [cost], played, html("b.better", better));
    });
  const tally = `${made.length || "none"} in ${counted(judged, "choice")}`;
  const isOpen = !reader.mine.length || reader.mine.includes(seat);
  const rest = made.splice(isOpen ? WORST : 0);
  const whose = `${reader.seats[seat].name}’s ${counted(rest.length, "mistake")}`;
  const more = made.length ? `${rest.length} more` : whose;
  return [who(reader, seat, tally), ...made, rest.length > 0 && folded(more, rest)];
}

/** @param {Account} account */
function luckAndPlay({ luck, play, text }) {
  const bars = Object.entries({ Luck: luck, Play: play }).flatMap(([name, share]) => {
    const style = { "--share": Math.min(1, Math.abs(share)) };
    const bar = html("i", { class: share < 0 ? "bad" : "good", style });
    return [html("span", name), bar, html("b", signed(share))];
  });
  return [html("div.shares", { "aria-hidden": "true" }, bars), html("p", text)];
}

/** @type {(reader: Reader, talk: Statement[]) => Child[]} */
function whoLied(reader, talk) {
  const isFalse = (/** @type {Statement} */ it) => ["lie", "wrong", "broken"].includes(it.verdict);
  const card = (/** @type {Statement} */ it) => {
    const verdict = html("b", { class: isFalse(it) ? "bad" : null }, VERDICTS[it.verdict]);
    const facts = `${it.truth} ${it.knew}`.trim();
    return moment(reader, it, [verdict], it.said, facts && html("small", facts));
  };
  const [lies, rest] = [talk.filter(isFalse), talk.filter((it) => !isFalse(it))];
  const other = lies.length ? "other " : "";
  const others = counted(rest.length, `${other}claim or promise`, `${other}claims and promises`);
  return [
    !lies.length && html("p", "Nobody lied, and nobody broke a promise."),
    ...lies.map(card),
    rest.length > 0 && folded(others, rest.map(card)),
  ];
}
