// Waiting for a player who accepts the pass, or clears each trick, by hand. Only this page waits.

import { pace } from "./pace.js";
import { stage, words } from "./stage.js";

let release = null;
let mayWait = true;

/** At a live table, the wait ends as soon as the others would be waiting too. */
export function watchWaiting() {
  stage.addEventListener("table:received", ({ detail: next }) => {
    if (next.id !== "table") return;
    mayWait = !("live" in stage.dataset) || (next.dataset.phase === "wait" && !next.querySelector("#reclaim"));
    if (!mayWait) carryOn();
  });
}

/** A promise that the player keeps, if they have that habit. */
export function waitFor(habit) {
  if (!(habit in stage.dataset && mayWait)) return null;
  const button = Object.assign(document.createElement("button"), { type: "button", id: "carry-on", className: "button gold" });
  button.textContent = words[habit];
  button.dataset.onward = "";
  document.querySelector(".prompt-row").append(button);
  if ("keyboard" in stage.dataset) button.focus();
  stage.dataset.waiting = habit;
  pace.relax();
  return new Promise((done) => (release = done));
}

/** It is false if nothing was waiting. */
export function carryOn() {
  if (!release) return false;
  document.querySelector("#carry-on").remove();
  delete stage.dataset.waiting;
  release();
  release = null;
  return true;
}

/** Until the next table comes. */
export function stopWaiting() {
  mayWait = false;
  carryOn();
}
