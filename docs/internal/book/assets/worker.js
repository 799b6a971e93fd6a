// Runs one game, away from the page. It is the other half of exercises/course/standin/_termbox/page_js.go.
// In: {start, args, env, width, height}, {key, phase}, {paused}. Out: {cells}, {exit, stdout, stderr}, {failed}.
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

// Only the end of what a program prints is kept. That is more than anyone is shown.
const printed = { stdout: "", stderr: "" };
const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };

function keepPrinted(file, bytes) {
  const stream = file === 1 ? "stdout" : "stderr";
  printed[stream] += decoders[stream].decode(bytes, { stream: true });
  if (printed[stream].length > 200_000) printed[stream] = printed[stream].slice(-100_000);
  return bytes.length;
}

function exit(status) {
  postMessage({ exit: status, ...printed });
  close();
}

async function run({ start, args, env, width, height }) {
  self.importScripts?.("../games/wasm_exec.js"); // the workshop's worker has that script, and cannot import any
  fs.writeSync = keepPrinted;
  self.terminal = { width, height, draw };
  const go = Object.assign(new Go(), { argv: ["blockfall", ...args], env, exit });
  const module = start instanceof WebAssembly.Module ? start : await WebAssembly.compile(start);
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

let crash = (error) => postMessage({ failed: error.message }); // the workshop has its own

onmessage = ({ data }) => {
  if ("start" in data) run(data).catch(crash);
  if ("paused" in data) setPaused(data.paused);
  if ("key" in data) self.terminal?.onkey?.(data.key, data.phase ?? 0);
};
