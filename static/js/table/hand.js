// Choosing cards. The server has already said which are allowed, and why the others are not.

import { pace } from "./pace.js";
import { sound } from "./sound.js";
import { cards, narrate, notify, stage, table, words } from "./stage.js";

const PASS_SIZE = 3;

const chosen = () => cards().filter((card) => card.checked);

export function watchCards() {
  let hasActed = false;
  stage.addEventListener("submit", () => (hasActed = true));
  stage.addEventListener("click", (event) => {
    // The second half of a double click would land on whichever card has slid under the pointer.
    // Two quick taps on one spot are just fast play.
    const isEcho = hasActed && event.detail === 2 && event.pointerType !== "touch";
    hasActed = false;
    const control = event.target.closest("#cards [name=card], #pass");
    if (!control) return;
    if (isEcho) return event.preventDefault();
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
  if (phase === "wait") {
    // While earlier moves are being shown, a tap skips to the end of them.
    if (document.querySelector("#prompt").textContent) refuse(control.form.dataset.restriction);
    else if (document.querySelector("#reclaim")) refuse(words.away);
    else pace.hurry();
    return false;
  }
  if (control.id === "pass") return chosen().length === PASS_SIZE || refuse(words.tooFew);
  if (phase === "pass") return chosen().length <= PASS_SIZE || refuse(words.tooMany);
  if (control.ariaDisabled === "true") return refuse(control.form.dataset.restriction);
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
