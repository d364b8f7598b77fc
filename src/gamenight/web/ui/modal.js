// Questions and cards that lie over the whole page.

import { html } from "./dom.js";
import { raiseShield } from "./gestures.js";
import { button, iconButton } from "./widgets.js";

/** @import {Child} from "./dom.js" */
/** @import {IconName} from "./icons.js" */

/**
 * @param {string} title
 * @param {Child[]} body
 */
export function modal(title, ...body) {
  const heading = html("h2", { id: "modal-title" }, title);
  const shut = iconButton("close", "Close", { onclick: () => dialog.close() });
  const onclose = () => {
    dialog.remove();
    raiseShield();
  };
  const dialog = html(
    "dialog.modal",
    { "aria-labelledby": heading.id, onclose },
    html("div", html("header", heading, shut), body),
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  // Escape must not also cancel a move underneath.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  (document.querySelector(".table") ?? document.body).append(dialog);
  dialog.showModal();
  raiseShield();
  return dialog;
}

export function closeModals() {
  for (const it of document.querySelectorAll(".modal")) it.remove();
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {IconName} icon
 * @param {string} verb
 * @returns {Promise<boolean>}
 */
export function confirmed(question, consequence, icon, verb) {
  const no = button("undo", "Cancel", { autofocus: true, onclick: () => dialog.close() });
  const yes = button(icon, verb, { class: "destructive", onclick: () => dialog.close("yes") });
  const answers = html("div.buttons", no, yes);
  const dialog = modal(question, html("p", consequence), answers);
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}
