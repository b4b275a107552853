// The server's clock, counted down on the page. Only the server decides that time is up.

import { sound } from "./sound.js";
import { notify, stage, table, words } from "./stage.js";

const WARNING_SECONDS = 15;
const TICK_MS = 250;

let version = -1;
let endsAt = null;
let warningTimer;
let warnedTurn;

export function watchClock() {
  read(table());
  stage.addEventListener("table:received", ({ detail }) => read(detail));
  stage.addEventListener("table:swapped", draw);
  setInterval(draw, TICK_MS);
}

/** Read as a frame arrives, so that the time spent animating it is counted too. */
function read({ dataset }) {
  const asOf = Number(dataset.version ?? dataset.asOf);
  if (asOf < version) return;
  version = asOf;
  endsAt = "timeLeft" in dataset ? performance.now() + Number(dataset.timeLeft) : null;
  // A background tab's repeating timers are slowed to one a minute, but a single one is not.
  clearTimeout(warningTimer);
  if (endsAt) warningTimer = setTimeout(draw, Number(dataset.timeLeft) - WARNING_SECONDS * 1000 + TICK_MS);
  draw();
}

function draw() {
  if (endsAt === null || Number(table().dataset.version) !== version) return;
  const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  const isLate = seconds <= WARNING_SECONDS;
  for (const face of document.querySelectorAll("[data-countdown]")) {
    face.textContent = seconds;
    face.classList.toggle("late", isLate);
    face.style.setProperty("--left", seconds / (Number(stage.dataset.clock) || seconds));
  }
  if (!isLate) warnedTurn = undefined; // A restart gives the clock back.
  else if (seconds) warn(seconds);
}

function warn(seconds) {
  const { turn, phase } = table().dataset;
  if (warnedTurn === turn || !["pass", "play"].includes(phase)) return;
  warnedTurn = turn;
  notify(words.late.replace("{}", seconds));
  sound("hurry");
}
