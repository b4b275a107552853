// A link marked data-sheet opens its page over the table. Without scripts it is an ordinary link.

import { notify, stage, words } from "./stage.js";

const sheet = document.querySelector("#sheet");
const content = document.querySelector("#sheet-content");

/** Whether a sheet or a popover is open. `:popover-open` would throw in Safari 16. */
export const isCovered = () => [...document.querySelectorAll("dialog, [popover]")].some((each) => each.offsetHeight);

export function watchSheets() {
  let isOpening = false;
  let pressed;
  stage.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-sheet]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (isOpening) return;
    isOpening = true;
    content.replaceChildren();
    await htmx.ajax("GET", link.href, { source: content, target: content }).catch(() => {});
    isOpening = false;
    const title = content.querySelector("h1");
    if (!title) return notify(words.unopened);
    sheet.ariaLabel = title.textContent;
    sheet.showModal();
    sheet.scrollTop = 0;
  });
  sheet.addEventListener("pointerdown", (event) => (pressed = event.target));
  sheet.addEventListener("click", (event) => {
    // Not the end of a drag that selected text, nor of the double click that opened the sheet.
    const isOutside = event.target === sheet && pressed === sheet && event.detail < 2;
    if (!isOutside && !event.target.closest("[data-close]")) return;
    event.preventDefault();
    sheet.close();
  });
}
