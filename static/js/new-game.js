// Keeps the line under "Play now" true as the options change.

const form = document.querySelector("#new-game");
const line = form.querySelector("[data-summary]");
const chosen = (name) => form.querySelector(`[name=${name}]:checked`);

form.addEventListener("change", () => {
  const { summary, houseRules, coach, rated } = line.dataset;
  const game = summary.replace(/{(\w+)}/g, (_, name) => chosen(name).nextSibling.firstChild.data.trim());
  line.textContent = [game, chosen("house_rules") && houseRules, chosen("coach") && coach, chosen("rated") && rated].filter(Boolean).join(", ");
});
