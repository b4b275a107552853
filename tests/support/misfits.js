// Gives a line for each text that is cut off, spills, is broken in mid-word or touches another.
(root = "body") => {
  const SLACK = 1.5;
  const LEAST_GAP = 3;
  // A hash, an address or a name of one long word has to break somewhere.
  const LONGEST_WHOLE_WORD = 16;
  // What players typed may end in an ellipsis, so long as this many ems of it show.
  const TYPED = "bdi, .gist";
  const LEAST_EMS = 1.5;

  const faults = new Set();
  const style = getComputedStyle;
  const nameOf = (element) => {
    const named = element.closest("[id], [class]");
    return `${named?.getAttribute("class") ?? named?.id} ${element.localName}`;
  };
  const fault = (what, element, text = element.textContent) =>
    faults.add(`${what}: <${nameOf(element)}> ${text.trim().replace(/\s+/g, " ").slice(0, 30)}`);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, .sprite, .face, textarea, option");
  const rectsOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((rect) => rect.width > 0);
  };
  const isPainted = (css) =>
    css.backgroundColor !== "rgba(0, 0, 0, 0)" || css.backgroundImage !== "none" ||
    parseFloat(css.borderLeftWidth) > 0 || css.display === "table-cell";

  /** The part of a line that can be seen now. A font's own leading is left out. */
  function visiblePart(rect, element, text) {
    const leading = rect.height / 5;
    const part = { left: rect.left, right: rect.right, top: rect.top + leading, bottom: rect.bottom - leading };
    let [isInItsBox, canScroll] = [false, false];
    for (let box = element; box !== document.documentElement; box = box.parentElement) {
      const [css, edge] = [style(box), box.getBoundingClientRect()];
      if (["inline", "contents"].includes(css.display) || box instanceof SVGElement) continue;
      const isWider = part.left < edge.left - SLACK || part.right > edge.right + SLACK;
      const isTaller = part.top < edge.top - SLACK || part.bottom > edge.bottom + SLACK;
      if (css.overflowX !== "visible") {
        canScroll ||= css.overflowY === "auto";
        const isShortened = (css.textOverflow === "ellipsis" || css.webkitLineClamp !== "none") &&
          element.closest(TYPED) && edge.width >= LEAST_EMS * parseFloat(css.fontSize);
        if ((isWider || (isTaller && !canScroll)) && !isShortened) fault("cut off", element, text);
        for (const side of ["left", "top"]) part[side] = Math.max(part[side], edge[side]);
        for (const side of ["right", "bottom"]) part[side] = Math.min(part[side], edge[side]);
        if (part.top >= part.bottom) break;
      } else if (!isInItsBox && isPainted(css)) {
        if (isWider || isTaller) fault("spills", element, text);
        isInItsBox = true;
      }
      if (css.position === "fixed") break;
    }
    return part;
  }

  const blockOf = (element) => (style(element).display.startsWith("inline") ? blockOf(element.parentElement) : element);
  const lines = [];
  const texts = document.createTreeWalker(document.querySelector(root), NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const [element, text] = [node.parentElement, node.data];
    if (!text.trim() || !isShown(element)) continue;
    const rects = rectsOf(node, text.search(/\S/), text.trimEnd().length);
    // A bar that sticks to the screen lies over the page on purpose.
    const layer = element.closest(".sticky");
    for (const rect of rects) lines.push({ ...visiblePart(rect, element, text), node, layer, block: blockOf(element) });
    for (const { 0: word, index } of rects.length > 1 ? text.matchAll(/[^\s\-–/]+/g) : []) {
      const rows = new Set(rectsOf(node, index, index + word.length).map((rect) => Math.round(rect.top)));
      if (rows.size > 1 && word.length <= LONGEST_WHOLE_WORD) fault("broken", element, word);
    }
  }

  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      const shared = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const gap = Math.max(one.left, other.left) - Math.min(one.right, other.right);
      if (one.node === other.node || one.layer !== other.layer || shared <= SLACK) continue;
      const areChips = one.block.closest(".chip") && other.block.closest(".chip");
      if (gap < (one.block === other.block || areChips ? -SLACK : LEAST_GAP)) {
        fault("touches", one.node.parentElement, `${one.node.data.trim().slice(0, 14)} | ${other.node.data.trim()}`);
      }
    }
  });

  const ruler = document.createElement("canvas").getContext("2d");
  for (const element of [...document.querySelectorAll(`${root}, ${root} *`)].filter(isShown)) {
    const css = style(element);
    if (element.matches("select")) {
      ruler.font = `${css.fontSize} ${css.fontFamily}`;
      const room = element.clientWidth - parseFloat(css.paddingLeft) - parseFloat(css.paddingRight);
      const chosen = element.selectedOptions[0].text;
      const isName = chosen.length > LONGEST_WHOLE_WORD;
      if (!isName && ruler.measureText(chosen).width > room + SLACK) fault("cut off", element, chosen);
    } else if (css.overflowX === "auto" && element.scrollWidth > element.clientWidth + SLACK) {
      fault("scrolls sideways", element);
    }
  }
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) {
    const past = [...document.querySelectorAll("body *")].filter(
      (each) => isShown(each) && each.getBoundingClientRect().right > page.clientWidth + 0.5,
    );
    fault("the page scrolls sideways", past[0] ?? page);
  }
  return [...faults];
}
