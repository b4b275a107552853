// Keys act by clicking the same controls as a pointer does.

import { isCovered } from "./sheets.js";
import { cards, stage } from "./stage.js";

const CARD_KEYS = [..."123456789asdf"];
const BUTTONS = { h: "#hint button", u: "#undo button", r: "#open-new-game" };
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
const TEXT_FIELDS = "textarea, select, [contenteditable], input:not([type=checkbox])";

export function watchKeys() {
  addEventListener("pointerdown", () => delete stage.dataset.keyboard);
  // A screen reader's click comes with no pointer.
  stage.addEventListener("click", (event) => event.detail === 0 && !event.pointerType && (stage.dataset.keyboard = ""), true);
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.target.closest(TEXT_FIELDS) || isCovered()) return;
    stage.dataset.keyboard = "";
    if (event.key in STEPS) step(STEPS[event.key]);
    else if (event.repeat && event.key === "Enter") event.preventDefault();
    else if (event.repeat || !(event.key === "Enter" ? enter(event.target) : shortcut(event.key.toLowerCase()))) return;
    event.preventDefault();
  });
}

function step(by) {
  const all = cards();
  const from = all.indexOf(document.activeElement);
  const allowed = all.filter((card) => !card.ariaDisabled);
  const first = allowed.at(by > 0 ? 0 : -1) ?? all[0];
  (from < 0 ? first : all.at((from + by) % all.length))?.focus();
}

/** On a checkbox, Enter would submit the pass instead of choosing the card. */
function enter(target) {
  const control = target === document.body ? document.querySelector("[data-onward], #pass") : target.closest("[type=checkbox]");
  control?.click();
  return Boolean(control);
}

function shortcut(key) {
  if (!("shortcuts" in stage.dataset)) return false;
  const card = cards()[CARD_KEYS.indexOf(key)];
  const control = card ?? (Object.hasOwn(BUTTONS, key) ? document.querySelector(BUTTONS[key]) : null);
  card?.focus();
  control?.click();
  return Boolean(control);
}
