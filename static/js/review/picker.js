// Counts the cards that are ticked, against how many are wanted.

function count(picker) {
  const [tally, ticked] = [picker.querySelector(".tally"), picker.querySelectorAll(":checked").length];
  tally.value = `${ticked} / ${picker.dataset.wanted}`;
  tally.hidden = !ticked;
  tally.classList.toggle("complete", ticked === Number(picker.dataset.wanted));
}

const countAll = () => document.querySelectorAll(".picker[data-wanted]").forEach(count);

document.addEventListener("change", countAll);
addEventListener("pageshow", countAll);
