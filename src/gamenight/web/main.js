// Shows the page that the address names.

import { html } from "./dom.js";
import { homePage } from "./home.js";
import { setupPage } from "./setup.js";
import { tablePage } from "./table.js";
import { button, masthead, messageOf } from "./widgets.js";

// A page that comes back from the browser's cache would show old games, on a closed socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// Another seat's link to the same table differs only in its fragment.
addEventListener("hashchange", () => location.reload());

const [, page, name = ""] = location.pathname.split("/");
try {
  if (page === "table") await tablePage(name);
  else if (page === "new") await setupPage(name);
  else await homePage();
} catch (error) {
  const heading = html("h1", {}, "This page cannot be shown");
  const home = button("home", "Home", { href: "/", class: "primary" });
  const why = html("p", { role: "alert" }, messageOf(error));
  document.body.replaceChildren(masthead(), html("main", { class: "lobby" }, heading, why, home));
}
