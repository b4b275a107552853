// A file that is too large is refused here, before it spends a phone's data on the way up.

const input = document.querySelector("#import [type=file]");
const refusal = input.closest("[data-too-large]").dataset.tooLarge;

input.addEventListener("change", () => {
  const [file] = input.files;
  const isTooLarge = file?.size > Number(input.dataset.mostBytes);
  input.setCustomValidity(isTooLarge ? refusal.replace("{}", () => file.name) : "");
  input.reportValidity();
});
