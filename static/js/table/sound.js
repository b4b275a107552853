// Every sound is synthesised, so there is nothing to download.

import { stage } from "./stage.js";

/** Each note is its pitch in hertz, its start and its length in seconds, and the pitch that it slides to. */
const TUNES = {
  // A glass rings and cracks, and its pieces fall.
  break: [[1047, 0, 0.35], [2793, 0.28, 0.2], [3951, 0.29, 0.12], [2217, 0.35, 0.25], [3322, 0.42, 0.15], [1661, 0.49, 0.45]],
  // A drum, and a diminished chord that is high enough for a phone's speaker.
  queen: [[160, 0, 0.35, 45], [294, 0.04, 0.25], [220, 0.22, 1.1], [262, 0.22, 1.1], [311, 0.22, 1.1], [110, 0.22, 1.2]],
  refuse: [[165, 0, 0.14]],
  turn: [[659, 0, 0.18], [880, 0.12, 0.3]],
  hurry: [[988, 0, 0.1], [988, 0.18, 0.1], [988, 0.36, 0.1]],
  phrase: [[784, 0, 0.1]],
  "hand-over": [[523, 0, 0.2], [659, 0.12, 0.35]],
  fanfare: [[523, 0, 0.2], [659, 0.13, 0.2], [784, 0.26, 0.2], [1047, 0.39, 0.7]],
};
/** Each rustle is its centre frequency and its length. */
const RUSTLES = { card: [2200, 0.06], collect: [1100, 0.2], pass: [1600, 0.3], deal: [2800, 0.04] };
const SHORTEST_GAP = 0.04;

let audio;
let lastRustle = -1;

/** Browsers allow sound only after a gesture, though some count one made on the page before. */
export async function wakeSound() {
  if ("sound" in stage.dataset) await (audio ??= new AudioContext()).resume();
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeSound);

export function sound(name) {
  if (audio?.state !== "running") return;
  if (name in TUNES) TUNES[name].forEach((each) => note(...each));
  else rustle(...RUSTLES[name]);
}

function fading(start, length, volume) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  gain.connect(audio.destination);
  return gain;
}

function note(frequency, delay, length, slidesTo = frequency) {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  tone.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(slidesTo, start + length);
  tone.connect(fading(start, length, 0.12));
  tone.start(start);
  tone.stop(start + length);
}

function rustle(frequency, length) {
  if (audio.currentTime - lastRustle < SHORTEST_GAP) return;
  lastRustle = audio.currentTime;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  noise.connect(filter).connect(fading(audio.currentTime, length, 0.35));
  noise.start();
}
