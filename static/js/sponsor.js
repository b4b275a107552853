// Shows the wait for a sponsor message. The server keeps the real clock.

const form = document.getElementById("collect");
const countdown = document.getElementById("countdown");
const endsAt = performance.now() + 1000 * Number(form.dataset.seconds);
const times = new Intl.RelativeTimeFormat(document.documentElement.lang);

function tick() {
  const left = Math.ceil((endsAt - performance.now()) / 1000);
  form.querySelector("button").disabled = left > 0;
  if (left > 0) {
    countdown.querySelector("span").textContent = times.format(left, "second");
    setTimeout(tick, 250);
  } else countdown.textContent = countdown.dataset.done;
}

tick();
