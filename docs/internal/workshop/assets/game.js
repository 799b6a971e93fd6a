// Follows the book's own worker.js, and gives a learner's game its flags and its files.
// In: {work, folder, flags, env}, before what that worker takes. Out: {changes}, as well.
"use strict";

self.importScripts = () => {}; // wasm_exec.js is a part of this script already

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
