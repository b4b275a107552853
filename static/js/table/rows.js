// Laying out the hand. The style sheet says whether it has two rows, and how long one may be.

import { cards } from "./stage.js";

const SHORT_HAND = 7;

export function watchRows() {
  arrange();
  addEventListener("resize", arrange);
}

export function arrange() {
  const hand = document.querySelector("#hand");
  if (!hand) return;
  const style = getComputedStyle(hand);
  const suits = cards().map((card) => card.value[1]);
  const isOneRow = style.flexWrap === "nowrap" || suits.length <= SHORT_HAND;
  const upper = isOneRow ? suits.length : upperRow(suits, Number(style.getPropertyValue("--longest")));
  if (style.flexWrap === "nowrap") hand.style.removeProperty("--columns");
  else hand.style.setProperty("--columns", Math.max(upper, suits.length - upper, 2));
  [...hand.children].forEach((card, index) => {
    const [first, last] = index < upper ? [0, upper - 1] : [upper, suits.length - 1];
    card.style.order = index < upper ? 0 : 2;
    // The lower row would cut off a court's small figure.
    card.style.setProperty("--covered-court", index < upper && !isOneRow ? "scale(0)" : "");
    card.style.setProperty("--place", index - (first + last) / 2);
  });
}

/** How many cards go in the upper row: the evenest break between two suits that fits, or else half. */
function upperRow(suits, longest) {
  const longer = (count) => Math.max(count, suits.length - count);
  const breaks = [...suits.keys()].filter((count) => suits[count] !== suits[count - 1] && longer(count) <= longest);
  return breaks.filter(Boolean).sort((one, other) => longer(one) - longer(other))[0] ?? Math.floor(suits.length / 2);
}
