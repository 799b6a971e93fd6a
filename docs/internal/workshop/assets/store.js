// Keeps the learner's workspace and the tools in the browser, in the format that docs/book-code.md describes.
"use strict";

Blockfall.store = (() => {
  const version = 1;
  const tabs = new BroadcastChannel("blockfall-workshop");
  let opening;

  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  async function open() {
    const request = indexedDB.open("blockfall-workshop", version);
    request.onupgradeneeded = () => ["work", "tools"].forEach((name) => request.result.createObjectStore(name));
    const database = await result(request);
    database.onclose = database.onversionchange = () => {
      database.close(); // a newer book in another tab need not wait
      opening = null;
    };
    return database;
  }

  // using calls use with a table, and returns its result once all its changes are safe.
  async function using(table, mode, use) {
    const transaction = (await (opening ??= open())).transaction(table, mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([use(transaction.objectStore(table)), ended]))[0];
  }

  const same = (a, b) => (a && b ? indexedDB.cmp(a.data, b.data) === 0 : !a && !b);

  // If the browser will not store anything, the work lasts as long as the page.
  let memory = null;
  addEventListener("beforeunload", (event) => memory?.size && event.preventDefault());

  return {
    same,

    // onchange is called when another tab has changed the work.
    set onchange(call) {
      tabs.onmessage = call;
    },

    // begin returns why nothing can be stored, if that is so.
    async begin() {
      try {
        await using("tools", "readwrite", (tools) => tools.put(true, "writable"));
        return null;
      } catch (error) {
        memory = new Map();
        return error;
      }
    },

    // read returns the files whose paths start with prefix, as a Map of {data, time}.
    async read(prefix = "") {
      if (memory) return new Map([...memory].filter(([path]) => path.startsWith(prefix)));
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [paths, files] = await using("work", "readonly", (work) => Promise.all([result(work.getAllKeys(range)), result(work.getAll(range))]));
      return new Map(paths.map((path, i) => [path, files[i]]));
    },

    // write makes all the changes, in which null deletes a file. If it is told what
    // the files were before, and one of them has changed since, it makes none and returns false.
    async write(changes, before) {
      if (memory) {
        for (const [path, file] of changes) file ? memory.set(path, file) : memory.delete(path);
        return true;
      }
      const written = await using("work", "readwrite", async (work) => {
        const paths = [...changes.keys()];
        const now = before && (await Promise.all(paths.map((path) => result(work.get(path)))));
        if (now?.some((file, i) => !same(file, before.get(paths[i])))) return false;
        for (const [path, file] of changes) file ? work.put(file, path) : work.delete(path);
        return true;
      });
      if (written && changes.size) tabs.postMessage(null);
      return written;
    },

    // edit saves a file that was typed in, and returns the one that it replaces.
    // If it cannot, it throws, and from then on the work is in memory.
    async edit(path, file) {
      if (memory) return void memory.set(path, file);
      try {
        return await using("work", "readwrite", (work) => {
          const old = result(work.get(path));
          work.put(file, path);
          work.transaction.commit(); // now, since the page may be closing
          tabs.postMessage(null);
          return old;
        });
      } catch (error) {
        const stored = await this.read().catch(() => new Map());
        (memory ??= stored).set(path, file);
        throw error;
      }
    },

    // A pack that cannot be kept is loaded again the next time.
    pack: (name) => using("tools", "readonly", (tools) => result(tools.get(name))).catch(() => {}),
    keep: (name, pack) => using("tools", "readwrite", (tools) => tools.put(pack, name)).catch(() => {}),
  };
})();
