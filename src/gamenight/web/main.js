// Shows the page that the address names.

import { homePage } from "./pages/home.js";
import { replayPage } from "./pages/replay.js";
import { setupPage } from "./pages/setup.js";
import { tablePage } from "./pages/table.js";
import { errorPage, messageOf } from "./ui/widgets.js";

const NOT_LOADED = "Part of it did not load. Check the connection, then reload the page.";

// A page that comes back from the browser's cache would show old games, on a closed socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// Another seat's link to the same table differs only in its fragment.
addEventListener("hashchange", () => location.reload());

const [, page, name = ""] = location.pathname.split("/");
const secret = location.hash.slice(1);
try {
  if (page === "table") await tablePage(name, { token: secret });
  else if (page === "join") await tablePage(name, { invitation: secret });
  else if (page === "replay") await replayPage(name);
  else if (page === "new") await setupPage(name);
  else await homePage();
} catch (error) {
  // These errors are worded for programmers. A game's script that fails to load raises one.
  const isRaw = [TypeError, SyntaxError, ReferenceError].some((kind) => error instanceof kind);
  if (isRaw) reportError(error);
  errorPage("This page cannot be shown", isRaw ? NOT_LOADED : messageOf(error));
}
