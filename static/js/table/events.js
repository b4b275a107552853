// Applying an event to a table, so that it stands just as the server would draw it.

import { stage } from "./stage.js";

const SYMBOLS = { C: "♣", D: "♦", S: "♠", H: "♥" };
const STANDARD_DECKS = ["auto", "traditional", "large"];

/** The table after an event. Its cards are left in #moves, to be animated. */
export function applied(before, event) {
  const table = before.cloneNode(true);
  const one = (selector) => table.querySelector(selector);
  const each = (selector, change) => table.querySelectorAll(selector).forEach(change);
  const { version, turn, played, phase, to_act: toAct, legal, passed } = event;

  Object.assign(table.dataset, { version, turn, played, phase, from: before.dataset.played });
  delete table.dataset.hurried;
  if (event.time_left !== null) table.dataset.timeLeft = event.time_left;
  each("[name=turn]", (field) => (field.value = turn));
  each("#report-problem", (link) => link.setAttribute("href", link.getAttribute("href").replace(/[^=]*$/, turn)));
  each("#hint button", (button) => (button.disabled = !legal.length));
  each("#undo button", (button) => (button.disabled = !event.may_undo));
  one("#moves").content.replaceChildren(...event.plays.map((play) => lay(table, play)));

  if (passed) {
    const cards = passed.map((code) => one(`#pass-${code}`));
    one("#passed span").append(...cards.map((card) => chip(card.id.slice(-2), nameOf(card))));
    one("#passed").hidden = false;
    takeFromHand(table, cards);
  }
  if (phase === "wait") {
    each("#pass, .pass-arrow, #next-hand", (part) => part.remove());
    each("#unready", (line) => (line.hidden = false));
  }
  each(".sitter", (sitter) => sitter.classList.toggle("acting", toAct.includes(sitter.classList[1])));
  each("#cards [name=card]", (card) => {
    if (legal.includes(card.value)) card.removeAttribute("aria-disabled");
    else card.setAttribute("aria-disabled", true);
  });
  each("#cards", (form) => (form.dataset.restriction = event.restriction));
  if (!one(".hinted")) each("#prompt, #unready > :first-child", (line) => (line.textContent = event.prompt));
  return table;
}

export function addPoints(sitter, points) {
  const badge = sitter.querySelector(".taken");
  const total = (badge.dataset.points = Number(badge.dataset.points) + Number(points));
  badge.querySelector("b").textContent = total > 0 ? `+${total}` : String(total).replace("-", "−");
  return badge;
}

function lay(table, { name, ...play }) {
  const one = (selector) => table.querySelector(selector);
  const { side, card, winner } = play;
  const move = html(`<div class="laid ${side}">${face(card)}</div>`);
  const laid = Object.assign(move.cloneNode(true), { id: `laid-${card}` });
  Object.assign(move.dataset, play);
  laid.setAttribute("role", "img");
  laid.setAttribute("aria-label", `${one(`#sitter-${side} .name`).textContent}: ${name}`);
  one("#trick").append(laid);
  if (side === "bottom") takeFromHand(table, [one(`#play-${card}`)]);
  if (play.breaks) table.querySelectorAll(".hearts").forEach((mark) => (mark.hidden = !mark.hidden));
  if (winner) {
    one("#last-trick > span")?.replaceChildren(...[...one("#trick").children].map(remembered));
    one("#last-trick")?.removeAttribute("hidden");
    one("#trick").replaceChildren();
    addPoints(one(`#sitter-${winner}`), play.points);
  }
  return move;
}

function takeFromHand(table, cards) {
  cards.forEach((card) => card.remove());
  const hand = table.querySelector("#hand");
  hand.dataset.count = hand.children.length;
  table.querySelector("#cards").dataset.received = "";
  for (const card of hand.children) {
    card.className = "card";
    (card.firstElementChild.matches("input") ? card.firstElementChild : card).setAttribute("aria-label", nameOf(card));
  }
}

function remembered(laid) {
  const [, who, name] = laid.getAttribute("aria-label").match(/(.*): (.*)/);
  const line = html(`<span class="${laid.classList[1]}"><span class="unseen"></span></span>`);
  line.firstChild.textContent = who;
  line.append(chip(laid.id.slice(-2), name));
  return line;
}

const nameOf = (card) => (card.querySelector("input") ?? card).getAttribute("aria-label").split(",")[0];
const rankOf = (code) => code[0].replace("T", "10");

// These two draw as games/templatetags/cards.py does.
function face(code) {
  const [rank, suit, { deck }] = [rankOf(code), code[1], stage.dataset];
  const [role, figure] = "JQK".includes(rank) ? ["court", rank] : ["big-pip", `big-${suit}`];
  const narrow = rank === "10" ? ' textLength="42" lengthAdjust="spacingAndGlyphs"' : "";
  const parts = STANDARD_DECKS.includes(deck)
    ? `<use href="#standard-paper"/><use class="traditional" href="#traditional-${suit}${code[0]}"/>
      <use class="large" href="#large-${suit}${code[0]}"/>`
    : `<use href="#${deck}-paper"/><use class="${role}" href="#${deck}-${figure}"/>
      <use href="#${deck}-${suit}"/><text x="25" y="42"${narrow}>${rank}</text>`;
  return `<svg class="face deck-${deck} suit-${suit}" viewBox="0 0 100 140" aria-hidden="true">${parts}</svg>`;
}

function chip(code, name) {
  const small = html(`<span class="chip suit-${code[1]}" role="img">${rankOf(code)}${SYMBOLS[code[1]]}\ufe0e</span>`);
  small.setAttribute("aria-label", name);
  return small;
}

const html = (markup) => Object.assign(document.createElement("template"), { innerHTML: markup }).content.firstChild;
