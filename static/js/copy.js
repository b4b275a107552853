// A button with data-copy="#id" copies that field's text, and says so for a moment.

const SAID_FOR_MS = 2500;

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // There is no navigator.clipboard on a plain http address, as on a home network.
    return document.execCommand("copy");
  }
}

const labels = new WeakMap();

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  if (!labels.has(button)) labels.set(button, button.textContent);
  const isCopied = await copy(document.querySelector(button.dataset.copy));
  button.textContent = isCopied ? button.dataset.copied : button.dataset.selected;
  setTimeout(() => (button.textContent = labels.get(button)), SAID_FOR_MS);
});
