// Choosing cards. The server has already said which are allowed, and why the others are not.

import { move } from "./motion.js";
import { sound } from "./sound.js";
import { cards, faceOf, narrate, notify, stage, table, words } from "./stage.js";

const PASS_SIZE = 3;

const chosen = () => cards().filter((card) => card.checked);

/** Two quick taps on one spot are not one: they are just fast play. */
export const isDoubleClick = (event) => event.detail === 2 && event.pointerType !== "touch";

export function watchCards() {
  let hasActed = false;
  stage.addEventListener("submit", () => (hasActed = true));
  stage.addEventListener("click", (event) => {
    // The second half of a double click would land on whichever card has slid under the pointer.
    const isEcho = hasActed && isDoubleClick(event);
    const isUnanswered = (hasActed = Boolean(document.querySelector(".card.gone")));
    const control = event.target.closest("#cards [name=card], #pass");
    if (!control || event.defaultPrevented) return;
    if (isEcho || isUnanswered) return event.preventDefault();
    notify("");
    if (!mayProceed(control)) event.preventDefault();
  });
  stage.addEventListener("change", () => {
    refreshPassButton();
    if (chosen().length === PASS_SIZE && "keyboard" in stage.dataset) document.querySelector("#pass").focus();
  });
  keepPassOverReloads();
  refreshPassButton();
}

/** As when settings are saved. */
function keepPassOverReloads() {
  const key = () => `${location.pathname} ${table().dataset.turn}`;
  stage.addEventListener("change", () => sessionStorage.setItem("pass", [key(), ...chosen().map((card) => card.value)]));
  const [where, ...codes] = sessionStorage.getItem("pass")?.split(",") ?? [];
  if (where === key() && table().dataset.phase === "pass") cards().forEach((card) => (card.checked = codes.includes(card.value)));
}

export function refreshPassButton() {
  document.querySelector("#pass")?.setAttribute("aria-disabled", chosen().length !== PASS_SIZE);
}

function mayProceed(control) {
  const { phase } = table().dataset;
  if (phase === "wait") return refuse(document.querySelector("#reclaim") ? words.away : control.form.dataset.restriction);
  if (control.id === "pass") return chosen().length === PASS_SIZE || refuse(words.tooFew);
  if (phase === "pass") return chosen().length <= PASS_SIZE || refuse(words.tooMany);
  if (control.ariaDisabled === "true") {
    move(faceOf(control), [{}, { translate: "0 -14%", offset: 0.35 }, {}], 0.9, { easing: "ease-in-out" });
    return refuse(control.form.dataset.restriction);
  }
  return !("tapTwice" in stage.dataset) || wasLifted(control);
}

function wasLifted(card) {
  if (card.classList.contains("lifted")) return true;
  cards().forEach((each) => each.classList.toggle("lifted", each === card));
  narrate(words.lifted.replace("{}", card.ariaLabel));
  return false;
}

function refuse(reason) {
  notify(reason);
  sound("refuse");
  return false;
}
