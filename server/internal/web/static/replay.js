// Plays a run with the games' own code, which is fetched only when asked for.
import { Screen } from "./screen.js";

const tickMillis = 1000 / 60;
const maxCatchUp = 5; // ticks in one frame, at normal speed
const speeds = [1, 2, 4];

const figure = document.querySelector(".replay");
const part = (selector) => figure.querySelector(selector);
const watch = part(".watch");

watch.hidden = false;
watch.addEventListener("click", async () => {
  watch.disabled = true;
  watch.textContent = figure.dataset.loading;
  try {
    const screen = new Screen(part("canvas"));
    const [film] = await Promise.all([fetchFilm(), startPlayer()]);
    const viewer = globalThis.marqueeOpen(film, document.documentElement.lang, figure.dataset.player, screen.fit());
    if (viewer instanceof Error) {
      watch.textContent = figure.dataset.damaged;
      return;
    }
    watch.hidden = true;
    part(".controls").hidden = false;
    play(viewer, screen);
  } catch (error) {
    watch.textContent = figure.dataset.failed;
    console.error(error);
  }
});

async function fetchFilm() {
  const response = await fetch(figure.dataset.film);
  if (!response.ok) throw new Error(response.statusText);
  return new Uint8Array(await response.arrayBuffer());
}

async function startPlayer() {
  await import("./wasm_exec.js");
  const go = new globalThis.Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch("/static/player.wasm"), go.importObject);
  await new Promise((ready) => {
    globalThis.marqueeReady = ready;
    go.run(instance);
  });
}

function play(viewer, screen) {
  const position = part("input");
  let speed = speeds[0];
  let owed = 0; // ticks
  let last = performance.now();
  let dragging = false;
  let ended = false;

  part(".pause").addEventListener("click", () => {
    if (ended) viewer.seek(0);
    figure.classList.toggle("paused");
  });
  part(".speed").addEventListener("click", (event) => {
    speed = speeds[(speeds.indexOf(speed) + 1) % speeds.length];
    event.target.textContent = `${speed}×`;
  });
  position.addEventListener("input", () => (dragging = true));
  position.addEventListener("change", () => {
    dragging = false;
    viewer.seek(Number(position.value));
  });

  requestAnimationFrame(function frame(now) {
    if (!figure.classList.contains("paused")) owed += speed * Math.min(Math.max(now - last, 0) / tickMillis, maxCatchUp);
    last = now;
    const ticks = Math.floor(owed);
    owed -= ticks;
    const state = viewer.frame(ticks, owed, screen.fit(), screen);
    if (!dragging) position.value = state.tick;
    figure.dataset.score = state.score;
    ended = state.ended;
    if (ended) figure.classList.add("paused");
    requestAnimationFrame(frame);
  });
}
