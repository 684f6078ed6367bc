// Where the page starts: reads the address, and shows the first page, an invitation or a table.

import { recall } from "./base/storage.js";
import { loadLanguage } from "./base/words.js";
import { showInvitation } from "./screens/invitation.js";
import { sitDown } from "./screens/seated.js";
import { showStart } from "./screens/start.js";

/** A chat app's share button forwards the address, so a personal link's token leaves it at once. */
function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) history.replaceState(null, "", location.pathname + location.search);
  return token;
}

/** Media queries cannot see every way of enlarging text, so it is measured. */
function noteTextSize() {
  const size = parseFloat(getComputedStyle(document.documentElement).fontSize);
  document.body.classList.toggle("big-text", size > 21);
}

async function main() {
  const code = (new URLSearchParams(location.search).get("table") || "").trim().toUpperCase();
  const linked = takeTokenFromAddress();
  // Going back, or opening a personal link over this page, changes the address without a load.
  window.addEventListener("popstate", () => location.reload());
  window.addEventListener("resize", noteTextSize);
  if (window.ResizeObserver) {
    const probe = document.body.appendChild(document.createElement("div"));
    probe.className = "text-size-probe";
    new ResizeObserver(noteTextSize).observe(probe);
  }
  noteTextSize();

  await loadLanguage();
  const token = linked || recall(`token.${code}`);
  if (!code) showStart();
  else if (token) sitDown(code, token);
  else showInvitation(code);
}

main();
