// Runs one program of tests, in an empty folder. In: {module, args, env}. Out: {output}, and last {output, status}.
"use strict";

// Prints go out in batches. The lines of package testing, which start with Ctrl-V,
// go at once, since the test that they announce may never end.
const batch = new Uint8Array(16384);
let held = 0;

function send(more) {
  postMessage({ output: batch.slice(0, held), ...more });
  held = 0;
}

fs.writeSync = (number, bytes) => {
  for (const byte of bytes) {
    batch[held++] = byte;
    if (held === batch.length) send();
  }
  if (bytes.includes(0x16)) send();
  return bytes.length;
};

// The browser's own stack can overflow before Go's does.
function crash({ name, message }) {
  const overflow = /stack|recursion/i.test(message);
  fs.writeSync(2, new TextEncoder().encode(overflow ? "\nruntime: goroutine stack exceeds the limit\n" : `\nfatal error: ${name}: ${message}\n`));
  send({ status: 2 });
}

onerror = (message) => !crash({ name: "Error", message });

onmessage = async ({ data: { module, args, env } }) => {
  disk.fill((disk.here = "/run"));
  const go = Object.assign(new Go(), { argv: ["blockfall", ...args], env: { TMPDIR: "/run", HOME: "/run", XDG_CONFIG_HOME: "/run", ...env } });
  go.exit = (status) => send({ status });
  await WebAssembly.instantiate(module, go.importObject).then((instance) => {
    instance.exports.mem.grow(512); // as in worker.js
    return go.run(instance);
  }).catch(crash);
};
