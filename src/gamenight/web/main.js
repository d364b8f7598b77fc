// Shows the page that the address names.

import { TableClient } from "./client/table-client.js";
import { homeData } from "./pages/home-data.js";
import { errorPage, messageOf } from "./ui/widgets.js";

const NOT_LOADED = "Part of it did not load. Check the connection, then reload the page.";

// A page that comes back from the browser's cache would show old games, on a closed socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// Another seat's link to the same table differs only in its fragment.
addEventListener("hashchange", () => location.reload());

async function showPage() {
  const [, page, name = ""] = location.pathname.split("/");
  const secret = location.hash.slice(1);
  if (page === "table" || page === "join") {
    // The table is asked for while the code that draws it is still on its way.
    const [client, { tablePage }] = await Promise.all([
      TableClient.open(name, page === "table" ? secret : undefined),
      import("./pages/table.js"),
    ]);
    await tablePage(client, page === "join" ? secret : undefined);
  } else if (page === "replay") await (await import("./pages/replay.js")).replayPage(name);
  else if (page === "review") await (await import("./pages/review.js")).reviewPage(name);
  else if (page === "new") await (await import("./pages/setup.js")).setupPage(name);
  else {
    // With an owner's key in the address, the answers must wait until that has been shown.
    const early = secret ? undefined : homeData();
    early?.catch(() => {}); // awaited by the page, unless its code fails to load
    await (await import("./pages/home.js")).homePage(early);
  }
}

showPage().catch((error) => {
  // These errors are worded for programmers. A game's script that fails to load raises one.
  const isRaw = [TypeError, SyntaxError, ReferenceError].some((kind) => error instanceof kind);
  if (isRaw) reportError(error);
  errorPage("This page cannot be shown", isRaw ? NOT_LOADED : messageOf(error));
});
