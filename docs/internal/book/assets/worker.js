// Runs one game, away from the page. It is the other half of exercises/course/standin/_termbox/page_js.go.
// In: {start, args, env, width, height}, {key, phase}, {paused}. Out: {cells}, {printed}, {exit, output}, {failed}.
"use strict";

// The game's clock stands still while the reader is elsewhere on the page.
const realNow = performance.now.bind(performance);
let pausedAt = null;
let timeLost = 0;
performance.now = () => (pausedAt ?? realNow()) - timeLost;

function setPaused(paused) {
  if (pausedAt !== null) timeLost += realNow() - pausedAt;
  pausedAt = paused ? realNow() : null;
}

// A program that draws in an endless loop must not flood the page, so frames are 8 ms apart.
let drawnAt = -Infinity;
let lateFrame;

function draw(bytes) {
  clearTimeout(lateFrame);
  const wait = drawnAt + 8 - realNow();
  if (wait > 0) {
    lateFrame = setTimeout(draw, wait, bytes);
    return;
  }
  drawnAt = realNow();
  postMessage({ cells: bytes.buffer }, [bytes.buffer]);
}

async function run({ start, args, env, width, height }) {
  importScripts("../games/wasm_exec.js");

  const printed = { 1: "", 2: "" }; // standard output and standard error
  fs.writeSync = (file, bytes) => {
    const early = file === 1 && printed[1].length < 1000;
    printed[file] += new TextDecoder().decode(bytes);
    if (early) postMessage({ printed: printed[1].slice(0, 1000) });
    if (printed[file].length > 1e6) {
      postMessage({ failed: `The program was stopped, because it printed more than 1 MB. It began:\n${printed[file].slice(0, 200)}` });
      printed[file] = "";
    }
    return bytes.length;
  };
  self.terminal = { width, height, draw };

  const go = Object.assign(new Go(), { argv: ["blockfall", ...args], env });
  go.exit = (status) => {
    // After a success, standard error only warns that a page has no files to keep scores in.
    postMessage({ exit: status, output: printed[1] + (status ? printed[2] : "") });
    close();
  };
  const { instance } = await WebAssembly.instantiate(start, go.importObject);
  await go.run(instance);
}

onmessage = ({ data }) => {
  if ("start" in data) run(data).catch((error) => postMessage({ failed: error.message }));
  if ("paused" in data) setPaused(data.paused);
  if ("key" in data) self.terminal?.onkey?.(data.key, data.phase ?? 0);
};
