// Follows the book's own worker.js, and gives a learner's game its flags and its files.
// In: {work, folder, flags, env}, before what that worker takes. Out: {changes}, as well.
"use strict";

self.importScripts = () => {}; // wasm_exec.js is a part of this script already

// A game can take large pieces of memory faster than the runner's guard looks.
self.Go = class extends Go {
  constructor() {
    super();
    const calls = this.importObject.gojs;
    const grown = calls["runtime.resetMemoryDataView"];
    calls["runtime.resetMemoryDataView"] = (stack) => {
      grown(stack);
      if (this.mem.byteLength < 2 ** 30) return;
      const failed = "Your game used more than 1024 MiB of memory, so it was stopped.\nLook for a loop that appends and never stops.";
      postMessage({ failed });
      throw new Error(failed);
    };
  }
};

{
  const play = onmessage;
  let given;

  onmessage = ({ data }) => {
    if ("work" in data) {
      given = data;
      disk.fill("/workspace", given.work);
      disk.here = `/workspace/${given.folder}`;
    } else if ("start" in data) {
      play({ data: { ...data, args: [...data.args, ...given.flags], env: { ...data.env, ...given.env, HOME: "/workspace/_home" } } });
    } else {
      play({ data });
    }
  };

  // A game may be stopped at any moment, so each change is sent as it is made.
  for (const name of ["close", "rename", "unlink"]) {
    const call = fs[name];
    fs[name] = (...args) => {
      const done = args.pop();
      call(...args, (...results) => {
        const changes = disk.changes("/workspace", given.work);
        for (const [path, file] of changes) file ? given.work.set(path, file) : given.work.delete(path);
        if (changes.size) postMessage({ changes });
        done(...results);
      });
    };
  }
}
