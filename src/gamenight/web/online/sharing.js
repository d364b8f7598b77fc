// A link for another device: its QR code, and a way to copy it.

import { request } from "../api.js";
import { fill, html } from "../dom.js";
import { button, Trouble } from "../widgets.js";

/**
 * @typedef {object} Reach
 * @property {string | null} url
 * @property {boolean} owner whether this browser is the server's owner
 * @property {boolean} can_open_lan
 * @property {string[]} lan_urls the addresses that the owner may choose from
 */

export const OPEN_TO_LAN = "Play on a tablet or phone";
export const OWNER_ONLY =
  "Only the server’s owner can let other devices in. If that is you, open the owner’s link, which gamenight shows in its terminal.";

const COPIED_MS = 2500;

/** @type {() => Promise<Reach>} where other devices find this server, if they can */
export const reach = () => request("_page/server");

/** @type {(url?: string) => Promise<Reach>} with `url`, links name that address from now on */
export const openToLan = (url) => request("_page/lan", { body: { url } });

/**
 * While only this computer can reach the server, it offers to change that.
 * @param {string} label
 * @param {() => Promise<string>} link
 */
export function sharing(label, link) {
  const element = html("div", { class: "sharing", "aria-busy": "true" });
  const trouble = new Trouble();
  const draw = async () => {
    const url = await link();
    const { url: shared, can_open_lan: canOpen, lan_urls: addresses } = await reach();
    const open = button("phone", OPEN_TO_LAN, { class: "primary" });
    open.addEventListener("click", async () => {
      await trouble.watch(() => openToLan().then(draw));
      element.querySelector("button")?.focus();
    });
    const closed = html("p", {}, "So far, this link works only on this computer.");
    const top = shared
      ? await qrCode(label, url)
      : [closed, canOpen ? open : html("small", {}, OWNER_ONLY)];
    /** @param {string} address */
    const choose = async (address) => {
      await trouble.watch(() => openToLan(address).then(draw));
      element.querySelector("select")?.focus();
    };
    const others = addresses.length > 1 && addressPicker(addresses, choose);
    fill(element, top, copyable(label, url), others, trouble.element);
  };
  fill(element, trouble.element);
  trouble.watch(draw).then(() => element.removeAttribute("aria-busy"));
  return element;
}

/**
 * @param {string[]} addresses the one in use first
 * @param {(address: string) => void} choose
 */
function addressPicker(addresses, choose) {
  // In a fixed order, so that the arrow keys reach each of them.
  const options = [...addresses]
    .sort()
    .map((value) => html("option", { value }, new URL(value).hostname));
  const picker = html("select", {}, options);
  picker.value = addresses[0] ?? "";
  picker.addEventListener("change", () => choose(picker.value));
  return html("label", {}, "If it does not open, try ", picker);
}

/**
 * @param {string} label
 * @param {string} text
 */
async function qrCode(label, text) {
  const { svg } = await request("_page/qr", { body: { text } });
  const code = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return html("div", { class: "qr", role: "img", "aria-label": `QR code: ${label}` }, code);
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
    setTimeout(() => fill(caption, "Copy"), COPIED_MS);
  });
  return html("div", { class: "field-and-button" }, field, copy);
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
