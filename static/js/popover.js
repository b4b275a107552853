// Stands in for the popover attribute before Safari 17, Chrome 114 and Firefox 125.

if (!("popover" in HTMLElement.prototype)) {
  const closeAll = () => document.querySelector("[popover].open")?.classList.remove("open");
  const opens = (button) => document.getElementById(button?.getAttribute("popovertarget"));
  HTMLElement.prototype.hidePopover = closeAll;
  addEventListener("keydown", ({ key }) => key === "Escape" && closeAll());
  addEventListener("pointerdown", ({ target }) => target.closest("[popover], [popovertarget]") || closeAll());
  addEventListener("click", ({ target }) => {
    const popover = opens(target.closest("[popovertarget]"));
    if (!popover) return;
    const wasOpen = popover.matches(".open");
    closeAll();
    popover.classList.toggle("open", !wasOpen);
  });
}
