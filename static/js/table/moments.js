// Two cards have a moment of their own. Play goes on beneath it.

import { pace } from "./pace.js";
import { sound } from "./sound.js";
import { stage } from "./stage.js";

const MOMENT_MS = 1200;

export function showMoments({ card, breaks }, laid) {
  if (card === "QS") sound("queen");
  if (breaks) sound("break");
  if (pace.isInstant()) return;
  if (card === "QS") queenFalls(laid);
  if (breaks) heartBreaks(laid);
}

function queenFalls(laid) {
  show("queen", laid, laid.offsetLeft + laid.offsetWidth / 2, laid.offsetTop + laid.offsetHeight / 2);
  if (pace.motionMs(1)) laid.firstElementChild.animate([{}, { scale: 1.45, offset: 0.55, easing: "ease-in" }, {}], 360);
}

/** It cracks over the trick, and then goes to its corner. */
function heartBreaks(laid) {
  const heart = show("break", laid, 0, 0);
  const [from, to] = [heart, document.querySelector(".hearts.broken .icon") ?? heart].map((each) => each.getBoundingClientRect());
  const gone = { translate: `${to.left + to.width / 2 - from.left}px ${to.top + to.height / 2 - from.top}px`, scale: 0.2, opacity: 0 };
  if (pace.motionMs(1)) heart.animate([{}, gone], { delay: MOMENT_MS * 0.7, duration: MOMENT_MS * 0.3, easing: "ease-in", fill: "forwards" });
}

/** `x` and `y` are from the middle of the trick. */
function show(name, laid, x, y) {
  const moment = document.querySelector("#moments").content.querySelector(`.${name}`).cloneNode(true);
  const { left, top } = laid.parentElement.getBoundingClientRect();
  Object.assign(moment.style, { left: `${left + x}px`, top: `${top + y}px` });
  moment.style.setProperty("--card", `${laid.offsetWidth}px`);
  setTimeout(() => moment.remove(), MOMENT_MS);
  return stage.appendChild(moment);
}
