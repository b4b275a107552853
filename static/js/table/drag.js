// A card that is dragged or flicked towards the table is chosen, just as if it had been tapped.

import { faceOf, stage } from "./stage.js";

/** A finger that moves less than this, in pixels, is only tapping. */
const SLOP = 12;
/** How far up a card must go, as a share of its width; or how fast, in pixels a millisecond. */
const FAR_ENOUGH = 0.8;
const FAST_ENOUGH = 0.45;
const FLICK_MS = 100;

let drag = null;
let hasDropped = false;

export function watchDrags() {
  stage.addEventListener("pointerdown", (event) => {
    hasDropped = false;
    const card = event.target.closest("#hand .card");
    if (card && event.isPrimary && event.button === 0) drag = { card, start: event, trail: [event] };
  });
  addEventListener("pointermove", (event) => event.pointerId === drag?.start.pointerId && follow(event));
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, (event) => event.pointerId === drag?.start.pointerId && drop(event));
  }
  // The browser's own click, at the end of a drag, would play a card that was put back.
  addEventListener("click", (event) => {
    if (!hasDropped || !event.isTrusted || !event.detail) return;
    hasDropped = false;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}

function follow(event) {
  const { card, start, trail } = drag;
  const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
  trail.push(event);
  drag.isMoving ||= Math.hypot(x, y) > SLOP;
  if (!drag.isMoving) return;
  card.classList.add("dragged");
  faceOf(card).style.translate = `${x}px ${y}px`;
}

function drop(event) {
  const { card, start, trail, isMoving } = drag;
  drag = null;
  if (!isMoving) return;
  const face = faceOf(card);
  const risen = start.clientY - event.clientY;
  const lately = trail.find((each) => event.timeStamp - each.timeStamp < FLICK_MS) ?? event;
  const speed = (lately.clientY - event.clientY) / (event.timeStamp - lately.timeStamp);
  const isThrown = risen > face.getBoundingClientRect().width * FAR_ENOUGH || (risen > 2 * SLOP && speed > FAST_ENOUGH);
  if (isThrown && event.type === "pointerup") choose(card, event.pointerType);
  hasDropped = true;
  face.style.translate = "";
  card.classList.remove("dragged");
}

function choose(card, pointerType) {
  const control = card.querySelector("input") ?? card;
  if (control.checked) return;
  // A drag is deliberate enough for a player who otherwise taps twice.
  card.classList.add("lifted");
  control.dispatchEvent(new PointerEvent("click", { bubbles: true, cancelable: true, detail: 1, pointerType }));
  card.classList.remove("lifted");
}
