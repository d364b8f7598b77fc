// A link for another device: its QR code, and a way to copy it.

import { request } from "../client/api.js";
import { serverInfo } from "../client/server.js";
import { html } from "../ui/dom.js";
import { render } from "../ui/render.js";
import { button, dropdown, ErrorLine } from "../ui/widgets.js";

/** @import {ServerInfo} from "../client/server.js" */

export const OPEN_TO_LAN = "Play on a tablet or phone";
export const OWNER_ONLY =
  "Only the server’s owner can let other devices in. If that is you, open the owner’s link, which gamenight shows in its terminal.";

const COPIED_MS = 2500;

/** @type {(url?: string) => Promise<ServerInfo>} with `url`, links name that address from now on */
export const openToLan = (url) => request("_page/lan", { body: { url } });

/**
 * While only this computer can reach the server, it offers to change that.
 * @param {string} label
 * @param {() => Promise<string>} link
 */
export function sharing(label, link) {
  const element = html("div.sharing", { "aria-busy": "true" });
  const errorLine = new ErrorLine();
  const draw = async () => {
    const url = await link();
    const { url: shared, can_open_lan: canOpen, lan_urls: addresses } = await serverInfo();
    /** @type {(control: "button" | "select", address?: string) => Promise<void>} */
    const share = async (control, address) => {
      await errorLine.watch(() => openToLan(address).then(draw));
      element.querySelector(control)?.focus();
    };
    const open = button("phone", OPEN_TO_LAN, { class: "primary", onclick: () => share("button") });
    const closed = html("p", "So far, this link works only on this computer.");
    const top = shared
      ? await qrCode(label, url)
      : [closed, canOpen ? open : html("small", OWNER_ONLY)];
    // In a fixed order, so that the arrow keys reach each of them.
    const hosts = [...addresses].sort().map((it) => [it, new URL(it).hostname]);
    const picker = dropdown(null, hosts, addresses[0], (it) => share("select", it));
    const others = addresses.length > 1 && html("label", "If it does not open, try ", picker);
    render(element, top, copyable(label, url), others, errorLine.element);
  };
  render(element, errorLine.element);
  errorLine.watch(draw).then(() => element.removeAttribute("aria-busy"));
  return element;
}

/**
 * @param {string} label
 * @param {string} text
 */
async function qrCode(label, text) {
  const { svg } = await request("_page/qr", { body: { text } });
  const code = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return html("div.qr", { role: "img", "aria-label": `QR code: ${label}` }, code);
}

/**
 * @param {string} label
 * @param {string} value
 */
function copyable(label, value) {
  const field = html("input", { readonly: true, value, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copy = button("copy", "Copy", { "aria-live": "polite" });
  const caption = /** @type {Element} */ (copy.lastElementChild);
  copy.addEventListener("click", async () => {
    caption.textContent = (await copied(field)) ? "Copied" : "Selected";
    setTimeout(() => render(caption, "Copy"), COPIED_MS);
  });
  // A new link gets a new row, since these listeners belong to this field.
  return html("div.field-and-button", { "data-row": value }, field, copy);
}

/** @param {HTMLInputElement} field is left selected if it cannot be copied */
async function copied(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
