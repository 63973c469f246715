// Plays a run with the games' own code, which is fetched only when asked for.
import { Screen } from "./screen.js";

const tickMillis = 1000 / 60;
const maxCatchUp = 5; // ticks in one frame, at normal speed
const speeds = [1, 2, 4];

const figure = document.querySelector(".replay");
const part = (selector) => figure.querySelector(selector);
const watch = part(".watch");

// A download that failed is the network's fault, and worth another try.
class NetworkError extends Error {}
// A run can be taken down after its page was opened.
class GoneError extends Error {}

let screen; // these two outlast a try that fails
let player;

watch.hidden = false;
watch.addEventListener("click", async () => {
  watch.disabled = true;
  watch.textContent = figure.dataset.loading;
  try {
    screen ??= new Screen(part("canvas"));
    const run = await download(figure.dataset.run);
    player ??= await startPlayer();
    const viewer = player(run, document.documentElement.lang, figure.dataset.player);
    if (viewer instanceof Error) {
      watch.textContent = figure.dataset.damaged;
      return;
    }
    watch.hidden = true;
    part(".controls").hidden = false;
    figure.classList.toggle("any-shape", viewer.anyShape);
    figure.scrollIntoView({ block: "nearest" });
    play(viewer, screen);
  } catch (error) {
    if (error instanceof NetworkError) {
      watch.textContent = figure.dataset.offline;
      watch.disabled = false;
    } else if (error instanceof GoneError) {
      watch.textContent = figure.dataset.gone;
    } else {
      watch.textContent = figure.dataset.failed;
      console.error(error);
    }
  }
});

async function download(url) {
  const response = await fetch(url).catch(blameNetwork);
  if (response.status === 404) throw new GoneError(url);
  if (response.redirected) location.reload(); // the session has ended, and the page asks for a sign-in
  if (!response.ok || response.redirected) blameNetwork(response.status);
  return new Uint8Array(await response.arrayBuffer().catch(blameNetwork));
}

function blameNetwork(cause) {
  throw new NetworkError(cause);
}

// A browser remembers an import that failed, so Go's script is loaded as a plain one.
function loadScript(src) {
  return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }))).catch(blameNetwork);
}

// startPlayer returns the function that opens a run.
async function startPlayer() {
  const [program] = await Promise.all([download("/static/player.wasm"), loadScript("/static/wasm_exec.js")]);
  const go = new globalThis.Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  await new Promise((ready) => {
    globalThis.marqueeReady = ready;
    go.run(instance);
  });
  return globalThis.marqueeOpen;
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
    const state = viewer.frame(ticks, owed, screen);
    if (!dragging) position.value = state.tick;
    figure.dataset.score = state.score;
    ended = state.ended;
    if (ended) figure.classList.add("paused");
    requestAnimationFrame(frame);
  });
}
