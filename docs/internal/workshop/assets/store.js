// Keeps workspaces and the tools in the browser, in the format that docs/book-code.md describes.
// A file is {data, time}, and a set of files is a Map by path.
"use strict";

Blockfall.openStore = (name) => {
  const version = 1;
  const tabs = new BroadcastChannel(name);
  let opening = null;
  let lasting; // the browser's answer to the request to keep what is stored

  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  async function open() {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => ["work", "tools"].forEach((table) => request.result.createObjectStore(table));
    const database = await result(request);
    database.onversionchange = () => database.close(); // a newer book in another tab need not wait
    return database;
  }

  async function attempt(table, mode, use) {
    const connection = (opening ??= open());
    try {
      const transaction = (await connection).transaction(table, mode);
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("The browser gave up."));
      });
      // If use fails half-way, none of its changes may stay.
      const used = (async () => use(transaction.objectStore(table)))();
      used.catch(() => transaction.abort()).catch(() => {});
      return (await Promise.all([used, ended]))[0];
    } catch (error) {
      if (opening === connection) opening = null;
      connection.then((database) => database.close(), () => {});
      throw error;
    }
  }

  // using calls use with a table, and returns its result once all its changes are safe.
  // Safari cuts the connection of a page that is out of sight, so a failure is tried again on a new one.
  const using = (...args) => attempt(...args).catch(() => attempt(...args));

  const same = (a, b) => (a && b ? indexedDB.cmp(a.data, b.data) === 0 : !a && !b);

  // A change waits here until it is stored. Each is {file, base}: the file, which is null
  // if it has been deleted, and the one that this page believes it replaces, if it knows.
  const unsaved = new Map();
  let writes = 0;
  let refusal = null; // why this browser can never store anything here
  let trouble = null; // why the last changes were not stored
  addEventListener("beforeunload", (event) => trouble && unsaved.size && event.preventDefault());

  let retry;

  function report(error) {
    trouble = error;
    clearTimeout(retry);
    if (error && !refusal) retry = setTimeout(() => flush().catch(report), 3000);
    store.ontrouble(error);
  }

  // flush stores all the changes that wait, or none.
  async function flush() {
    writes++;
    if (refusal) return;
    let sent;
    const replaced = await using("work", "readwrite", (work) => {
      sent = [...unsaved].map(([path, { file }]) => [path, file]);
      const old = sent.map(([path]) => work.get(path));
      for (const [path, file] of sent) file ? work.put(file, path) : work.delete(path);
      work.transaction.commit(); // now, since the page may be closing
      return old;
    });
    sent.forEach(([path, file], i) => {
      const change = unsaved.get(path);
      const old = replaced[i].result;
      if (!change) return;
      if (old && change.base && !same(old, change.base) && !same(old, file)) store.onoverwrite(path, old);
      change.base = file;
      if (change.file === file) unsaved.delete(path);
    });
    report(null);
    lasting ??= navigator.storage?.persist?.().catch(() => {}); // or the browser may delete the work when its disk is full
    tabs.postMessage(null);
  }

  // stored returns the files in a range of paths. It throws if it cannot tell what they are.
  async function stored(range) {
    if (refusal) return new Map();
    try {
      const [paths, files] = await using("work", "readonly", (work) => Promise.all([result(work.getAllKeys(range)), result(work.getAll(range))]));
      return new Map(paths.map((path, i) => [path, files[i]]));
    } catch (error) {
      if (error.name !== "SecurityError" && error.name !== "VersionError") {
        throw new Error("The browser cannot read your work just now. Nothing was changed. Try again, or load the page again.", { cause: error });
      }
      report((refusal = error));
      return new Map();
    }
  }

  const store = {
    onchange() {}, // another tab has changed the work
    onoverwrite(path, file) {}, // an edit has replaced this file, which another tab had written
    ontrouble(error) {}, // changes cannot be stored; null when they can again

    writes: () => writes, // how often this page has changed the work

    // read returns the files whose paths start with prefix.
    async read(prefix = "") {
      const files = await stored(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
      for (const [path, { file }] of unsaved) {
        if (path.startsWith(prefix)) file ? files.set(path, file) : files.delete(path);
      }
      return files;
    },

    // write makes all the changes, in which null deletes a file. If it is told what the
    // files were before, and one of them has changed since, it makes none and returns false.
    async write(changes, before) {
      if (!changes.size) return true;
      const now = before && (await store.read());
      if (now && [...changes.keys()].some((path) => !same(now.get(path), before.get(path)))) return false;
      for (const [path, file] of changes) unsaved.set(path, { file, base: unsaved.get(path)?.base });
      await flush().catch(report);
      return true;
    },

    // edit saves a file that was typed in. had is the file that the editor showed before.
    edit(path, file, had) {
      unsaved.set(path, { file, base: unsaved.get(path)?.base ?? had });
      return flush().catch(report);
    },

    // replace makes the workspace hold just these files.
    async replace(files) {
      await using("work", "readwrite", (work) => {
        work.clear();
        for (const [path, file] of files) work.put(file, path);
      });
      tabs.postMessage(null);
    },

    // A pack that cannot be kept is loaded again the next time.
    pack: (key) => using("tools", "readonly", (tools) => result(tools.get(key))).catch(() => {}),
    keep: (key, pack) => using("tools", "readwrite", (tools) => tools.put(pack, key)).catch(() => {}),
  };
  tabs.onmessage = () => store.onchange();
  return store;
};

Blockfall.stores = { own: Blockfall.openStore("blockfall-workshop"), handIn: Blockfall.openStore("blockfall-hand-in") };

// A tab that looks at a hand-in has that for its workspace, on every page.
try {
  Blockfall.visiting = sessionStorage.getItem("blockfall-hand-in") !== null;
} catch {
  Blockfall.visiting = false; // the browser refuses all storage
}
Blockfall.store = Blockfall.visiting ? Blockfall.stores.handIn : Blockfall.stores.own;
