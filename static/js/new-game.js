// Keeps the line under "Play now" true as the options change.

const form = document.querySelector("#new-game");

form.addEventListener("change", () => {
  const chosen = new FormData(form);
  const named = (field) => chosen.get(field).replace(/^./, (letter) => letter.toUpperCase());
  const extras = (chosen.has("house_rules") ? ", with house rules" : "") + (chosen.has("rated") ? ", rated" : "");
  form.querySelector("[data-summary]").textContent =
    `${named("preset")} to ${chosen.get("limit")} against ${named("level")}${extras}`;
});
