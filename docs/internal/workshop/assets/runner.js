// Loads the tools, and passes commands to the runner in worker.js.
"use strict";

Blockfall.runner = (() => {
  const { store, stores } = Blockfall;
  const kept = new Map(); // what has been loaded, so that the page goes on working without its server
  let worker = null;

  async function keep(name, load) {
    if (!kept.has(name)) kept.set(name, await load());
    return kept.get(name);
  }

  async function get(url, signal) {
    if (location.protocol === "file:") {
      throw new Error('The workshop does not work in a page opened from a file. In the course\'s folder, run "go run ./docs".');
    }
    const response = await fetch(new URL(url, Blockfall.root), { signal, cache: "no-cache" });
    if (response.ok) return response;
    // The book's own server explains in plain text.
    const plain = response.headers.get("Content-Type")?.startsWith("text/plain");
    throw new Error(`The tools could not be loaded. ${plain ? await response.text() : `The server answered ${response.status}.`}`);
  }

  // built gets a file that the book's own server may first have to build, and reports on that.
  async function built(url, signal, say) {
    const began = Date.now();
    let waiting = true;
    const timer = setInterval(async () => {
      const what = await get("workshop/building.txt", signal).then((response) => response.text(), () => "");
      if (what && waiting) say(`The book's server is building ${what}. So far: ${Math.round((Date.now() - began) / 1000)} s. You can read on.`);
    }, 1000);
    try {
      return await get(url, signal);
    } finally {
      waiting = false;
      clearInterval(timer);
    }
  }

  async function download(name, edition, signal, say) {
    const response = await built(`workshop/${name}.pack?${edition}`, signal, say);
    const what = { network: "packages for servers", docs: "documentation" }[name] ?? name;
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
    const size = response.headers.get("Content-Length");
    let loaded = 0;
    const counted = response.body.pipeThrough(new TransformStream({
      transform(part, out) {
        say(`Loading the ${what}, to keep: ${megabytes((loaded += part.length))}${size ? ` of ${megabytes(size)}` : ""} MB.`);
        out.enqueue(part);
      },
    }));
    return new Response(counted).arrayBuffer();
  }

  const pack = (name, signal, say) => keep(name, async () => {
    const { [name]: edition } = await keep("editions", async () => (await built("workshop/packs.json", signal, say)).json());
    let stored = await stores.own.pack(name);
    if (stored?.edition !== edition) {
      const data = await download(name, edition, signal, say);
      if (new Uint8Array(data)[0] !== 0x1f) throw new Error("The tools could not be loaded. The network sent something else, such as a page to sign in.");
      await stores.own.keep(name, (stored = { edition, data }));
    }
    return new Blob([stored.data]);
  });

  // script returns the address of a worker's script, which is several files joined.
  const script = (signal, ...urls) => keep(urls.at(-1), async () => {
    const texts = await Promise.all(["workshop/files.js", "games/wasm_exec.js", ...urls].map(async (url) => `${await (await get(url, signal)).text()}\n`));
    return URL.createObjectURL(new Blob(texts, { type: "text/javascript" }));
  });

  // exchange sends the worker one message. Whatever goes wrong ends the worker, and all that it runs.
  function exchange(message, signal, say) {
    let loading = Promise.resolve();
    let stop;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", (stop = () => reject(signal.reason)));
      const to = worker;
      to.onerror = (event) => reject(new Error(`The tools stopped. ${event.message ?? ""}`));
      to.onmessage = ({ data }) => {
        if ("need" in data) loading = loading.then(async () => to.postMessage({ pack: data.need, blob: await pack(data.need, signal, say) })).catch(reject);
        if ("doing" in data) say(data.doing);
        if ("failed" in data) reject(new Error(`The tools stopped. ${data.failed}`));
        if ("reply" in data) resolve(data);
      };
      to.postMessage(message);
    }).catch((error) => {
      worker?.terminate();
      worker = null;
      throw error;
    }).finally(() => signal.removeEventListener("abort", stop));
  }

  // run gives the runner a request and a workspace. It returns the reply of package browser, with
  // the changes to that workspace, the file that was made, and the script that can play a game.
  async function run(request, work, zip, signal, ondoing = runner.ondoing) {
    const say = (text) => signal.aborted || ondoing(text);
    try {
      const [own, program, game] = await Promise.all([
        script(signal, "workshop/worker.js"),
        script(signal, "workshop/confine.js", "workshop/program.js"),
        script(signal, "workshop/confine.js", "assets/worker.js", "workshop/game.js"),
      ]);
      worker ??= new Worker(own);
      const { reply, changes, file } = await exchange({ request: JSON.stringify(request), work, zip, script: program }, signal, say);
      return { ...JSON.parse(reply), changes, file, game };
    } catch (error) {
      throw error instanceof TypeError ? new Error("The tools could not be loaded, since the book's server did not answer. Try again.", { cause: error }) : error;
    }
  }

  // The runner does one thing at a time. Whoever waits for it may stop that thing.
  let last = Promise.resolve();
  let running;

  function inTurn(signal, task) {
    const stop = () => running?.abort();
    signal?.addEventListener("abort", stop);
    const done = last.then(() => {
      signal?.throwIfAborted();
      running = new AbortController();
      return task(running.signal);
    }).finally(() => signal?.removeEventListener("abort", stop));
    last = done.catch(() => {});
    return done;
  }

  const runner = {
    ondoing(text) {}, // there is news of a request that takes time

    // consult runs a request that has no need of the stored work, and leaves that alone.
    consult: (request, { signal, zip } = {}) => inTurn(signal, (stopped) => run(request, new Map(), zip, stopped)),

    // ask runs a request on the stored work, and stores what it changes. If the same files were
    // changed in the meantime, it runs the request again. why is the reason for any backup.
    ask: (request, { signal, zip, why, ondoing } = {}) => inTurn(signal, async (stopped) => {
      for (;;) {
        const work = await store.read();
        const reply = await run(request, work, zip, stopped, ondoing);
        for (const [path, file] of reply.changes) {
          if (file && path.startsWith("_backups/")) file.why = why;
        }
        if (await store.write(reply.changes, work)) return reply;
      }
    }),
  };
  return runner;
})();
