// Shows the page that the address names.

import { errorPage, messageOf } from "./ui/widgets.js";

const NOT_LOADED = "Part of it did not load. Check the connection, then reload the page.";

// A page that comes back from the browser's cache would show old games, on a closed socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// Another seat's link to the same table differs only in its fragment.
addEventListener("hashchange", () => location.reload());

const [, page, name = ""] = location.pathname.split("/");
const secret = location.hash.slice(1);
try {
  if (page === "table" || page === "join") {
    const { tablePage } = await import("./pages/table.js");
    await tablePage(name, page === "join" ? { invitation: secret } : { token: secret });
  } else if (page === "replay") await (await import("./pages/replay.js")).replayPage(name);
  else if (page === "new") await (await import("./pages/setup.js")).setupPage(name);
  else await (await import("./pages/home.js")).homePage();
} catch (error) {
  // These errors are worded for programmers. A game's script that fails to load raises one.
  const isRaw = [TypeError, SyntaxError, ReferenceError].some((kind) => error instanceof kind);
  if (isRaw) reportError(error);
  errorPage("This page cannot be shown", isRaw ? NOT_LOADED : messageOf(error));
}
