// Cards moving: from a seat to the trick, and from the trick to its winner.

import { addPoints } from "./events.js";
import { pace } from "./pace.js";
import { sound } from "./sound.js";
import { cards, narrate, stage } from "./stage.js";

const EASE = "cubic-bezier(.2, .8, .3, 1)";
const CONFETTI = 28;

const sitter = (side) => document.querySelector(`#sitter-${side}`);
const avatarBox = (side) => sitter(side).querySelector(".avatar").getBoundingClientRect();

/** The transform that would put `element` on top of `box`. */
function onto(element, box, scale) {
  const own = element.getBoundingClientRect();
  const x = box.left + box.width / 2 - (own.left + own.width / 2);
  const y = box.top + box.height / 2 - (own.top + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale ?? box.width / own.width})`;
}

function move(element, keyframes, beats, options) {
  const duration = pace.motionMs(beats);
  if (duration) element.animate(keyframes, { duration, easing: EASE, ...options });
}

export async function playMove(laid) {
  const { side, card, words, winner, points } = laid.dataset;
  const held = cards().find((control) => control.value === card);
  document.querySelector("#prompt").textContent = "";
  if (!held) {
    spotlight(side);
    await pace.wait(0.5);
  }
  laid.id = `laid-${card}`;
  document.querySelector("#trick").append(laid);
  const start = held
    ? { transform: onto(laid, held.querySelector(".face").getBoundingClientRect()) }
    : { transform: onto(laid, avatarBox(side), 0.3), opacity: 0 };
  held?.classList.add("gone");
  move(laid, [start, { transform: "none", opacity: 1 }], 1);
  sound("breaks" in laid.dataset ? "break" : card === "QS" ? "queen" : "card");
  narrate(words);
  await pace.wait(1);
  if (winner) await collect(winner, Number(points));
}

function spotlight(side) {
  document.querySelectorAll(".sitter").forEach((each) => each.classList.remove("acting"));
  sitter(side).classList.add("acting");
}

async function collect(winner, points) {
  const trick = [...document.querySelectorAll("#trick .laid")];
  spotlight(winner);
  document.querySelector(`#trick .laid.${winner}`)?.classList.add("winning");
  await pace.wait(2);
  for (const laid of trick) {
    const end = { transform: onto(laid, avatarBox(winner), 0.25), opacity: 0 };
    move(laid, [{ transform: "none" }, end], 1.2, { easing: "ease-in", fill: "forwards" });
  }
  sound("collect");
  await pace.wait(1.2);
  trick.forEach((laid) => laid.remove());
  if (points) move(addPoints(sitter(winner), points), [{ scale: 1.8 }, { scale: 1 }], 1.5);
}

/** Slide each card from where it was; one that is new drops in. */
export function slideFrom(places) {
  for (const control of cards()) {
    const [was, now] = [places.get(control.value), control.getBoundingClientRect()];
    const face = control.closest(".card").querySelector(".face");
    if (!was) {
      move(face, [{ transform: "translateY(-120%)", opacity: 0 }, {}], 1.6);
    } else if (was.left !== now.left || was.top !== now.top) {
      move(face, [{ transform: `translate(${was.left - now.left}px, ${was.top - now.top}px)` }, {}], 0.8);
    }
  }
}

export function deal() {
  const centre = document.querySelector("#trick")?.getBoundingClientRect();
  document.querySelectorAll("#hand .face").forEach((face, index) => {
    const start = { transform: onto(face, centre, 0.5), opacity: 0 };
    move(face, [start, {}], 1, { delay: pace.motionMs(index * 0.1), fill: "backwards" });
  });
  sound("collect");
}

export function celebrate() {
  if (!pace.motionMs(1)) return;
  for (let count = 0; count < CONFETTI; count++) {
    const piece = Object.assign(document.createElement("span"), { className: "confetti", textContent: "♥\ufe0e", ariaHidden: "true" });
    stage.append(piece);
    const left = `${Math.random() * 96}%`;
    const fall = [{ left, transform: "none" }, { left, transform: `translateY(110dvh) rotate(${Math.random() * 720 - 360}deg)` }];
    const timing = { duration: 1800 + Math.random() * 1400, delay: Math.random() * 700, easing: "ease-in" };
    piece.animate(fall, timing).finished.then(() => piece.remove());
  }
}
