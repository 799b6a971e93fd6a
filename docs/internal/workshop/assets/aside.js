// Keeps a workspace out of sight when the class cannot take it: its code is refused, or its learner has kept it. The next learner can then join.
"use strict";

Blockfall.aside = (() => {
  const { store } = Blockfall;
  const shelf = Blockfall.openStore("blockfall-aside"); // each workspace is in a folder that is named for its time
  const stateFile = /\.blockfall\/(class|kept)\.json$/;

  // put moves the whole workspace to the shelf. If that fails, the workspace stays.
  async function put() {
    const prefix = `${Date.now()}/`;
    const files = await shelf.read();
    for (const [path, file] of await store.read()) files.set(prefix + path, file);
    await shelf.replace(files);
    await store.replace(new Map());
  }

  // bringBack restores the latest workspace whose class state satisfies isOwn, and reports whether there was one.
  async function bringBack(isOwn) {
    const shelved = await shelf.read();
    const states = [...shelved].filter(([path]) => stateFile.test(path));
    const found = states.findLast(([, { data }]) => isOwn(JSON.parse(new TextDecoder().decode(data))));
    if (!found) return false;
    const prefix = found[0].replace(stateFile, "");
    const files = await store.read();
    for (const [path, file] of shelved) {
      if (!path.startsWith(prefix)) continue;
      files.set(path.slice(prefix.length), file);
      shelved.delete(path);
    }
    await store.replace(files);
    await shelf.replace(shelved);
    return true;
  }

  return { put, bringBack };
})();
