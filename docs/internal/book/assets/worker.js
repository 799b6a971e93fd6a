// Runs one game, away from the page. It is the other half of _termbox/browser.go.
// In: {start, args, width, height}, {key}, {paused}. Out: {cells}, {exit, output}, {failed}.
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

async function run({ start, args, width, height }) {
  const response = await fetch(start);
  if (!response.ok) {
    // The book's own server explains in plain text, such as a compiler's errors.
    const plain = response.headers.get("Content-Type")?.startsWith("text/plain");
    throw new Error(plain ? await response.text() : `The server answered ${response.status}.`);
  }
  importScripts(new URL("wasm_exec.js", start));

  const printed = { 1: "", 2: "" }; // standard output and standard error
  fs.writeSync = (file, bytes) => {
    printed[file] += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  self.terminal = { width, height, draw: (bytes) => postMessage({ cells: bytes.buffer }, [bytes.buffer]) };

  const go = new Go();
  go.argv = ["blockfall", ...args];
  go.exit = (status) => {
    // After a success, standard error only warns that a page has no files to keep scores in.
    postMessage({ exit: status, output: printed[1] + (status ? printed[2] : "") });
    close();
  };
  // Not instantiateStreaming, which needs a server that knows the type of .wasm.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  await go.run(instance);
}

onmessage = ({ data }) => {
  if ("start" in data) run(data).catch((error) => postMessage({ failed: error.message }));
  if ("paused" in data) setPaused(data.paused);
  if ("key" in data) self.terminal?.onkey?.(data.key);
};
