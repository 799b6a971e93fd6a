// Runs one program for the runner, in a folder of its own. In: {module, args, env, stdin, files, separate}.
// Out: {stream, output}, and last {stream, output, status, files}.
"use strict";

// Prints go out in batches. The lines of package testing, which start with Ctrl-V,
// go at once, since the test that they announce may never end.
const batch = new Uint8Array(16384);
let held = 0;
let stream = 1; // of the batch
let given;

function send(more) {
  postMessage({ stream, output: batch.slice(0, held), ...more });
  held = 0;
}

fs.writeSync = (number, bytes) => {
  if (given.separate && number !== stream && held) send();
  stream = number;
  for (const byte of bytes) {
    batch[held++] = byte;
    if (held === batch.length) send();
  }
  if (bytes.includes(0x16)) send();
  return bytes.length;
};

// A scene runs in a bubble of testing/synctest. There Go panics if it is called back
// before its own call has returned, so these answer a moment later, as Node's do.
for (const [name, call] of Object.entries(fs)) {
  if (name === "constants" || name === "writeSync") continue;
  fs[name] = (...args) => {
    const done = args.pop();
    call(...args, (...results) => queueMicrotask(() => done(...results)));
  };
}

const end = (status) => send({ status, files: given.separate ? disk.list("/run") : undefined });

function crash(error) {
  fs.writeSync(2, lastWords(error));
  end(2);
}

onerror = (message) => !crash({ message });

onmessage = async ({ data }) => {
  given = data;
  disk.here = "/run";
  disk.fill(disk.here, given.files);
  disk.feed(given.stdin);
  const go = new Go();
  go.argv = ["blockfall", ...given.args];
  go.env = { TMPDIR: disk.here, HOME: disk.here, XDG_CONFIG_HOME: disk.here, ...given.env };
  go.exit = end;
  try {
    const instance = await WebAssembly.instantiate(given.module, go.importObject);
    instance.exports.mem.grow(512); // as in worker.js
    await go.run(instance);
  } catch (error) {
    crash(error);
  }
};
