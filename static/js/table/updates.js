// Each update, drawn or worked out from an event, is a table: its moves are animated, and it is swapped in.

import { applied } from "./events.js";
import { refreshPassButton } from "./hand.js";
import { celebrate, deal, playMove, slideFrom } from "./motion.js";
import { pace } from "./pace.js";
import { sound } from "./sound.js";
import { cards, narrate, notify, stage, table, words } from "./stage.js";

const queue = [];
/** The newest table, which the page may still be catching up with. */
let latest = table().cloneNode(true);
/** Cards from frames that another is about to complete. */
let plays = [];
let drained;

export const latestVersion = () => Number(latest.dataset.version);

/** A hint or an undo asked for during an animation is meant for the position that it leads to. */
export function watchHelp() {
  let isCatchingUp = false;
  const defer = async (event) => {
    if (!queue.length || !event.target.matches("#hint, #undo")) return;
    event.preventDefault();
    if (isCatchingUp) return;
    isCatchingUp = true;
    pace.hurry();
    await drained;
    isCatchingUp = false;
    event.submitter.click();
  };
  stage.addEventListener("submit", defer, true);
}

/** It is false if a frame was lost, so that this one could not be applied. */
export function receive(frame) {
  if (frame.startsWith("{")) return follow(JSON.parse(frame));
  const { content } = Object.assign(document.createElement("template"), { innerHTML: frame });
  const [refusal, next, status] = ["#refusal", "#table", "#vitals"].map((id) => content.querySelector(id));
  if (refusal && !document.querySelector("#notices").textContent.includes(refusal.textContent)) notify(refusal.textContent);
  // A finished game is drawn again, with its rewards, at the same version.
  if (next && Number(next.dataset.version) > latestVersion() - Boolean(latest.querySelector("#settling"))) show(next);
  else if (next) tell("table:received", next);
  if (status) tell("table:received", status);
  return true;
}

function follow(event) {
  if (event.version <= latestVersion()) return true;
  plays.push(...event.plays);
  if (!event.turn) return true;
  [event.plays, plays] = [plays, []];
  const isNext = event.version === latestVersion() + 1 && event.played === Number(latest.dataset.played) + event.plays.length;
  if (isNext) show(applied(latest, event));
  return isNext;
}

function show(next) {
  [latest, plays] = [next, []];
  tell("table:received", next);
  if (queue.push(next.cloneNode(true)) === 1) drained = drain();
}

const tell = (name, detail) => stage.dispatchEvent(new CustomEvent(name, { detail }));

async function drain() {
  while (queue.length) {
    // A failed animation must not hold up the tables behind it.
    await animate(queue[0]).catch(reportError);
    swap(queue.shift());
  }
  pace.relax();
}

async function animate(next) {
  const now = table().dataset;
  const moves = [...(next.querySelector("#moves")?.content.children ?? [])];
  const followsOn = now.hand === next.dataset.hand && now.played === next.dataset.from;
  if (now.turn.includes("pass")) narrate(next.querySelector("#cards")?.dataset.received);
  if (moves.length && followsOn && document.querySelector("#trick")) {
    if (!pace.isInstant()) now.phase = "wait";
    // The cards received appear before anyone leads.
    if (now.turn.includes("pass")) swapHand(next);
    for (const move of moves) await playMove(move.cloneNode(true));
  } else {
    moves.forEach((move) => narrate(move.dataset.words));
  }
  if ("hurried" in next.dataset) notify(words.hurried);
}

function swapHand(next) {
  const form = next.querySelector("#cards");
  if (!form) return;
  const places = cardPlaces();
  document.querySelector("#hand").replaceWith(form.querySelector("#hand").cloneNode(true));
  document.querySelectorAll("#pass, .pass-arrow, .passed-mark").forEach((part) => part.remove());
  slideFrom(places);
}

function cardPlaces() {
  return new Map(cards().map((card) => [card.value, card.getBoundingClientRect()]));
}

function swap(next) {
  const before = { ...table().dataset, prompt: promptWords() };
  const chosen = cards().filter((card) => card.checked).map((card) => card.value);
  const focused = cards().indexOf(document.activeElement);
  const hadFocus = stage.contains(document.activeElement) || document.activeElement === document.body;
  const places = cardPlaces();

  for (const form of next.querySelectorAll("form[method=post]")) {
    if (!form.elements.csrfmiddlewaretoken) form.append(tokenField());
  }
  Idiomorph.morph(table(), next.outerHTML);

  const now = table().dataset;
  if (now.turn === before.turn) cards().forEach((card) => (card.checked = chosen.includes(card.value)));
  refreshPassButton();
  if (now.hand === before.hand) slideFrom(places);
  else deal();
  if (hadFocus) restoreFocus(focused);
  announce(before, now);
  tell("table:swapped", { before });
}

function tokenField() {
  const field = document.createElement("input");
  Object.assign(field, { type: "hidden", name: "csrfmiddlewaretoken" });
  field.setAttribute("value", stage.dataset.token);
  return field;
}

/** What had the focus is gone or disabled: pass the focus to the nearest card that can be played. */
function restoreFocus(index) {
  if (document.activeElement.matches("#stage :not(:disabled)") || !("keyboard" in stage.dataset)) return;
  const allowed = cards().filter((card) => !card.ariaDisabled);
  const nearest = allowed.find((card) => cards().indexOf(card) >= index) ?? allowed.at(-1);
  (document.querySelector("[data-onward]") ?? nearest ?? cards()[0])?.focus();
}

const promptWords = () => document.querySelector("#prompt")?.textContent ?? "";

function announce(before, now) {
  const results = document.querySelector("#results");
  if (results) {
    if (before.turn === now.turn && now.phase !== "game-over") return;
    if (before.phase === "game-over") return;
    narrate(results.querySelector(".verdict").textContent);
    results.querySelectorAll(".standings li").forEach((row) => narrate(standingWords(row)));
    if (results.matches(".cheer")) celebrate();
    sound(results.matches(".cheer") ? "fanfare" : "hand-over");
    return;
  }
  if (before.turn !== now.turn || before.prompt !== promptWords()) narrate(promptWords());
}

function standingWords(row) {
  const parts = row.querySelectorAll(".place, bdi, .sums");
  return [...parts].map((part) => part.textContent).join(", ");
}
