// Starts the page, or says why it cannot. The oldest browsers must be able to read this file.

(function () {
  // `:modal` came with Safari 15.6, which the code is checked against. Other browsers had it
  // before the rest.
  var NEEDED = ["selector(:modal)", "selector(:has(a))", "(height: 1dvh)"];
  var notice = /** @type {HTMLElement} */ (document.getElementById("unstarted"));
  var own = /** @type {HTMLScriptElement} */ (document.currentScript);

  /** @param {string} condition */
  function isSupported(condition) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(condition));
  }

  function showNotice() {
    notice.className = "";
  }

  if (NEEDED.every(isSupported)) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = own.src.replace("start.es5.js", "main.js");
    script.addEventListener("error", showNotice);
    // A script that arrives damaged is reported to the window.
    window.addEventListener("error", showNotice);
    document.head.appendChild(script);
  } else {
    notice.children[0].textContent = "This browser is too old for gamenight";
    notice.children[1].textContent =
      "An iPad or iPhone needs iOS 15.6 or later: look in Settings, General, Software Update. " +
      "On other devices, use Safari 15.6 or later, or an up-to-date Chrome, Edge or Firefox.";
    showNotice();
  }
})();
