// Every position is an ordinary link. This follows one in place, on a press, a key or a swipe.

const SWIPE_PIXELS = 40;
const ASK_AGAIN_MS = 700;
const replay = () => document.querySelector("#replay");
let arrived = Promise.resolve();

// A link is looked up when its turn comes, so three quick presses go three steps.
function follow(findLink) {
  arrived = arrived.then(async () => {
    const link = findLink();
    if (!link?.href) return;
    const [before, level] = [replay(), document.querySelector("#try-again select")?.value];
    await htmx.ajax("GET", link.href, { source: before, target: before, swap: "outerHTML settle:0ms" }).catch(() => {});
    if (replay() === before) return location.assign(link.href);
    history.replaceState(null, "", replay().dataset.query);
    const levels = document.querySelector("#try-again select");
    if (levels && level) levels.value = level;
    document.querySelector("#replay-narration").textContent = document.querySelector("#commentary").innerText;
    if (!link.closest(".steps")) showBoard(link);
    awaitAnalysis();
  });
}

// An analysis that was not ready is fetched by itself, and dropped if the position has changed.
async function awaitAnalysis() {
  const waiting = document.querySelector("#analysis[data-waiting]");
  if (!waiting) return;
  await new Promise((resume) => setTimeout(resume, ASK_AGAIN_MS));
  if (!waiting.isConnected) return;
  const asked = fetch(replay().dataset.query, { headers: { "HX-Target": "analysis" } });
  const html = await asked.then((answer) => answer.text()).catch(() => null);
  if (!waiting.isConnected) return;
  const fresh = html && new DOMParser().parseFromString(html, "text/html").querySelector("#analysis");
  if (html && !fresh) return location.reload();
  if (fresh && !("waiting" in fresh.dataset)) waiting.replaceWith(fresh);
  awaitAnalysis();
}
awaitAnalysis();

function showBoard(link) {
  if (!document.getElementById(link.id)) document.querySelector("#replay-title").focus({ preventScroll: true });
  const { top, bottom } = document.querySelector("#board").getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) replay().scrollIntoView();
}

const step = (id) => follow(() => document.getElementById(id));

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-step]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.id) step(link.id);
  else follow(() => link);
});

document.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: "back", ArrowRight: "on" }[event.key];
  if (!way || event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, select, textarea")) return;
  event.preventDefault();
  // A held key repeats faster than a slow line answers, and would run on after its release.
  if (event.repeat && replay().classList.contains("htmx-request")) return;
  step(`${event.shiftKey ? "trick" : "card"}-${way}`);
});

let touched = null;
document.addEventListener("touchstart", (event) => {
  touched = event.touches.length === 1 && event.target.closest("#board") ? event.touches[0] : null;
});
document.addEventListener("touchend", ({ changedTouches: [lifted] }) => {
  if (!touched) return;
  const [across, down] = [lifted.clientX - touched.clientX, lifted.clientY - touched.clientY];
  if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down))) step(across < 0 ? "card-on" : "card-back");
});
