// Follows the book's own worker.js, and gives a learner's program its flags, its input and its files.
// In: {work, folder, args, stdin, env}, before what that worker takes.
// Out, as well: {changes}, {stdout, stderr}, and {stuck}, which is a stack trace, or "" once that is over.
// In a match, {line} goes both ways.
"use strict";

crash = (error) => {
  keepPrinted(2, lastWords(error));
  exit(2);
};
onerror = (message) => !crash({ message });

// A game can take large pieces of memory faster than the runner's guard looks.
self.Go = class extends Go {
  constructor() {
    super();
    const calls = this.importObject.gojs;
    const grown = calls["runtime.resetMemoryDataView"];
    calls["runtime.resetMemoryDataView"] = (stack) => {
      grown(stack);
      if (this.mem.byteLength < 2 ** 30) return;
      keepPrinted(2, new TextEncoder().encode("Your game used more than 1024 MiB of memory, so it was stopped.\nLook for a loop that appends and never stops.\n"));
      exit(1);
      throw new Error("out of memory"); // nothing else ends a program that is busy
    };
  }
};

// While a program is busy, no timer and no message gets through to this script. But package
// watchdog, which is in the program, still calls ten times a second.
{
  let sent = { ...printed };
  let calls = 0; // since this script last had a turn
  const patience = 20;

  function sendPrinted() {
    if (printed.stdout === sent.stdout && printed.stderr === sent.stderr) return;
    sent = { ...printed };
    postMessage(sent);
  }

  setInterval(() => {
    sendPrinted();
    if (calls >= patience) postMessage({ stuck: "" });
    calls = 0;
  }, 50);

  self.watchdog = {
    wantsTrace() {
      sendPrinted();
      return ++calls === patience;
    },
    report: (stuck) => postMessage({ stuck }),
  };
}

// In a match, package relay is in the program. It sets onheard.
self.relay = { say: (line) => postMessage({ line }) };

{
  const play = onmessage;
  let given;

  onmessage = ({ data }) => {
    if ("work" in data) {
      given = data;
      disk.fill("/workspace", given.work);
      disk.fill("/tmp");
      disk.here = `/workspace/${given.folder}`;
      disk.feed(new TextEncoder().encode(given.stdin));
    } else if ("start" in data) {
      play({ data: { ...data, args: [...data.args, ...given.args], env: { ...data.env, ...given.env, HOME: "/workspace/_home" } } });
    } else if ("line" in data) {
      relay.onheard?.(data.line);
    } else {
      play({ data });
    }
  };

  function sendChanges() {
    const changes = disk.changes("/workspace", given.work);
    for (const [path, file] of changes) file ? given.work.set(path, file) : given.work.delete(path);
    if (changes.size) postMessage({ changes });
  }

  // A program may be stopped at any moment, so each change is sent as it is made.
  for (const name of ["close", "rename", "unlink"]) {
    const call = fs[name];
    fs[name] = (...args) => {
      const done = args.pop();
      call(...args, (...results) => {
        sendChanges();
        done(...results);
      });
    };
  }

  // And it may end with a file still open.
  const end = exit;
  exit = (status) => {
    sendChanges();
    end(status);
  };
}
