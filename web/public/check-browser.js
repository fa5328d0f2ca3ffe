// Runs before the client, in any browser, so it is plain ES5 and isn't built.
// The two features arrived with the oldest browsers that index.html names and vite.config.js targets.
if (!("".isWellFormed && CSS.supports("selector(:has(*))"))) {
  document.getElementById("old-browser").removeAttribute("hidden");
  // The client never starts, so the link stays whole in the address bar.
  window.stop();
}
