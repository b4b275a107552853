// Keeps the lobby and a waiting room fresh. A socket says when; htmx fetches what changed.

const RETRY_MS = 3000;
const SHORTEST_GAP_MS = 1000;
const RESEND_AFTER_MS = 5000;

let sentAt = -Infinity;
let refreshedAt = -Infinity;
let refreshTimer;

/** htmx's own throttle drops the last change of a burst, which is the one that matters. */
function refreshSoon(region) {
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(() => {
    refreshedAt = performance.now();
    htmx.trigger(region, "changed");
  }, Math.max(0, refreshedAt + SHORTEST_GAP_MS - performance.now()));
}

function watch(region) {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + region.dataset.watch);
  const refresh = () => refreshSoon(region);
  socket.onopen = socket.onmessage = refresh;
  socket.onclose = () => {
    refresh();
    setTimeout(watch, RETRY_MS * (1 + Math.random()), region);
  };
}

/** A newcomer has no cookie until the first answer, so a double tap would seat two guests. */
function sendOnce(event) {
  if (performance.now() - sentAt < RESEND_AFTER_MS) event.preventDefault();
  else sentAt = performance.now();
}

addEventListener("submit", sendOnce);
addEventListener("pageshow", () => (sentAt = -Infinity));
document.querySelectorAll("[data-watch]").forEach(watch);
