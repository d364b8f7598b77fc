// The dialog in which house rules are named and saved.

import { html } from "../ui/dom.js";
import { modal } from "../ui/modal.js";
import { button, choice, ErrorLine, nameField } from "../ui/widgets.js";

/** @import {RuleLibrary} from "./library.js" */

/**
 * @param {RuleLibrary} library
 * @param {() => void} saved
 */
export function askToSave(library, saved) {
  const errorLine = new ErrorLine();
  const namesake = () => library.all.find((it) => it.mine && it.name === name.value.trim());
  const verb = html("span");
  const name = nameField({
    "aria-label": "Name of these rules",
    value: library.name || "Our box",
    required: true,
    autofocus: true,
    oninput: () => (verb.textContent = namesake() ? "Replace" : "Save"),
  });
  name.dispatchEvent(new Event("input"));
  let isShared = library.listing.can_share && Boolean(namesake()?.shared);
  const share = (/** @type {boolean} */ isOn) => (isShared = isOn);
  const submit = button("save", "", { class: "primary", type: "submit" });
  submit.append(verb);
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (!(await errorLine.watch(() => library.save(name.value, isShared)))) return;
    dialog.close();
    saved();
  };
  const dialog = modal(
    "Name these rules",
    html("p", "They are kept on the server, and offered here and on the home page."),
    html("form.field-and-button", { onsubmit }, name, submit),
    library.listing.can_share && choice("checkbox", "Offer them to guests too", isShared, share),
    errorLine.element,
  );
  name.select();
}
