// Each update, drawn or worked out from an event, is a table: its moves are animated, and it is swapped in.

import { deal, exchange, sendPass } from "./dealing.js";
import { applied } from "./events.js";
import { isDoubleClick, refreshPassButton } from "./hand.js";
import { celebrate, collect, playMove, rearranging } from "./motion.js";
import { pace } from "./pace.js";
import { sound } from "./sound.js";
import { cards, narrate, notify, stage, table, tell, words } from "./stage.js";
import { carryOn, stopWaiting, waitFor } from "./waiting.js";

// Only scripts set styles, as they place a card or drag it.
const MORPH = { callbacks: { beforeAttributeUpdated: (name) => name !== "style" } };

const queue = [];
/** The newest table, which the page may still be catching up with. */
let latest = table().cloneNode(true);
/** Cards from frames that another is about to complete. */
let plays = [];
let drained;
/** Whether all that is left to show is a trick being swept up. */
let isSweeping = false;
/** The place in the hand of the card that last had the focus. */
let focused = -1;

export const latestVersion = () => Number(latest.dataset.version);

/** A player who is ready does not wait for an animation. */
export function watchImpatience() {
  let isCatchingUp = false;
  const afterwards = async (event, action) => {
    event.preventDefault();
    if (isCatchingUp) return;
    isCatchingUp = true;
    stopWaiting();
    pace.hurry();
    await drained;
    isCatchingUp = false;
    // A form cannot be sent again from within its own event.
    setTimeout(action);
  };
  // A hint or an undo is meant for the position that the animation leads to.
  stage.addEventListener("submit", (event) => {
    if (queue.length && event.target.matches("#hint, #undo")) afterwards(event, () => event.submitter.click());
  }, true);
  stage.addEventListener("click", (event) => {
    if (!queue.length || !event.target.closest("#felt, #cards") || event.target.closest("a")) return;
    const card = event.target.closest("button.card");
    const isLead = isSweeping && queue.length === 1 && card && latest.querySelector(`#${card.id}:not([aria-disabled])`);
    event.preventDefault();
    if (isDoubleClick(event) || carryOn()) return;
    // Any other card would be played before its player had seen the trick.
    if (isLead) afterwards(event, () => card.dispatchEvent(new PointerEvent("click", event)));
    else pace.hurry();
  }, true);
  stage.addEventListener("focusin", ({ target }) => (focused = cards().indexOf(target)));
}

/** It is false if a frame was lost, so that this one could not be applied. */
export function receive(frame) {
  if (frame.startsWith("{")) return follow(JSON.parse(frame));
  const { content } = Object.assign(document.createElement("template"), { innerHTML: frame });
  const [refusal, next, status] = ["#refusal", "#table", "#table-status"].map((id) => content.querySelector(id));
  if (refusal && !document.querySelector("#notices").textContent.includes(refusal.textContent)) notify(refusal.textContent);
  if (refusal) tell("table:refused");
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

async function drain() {
  while (queue.length) {
    // A failed animation must not hold up the tables behind it.
    await animate(queue[0]).catch(reportError);
    isSweeping = false;
    swap(queue.shift());
  }
  pace.relax();
}

async function animate(next) {
  const now = table().dataset;
  const moves = [...next.querySelector("#moves").content.children].map(({ dataset }) => ({
    ...dataset,
    points: Number(dataset.points ?? 0),
  }));
  const followsOn = now.hand === next.dataset.hand && now.played === next.dataset.from && document.querySelector("#trick");
  const received = next.querySelector("#cards")?.dataset.received;
  const endsPass = now.turn.includes("pass") && !next.dataset.turn.includes("pass") && received !== undefined;
  if (endsPass) narrate(received);
  if (followsOn && now.turn.includes("pass")) sendPass(next);
  if (followsOn && (moves.length || endsPass)) {
    now.phase = "wait";
    // The cards received appear before anyone leads.
    if (endsPass) {
      exchange(next);
      document.querySelector("#prompt").textContent = received;
      await (waitFor("acceptPass") ?? pace.wait(moves.length && 2.5));
    }
    document.querySelector("#prompt").textContent = "";
    for (const move of moves) await showMove(move, move === moves.at(-1));
  } else {
    moves.forEach((move) => narrate(move.words));
  }
  if ("hurried" in next.dataset) notify(words.hurried);
}

async function showMove(move, isLast) {
  await playMove(move);
  isSweeping = isLast;
  // The next turn begins while its last card is still in the air.
  if (move.winner || !isLast) await pace.wait(1);
  if (move.winner) await collect(move, () => waitFor("clearTricks") ?? pace.wait(2));
}

function swap(next) {
  const before = { ...table().dataset, prompt: promptWords() };
  const chosen = cards().filter((card) => card.checked).map((card) => card.value);
  const hadFocus = stage.contains(document.activeElement) || document.activeElement === document.body;

  for (const form of next.querySelectorAll("form[method=post]")) {
    if (!form.elements.csrfmiddlewaretoken) form.append(tokenField());
  }
  const isNewHand = next.dataset.hand !== before.hand;
  rearranging(() => Idiomorph.morph(table(), next.outerHTML, MORPH), { slides: !isNewHand });

  const now = table().dataset;
  if (now.turn === before.turn) cards().forEach((card) => (card.checked = chosen.includes(card.value)));
  refreshPassButton();
  if (isNewHand) deal();
  if (hadFocus) restoreFocus();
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
function restoreFocus() {
  if (document.activeElement.matches("#stage :not(:disabled)") || !("keyboard" in stage.dataset)) return;
  const allowed = cards().filter((card) => !card.ariaDisabled);
  const nearest = allowed.find((card) => cards().indexOf(card) >= focused) ?? allowed.at(-1);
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
