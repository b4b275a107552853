// How long things take, at the player's chosen speed.

import { stage } from "./stage.js";

const BEAT_MS = { slow: 520, normal: 300, fast: 150, instant: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let hurried = false;
let wake;

export const pace = {
  isInstant: () => pace.ms(1) === 0,
  /** A background tab's timers are throttled, so it would only fall behind. */
  ms: (beats) => (hurried || document.hidden ? 0 : beats * BEAT_MS[stage.dataset.speed]),
  /** Reduced motion keeps the pauses, which make the play readable, and drops the movement. */
  motionMs: (beats) => (reducedMotion.matches ? 0 : pace.ms(beats)),
  wait: (beats) => pace.ms(beats) && new Promise((done) => setTimeout((wake = done), pace.ms(beats))),
  /** Skip to the present position. */
  hurry() {
    hurried = true;
    wake?.();
  },
  relax: () => (hurried = false),
};
