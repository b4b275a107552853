// Keeps the lobby and a waiting room fresh. A socket says when; htmx fetches what changed.

const RETRY_MS = 3000;
const SHORTEST_GAP_MS = 1000;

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

/** An answer that was asked for before a choice was made would put the old choice back. */
function keepChoices(region) {
  let isOutdated = false;
  region.addEventListener("change", () => (isOutdated = true));
  region.addEventListener("htmx:beforeRequest", ({ target }) => (isOutdated &&= target !== region));
  region.addEventListener("htmx:beforeSwap", (event) => {
    if (!isOutdated || event.target !== region) return;
    event.preventDefault();
    refreshSoon(region);
  });
}

for (const region of document.querySelectorAll("[data-watch]")) {
  watch(region);
  keepChoices(region);
}
