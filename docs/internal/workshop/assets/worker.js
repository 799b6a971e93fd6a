// Runs the runner, and Go's compiler and linker for it. exercises/internal/browser is its other half.
// In: {request, work, zip, script}, {pack, blob}. Out: {need}, {doing}, {reply, changes, file}, {failed}.
"use strict";

const once = (make) => {
  const made = new Map();
  return (name) => made.get(name) ?? made.set(name, make(name)).get(name);
};

// unpack asks the page for a pack, and puts its files on the disk.
const awaited = {};
const unpack = once(async (name) => {
  const blob = await new Promise((resolve) => {
    awaited[name] = resolve;
    postMessage({ need: name });
  });
  const bytes = new Uint8Array(await new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) disk.put(path, bytes.subarray(at, (at += size)));
});

// A module is made once, and gets faster as it is used. Each run has a new instance.
const tool = once(async (name) => {
  const module = await WebAssembly.compile(disk.take(`/bin/${name}`));
  disk.put(`/bin/${name}`, new Uint8Array());
  return module;
});

let printed = "";
const decoder = new TextDecoder();
fs.writeSync = (number, bytes) => {
  printed += decoder.decode(bytes, { stream: true });
  return bytes.length;
};

async function run(name, args, env) {
  const go = Object.assign(new Go(), { argv: [name, ...args], env });
  let status;
  go.exit = (code) => (status = code);
  const instance = await WebAssembly.instantiate(await tool(name), go.importObject);
  instance.exports.mem.grow(2560); // 160 MiB at once, since each growth is slow and an unused page is free
  printed = "";
  await go.run(instance);
  for (const timer of go._scheduledTimeouts.values()) clearTimeout(timer); // it would wake a program that has ended
  return { status, output: printed };
}

let asked; // the message that is being answered
let wake; // gives the runner its next request
const spares = []; // workers for the next programs, which start while the compiler works

self.host = {
  next: () => (asked ? Promise.resolve(asked.request) : new Promise((resolve) => (wake = resolve))),

  reply(reply, file) {
    postMessage({ reply, changes: disk.changes("/workspace", asked.work), file: file ? disk.take(file).slice() : null });
    asked = null;
  },

  load: unpack,

  async tools() {
    await Promise.all([unpack("library"), unpack("compiler")]);
    tool("link");
  },

  async tool(name, args) {
    postMessage({ doing: "Compiling." });
    while (spares.length < 6) spares.push(new Worker(asked.script));
    return run(name, args, { GOOS: "js", GOARCH: "wasm", GOROOT: "/go", GOGC: "off", GOMEMLIMIT: "400MiB" });
  },

  prepare: moduleOf,

  // start runs a program in a worker of its own, which can be ended whatever the program does.
  // The program has the files that are in folder. With separate, it leaves its own there.
  start({ file, args, env, stdin, folder, separate, limit }) {
    postMessage({ doing: "Running the tests." });
    const worker = spares.shift() ?? new Worker(asked.script);
    const batches = [];
    const printed = (...streams) => join(batches.filter(({ stream }) => streams.includes(stream)).map(({ output }) => output));
    let size = 0;
    let stop;
    const done = new Promise((resolve, reject) => {
      stop = (status) => {
        worker.terminate();
        worker.onmessage = null;
        resolve({ status, text: printed(1, 2), stdout: printed(1), stderr: printed(2) });
      };
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }) => {
        batches.push(data);
        size += data.output.length;
        if (data.files) disk.fill(folder, data.files);
        if (size > limit || "status" in data) stop(data.status ?? -1);
      };
      const files = disk.list(folder);
      moduleOf(file).then((module) => worker.postMessage({ module, args, env, stdin, files, separate }), reject);
    });
    return { done, stop: () => stop(-1) };
  },
};

// A check may run two programs in turns: the learner's, and the model answer.
const modules = new Map(); // by file, from the oldest

function moduleOf(file) {
  if (!modules.has(file)) modules.set(file, WebAssembly.compile(disk.take(file)));
  if (modules.size > 3) modules.delete([...modules.keys()].find((other) => other !== file));
  return modules.get(file);
}

function join(parts) {
  const all = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

const fail = (error) => postMessage({ failed: error.message });
onunhandledrejection = ({ reason }) => fail(reason);

const runner = once(async () => {
  await unpack("runner");
  const { output } = await run("browser", [], { TMPDIR: "/tmp", GOGC: "800" }); // it keeps little, so it need seldom collect
  throw new Error(output);
});

onmessage = ({ data }) => {
  if ("pack" in data) return awaited[data.pack](data.blob);
  asked = data;
  disk.fill("/workspace", data.work);
  disk.fill("/tmp");
  if (data.zip) disk.put("/tmp/opened.zip", data.zip);
  wake?.(data.request);
  runner().catch(fail);
};
