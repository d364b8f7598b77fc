// My history: what this browser's finished games add up to.

import { request } from "../client/api.js";
import { loadStyles } from "../client/games.js";
import { html, svg } from "../ui/dom.js";
import { modal } from "../ui/modal.js";
import { folded } from "../ui/widgets.js";
import { capitalised, counted, joined, percent } from "../ui/wording.js";

/** @import {GameInfo} from "../types.js" */

/** @typedef {{title: string, rows: {label: string, games: number, wins?: number}[], untried: string[]}} Topic */
/** @typedef {{id: string, ended: number, quality: number}} Reviewed */
/** @typedef {{game: string, games: number, wins: number, topics: Topic[], quality: Reviewed[]}} Totals */

const LATEST = 30;
const FEW = 6;
const NOTHING =
  "Finish a game of your own, and it will count here. Guided games, and games played on from the middle, do not.";

/** @param {GameInfo[]} games */
export async function showHistory(games) {
  /** @type {[Totals[], unknown]} */
  const [all] = await Promise.all([request("_page/history"), loadStyles("web/review/history.css")]);
  const titleOf = (/** @type {string} */ name) => games.find((it) => it.name === name)?.title;
  const sections = all
    .sort((a, b) => b.games - a.games)
    .map(({ game, games: count, wins, topics, quality }) => {
      const tally = html("small", `${counted(count, "game")}, ${counted(wins, "win")}`);
      const parts = [...topics.map(topicTable), qualityChart(quality.slice(-LATEST))];
      return html("section", html("h3", titleOf(game), " ", tally), parts);
    });
  const fresh = games.filter(({ name }) => !all.some((it) => it.game === name));
  const rest = all.length ? untried(fresh.map((it) => it.title)) : html("p", NOTHING);
  modal("My history", ...sections, rest).classList.add("history");
}

/** @param {string[]} labels */
function untried(labels) {
  const list = `${joined(labels.map(capitalised))}.`;
  if (labels.length > FEW) return folded(`${labels.length} not yet tried`, html("p", list));
  return labels.length > 0 && html("p", `Not yet tried: ${list}`);
}

/** @param {Topic} topic */
function topicTable({ title, rows, untried: labels }) {
  const hasWins = rows.some((it) => it.wins !== undefined);
  const heads = [title, "Games", hasWins && "Wins"].map((it) => it && html("th", it));
  const lines = rows.map(({ label, games, wins }) => {
    const style = { "--games": games / rows[0].games, "--wins": (wins ?? 0) / rows[0].games };
    const name = html("th", { scope: "row", style }, capitalised(label));
    return html("tr", name, html("td", games), hasWins && html("td", wins));
  });
  const table = html("table", html("thead", html("tr", heads)), html("tbody", lines));
  return html("div", rows.length ? table : html("h4", title), untried(labels));
}

/** @param {Reviewed[]} reviewed the oldest first */
function qualityChart(reviewed) {
  const heading = html("h4", "Quality of my choices");
  if (!reviewed.length) return html("div", heading, html("p", "Review a game to see it here."));
  const marks = reviewed.map((it) => percent(it.quality));
  const least = Math.min(0.5, ...reviewed.map((it) => it.quality));
  const spots = reviewed.map(({ quality }, at) => ({
    cx: ((at + 0.5) * 300) / reviewed.length,
    cy: 6 + (68 * (1 - quality)) / (1 - least),
  }));
  const chart = svg(
    "svg",
    { viewBox: "0 0 300 80", role: "img", "aria-label": `From the oldest: ${marks.join(", ")}` },
    svg("polyline", { points: spots.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    spots.map((it) => svg("circle", { ...it, r: 3.5 })),
  );
  const mean = percent(reviewed.reduce((sum, it) => sum + it.quality, 0) / reviewed.length);
  const overall = marks.length > 1 ? `, and ${mean} over the last ${marks.length}` : "";
  const words = `${marks.at(-1)} in the latest reviewed game${overall}. The expert’s are 100%.`;
  return html("div", heading, marks.length > 1 && chart, html("p", words));
}
