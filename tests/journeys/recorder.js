// Keeps every error across the tab's pages. WebKit's driver cannot read the console.

(() => {
  const record = (what) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), what]);
  };
  const worded = (error) => `${error}\n${error?.stack ?? ""}`.trim();
  addEventListener(
    "error",
    ({ error, message, target }) =>
      record(error ? worded(error) : (message ?? `${target.src ?? target.href} did not load`)),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => record(worded(reason)));
  addEventListener("securitypolicyviolation", (it) => record(`Against ${it.violatedDirective}`));
  console.error = (...words) => record(words.map(worded).join(" "));
})();
