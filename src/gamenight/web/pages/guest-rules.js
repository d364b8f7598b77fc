// For the server's owner: the house rules that guests keep here, and a way to delete them.

import { request } from "../client/api.js";
import { html } from "../ui/dom.js";
import { confirmed } from "../ui/modal.js";
import { render } from "../ui/render.js";
import { button, ErrorLine, iconButton } from "../ui/widgets.js";

/** @import {GameInfo} from "../types.js" */

/** @typedef {{id: string, game: string, name: string, updated: number}} Kept */

const PATH = "_page/guest-rules";

/**
 * It stays empty while guests keep none.
 * @param {GameInfo[]} games
 */
export function guestRules(games) {
  const element = html("section.table-list", { tabindex: -1 });
  const errorLine = new ErrorLine();

  /** @type {(path: string, question: string) => Promise<unknown>} */
  const remove = async (path, question) => {
    const consequence = "The guest cannot get them back. No game that has begun changes.";
    if (!(await confirmed(question, consequence, "bin", "Delete"))) return;
    await errorLine.watch(async () => draw(await request(path, { method: "DELETE" })));
    element.focus({ preventScroll: true });
  };

  /** @param {Kept} kept */
  const row = ({ id, game, name, updated }) => {
    const title = games.find((it) => it.name === game)?.title ?? game;
    const day = new Date(updated * 1000).toLocaleDateString([], { dateStyle: "medium" });
    const onclick = () => remove(`${PATH}/${id}`, `Delete “${name}”?`);
    const about = html("span.about", html("strong", name), html("span", `${title} · ${day}`));
    return html(
      "li",
      { "data-row": id },
      html("div.summary", about),
      html("span.tools", iconButton("bin", `Delete ${name}`, { onclick })),
    );
  };

  /** @param {Kept[]} all */
  const draw = (all) => {
    const onclick = () => remove(PATH, `Delete all ${all.length} sets of guests’ house rules?`);
    const list = html(
      "details",
      html("summary", `House rules that guests keep here (${all.length})`),
      html("p", "You see these as the server’s owner."),
      errorLine.element,
      html("ul.tables", all.map(row)),
      all.length > 1 && button("bin", "Delete them all", { class: "delete-all", onclick }),
    );
    render(element, all.length > 0 && list);
  };

  request(PATH).then(draw, () => {});
  return element;
}
