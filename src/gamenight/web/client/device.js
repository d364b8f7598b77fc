// How the server knows this browser when it keeps no cookies: by keys in the tab's history.

const DEVICE = "Gamenight-Device";
const OWNER = "Gamenight-Owner";

/** @type {Record<string, string>} as headers. The server prefers its cookies. */
export const keys = { [DEVICE]: randomKey(), ...history.state?.keys };

let lacksCookie = false;

export function randomKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((it) => it.toString(16).padStart(2, "0")).join("");
}

export const hasCookie = () => !lacksCookie;

/** @param {Headers} headers of a reply, which may say whether the request had its cookie */
export function noteCookie(headers) {
  if (!headers.has(DEVICE)) return;
  lacksCookie = headers.get(DEVICE) === "no cookie";
  // The keys are stored only while there is no cookie, so clearing cookies leaves nothing.
  if (lacksCookie || history.state?.keys) {
    history.replaceState({ ...history.state, keys: lacksCookie ? keys : undefined }, "");
  }
}

/** @param {string} key */
export function carryOwnerKey(key) {
  keys[OWNER] = key;
}

/**
 * Goes to another page, and passes the keys on without putting them in its address.
 * @param {string} address
 */
export function goTo(address) {
  if (!lacksCookie) return location.assign(address);
  history.pushState({ keys }, "", address);
  location.reload();
}

addEventListener("popstate", () => location.reload());
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]:not([download])");
  const opensAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!lacksCookie || !(link instanceof HTMLAnchorElement) || opensAnotherTab) return;
  if (event.defaultPrevented || link.origin !== location.origin || link.hash) return;
  event.preventDefault();
  goTo(link.href);
});
