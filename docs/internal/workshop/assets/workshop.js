// The workshop's panel: its buttons, and what they answer. The book's workshop.html has its markup.
"use strict";

(() => {
  const { store, runner, element, remembered, notePasses } = Blockfall;
  const panel = document.querySelector(".workshop");
  const part = (name) => panel.querySelector(`.${name}`);
  const [result, doing, figure, flags, more] = ["result", "doing", "game", "flags", "more"].map(part);
  const opener = document.querySelector(".to-workshop");
  const { id } = document.querySelector("main").dataset;
  const { folder: folderName, step } = panel.dataset;
  const folder = Blockfall.folder(panel, { say, unsay, unsaved, listed, edited: () => notePasses({ [id]: false }) });
  const place = new RegExp(String.raw`(?:workspace/)?${folderName.replaceAll(".", "\\.")}/([\w./-]+\.go)(?::(\d+))?(?::(\d+))?`, "g");

  // say shows text, in which each place in the learner's files leads there.
  function say(text, word = "") {
    result.replaceChildren();
    if (word) element("strong", word === "PASS" ? "pass" : word === "FAIL" ? "fail" : "", result, word);
    // An indented line with wide gaps is a part of a picture, and must not be broken.
    const append = (part) => part.split(/(?<=\n)([\t ]+\S.*  .*)/).forEach((piece, i) => piece && element("span", i % 2 ? "picture" : "", result, piece));
    let done = 0;
    for (const { 0: found, 1: name, 2: row, 3: column, index } of text.matchAll(place)) {
      if (!folder.has(name)) continue;
      append(text.slice(done, index));
      element("button", "place", result, found).onclick = () => {
        player.stop();
        folder.goTo(name, Number(row ?? 1), Number(column));
      };
      done = index + found.length;
    }
    append(text.slice(done));
    linkNext();
    result.scrollTop = 0;
  }

  // unsay takes text away, if it is still what is shown.
  function unsay(text) {
    if (result.textContent === text) say("");
  }

  // linkNext makes the last line of a pass lead to the page that it names.
  function linkNext() {
    const last = result.lastChild;
    const [, before, title, next] = last?.textContent.match(/^([^]*Next is )(\w+ ([\d.]+): .*)$/) ?? [];
    const link = [...document.links].find((a) => next && (a.dataset.id === next || a.textContent.endsWith(`exercises start ${next}`)));
    if (!link) return;
    last.textContent = before;
    element("a", "", result, title).href = link.href;
  }

  function unsaved(error) {
    const why = error.name === "VersionError" ? "A newer book has stored your work here, and this one must not change it." : "This browser will not store your work.";
    part("warning").textContent = `${why} What you write now is lost when you leave this page. Before you do, choose More, and Save a zip.`;
  }

  let job = null; // stops the command that is running
  let answered; // the command whose reply is shown

  // command runs one of the runner's commands and shows its reply, which it returns if all went well.
  async function command(request, zip) {
    if (job) return null;
    const { signal } = (job = new AbortController());
    player.stop();
    more.open = false;
    panel.ariaBusy = "true";
    doing.textContent = "Working.";
    try {
      const edits = folder.edits();
      const reply = await runner.ask({ id, ...request }, signal, (text) => signal.aborted || (doing.textContent = text), zip);
      await folder.refresh();
      reply.current = edits === folder.edits();
      notePasses({ ...reply.passed, ...(reply.current || { [id]: false }) });
      const text = reply.word ? `  ${reply.verdict}\n\n${reply.text}`.trimEnd() : reply.text;
      // Many press Ctrl-S from habit, and the verdict that they are working on must stay.
      if (text || request.command !== "format" || answered === "format") {
        say(text, reply.word);
        answered = request.command;
      }
      return reply.failed ? null : reply;
    } catch (error) {
      say(signal.aborted ? "Stopped. Your work is safe." : error.message);
      return null;
    } finally {
      if (document.activeElement === part("halt")) panel.querySelector("[value=check]").focus();
      job = panel.ariaBusy = null;
      doing.textContent = "";
    }
  }

  // The game takes the editor's place until it ends.
  let built;
  const player = Blockfall.player(figure, {
    title: "your game",
    step: Number(step),
    margins: true,
    load: () => built.file,
    onexit({ status, output }) {
      const trace = output.replace(/\S*_scratch\//g, `${folderName}/`).replace(/ \+0x[\da-f]+.*$/gm, "");
      say(`${trace.length > 4000 ? `${trace.slice(0, 4000)}\n...\n` : trace}\nYour program has ended${status ? `, with exit status ${status}` : ""}.`.trim());
    },
    hire() {
      const worker = new Worker(built.game);
      worker.postMessage({ work: built.work, folder: folderName, flags: flags.value.match(/\S+/g) ?? [], env: built.env });
      worker.addEventListener("message", ({ data }) => {
        if ("changes" in data) store.write(data.changes).then(folder.refresh, unsaved);
        if ("failed" in data) say(data.failed);
      });
      return worker;
    },
  });
  new MutationObserver(() => {
    if (figure.dataset.state !== "stopped" || !panel.classList.contains("playing")) return;
    const focused = figure.contains(document.activeElement);
    panel.classList.remove("playing");
    if (focused) panel.querySelector("[value=play]").focus({ preventScroll: true });
    if (!result.textContent) say(figure.querySelector(".status").textContent);
  }).observe(figure, { attributeFilter: ["data-state"] });

  const hints = [...document.querySelectorAll("main details")].filter((d) => /^Hint \d/.test(d.querySelector("summary")?.textContent));
  let hinted = 0;

  const actions = {
    start: () => command({ command: "start" }),
    check: () => command({ command: "check" }),
    reset: () => command({ command: "reset" }),
    course: () => command({ command: "reset", from: "course" }),
    mine: () => command({ command: "reset", from: "mine" }),
    solution: () => command({ command: "solution" }),
    halt: () => job?.abort(),
    add: folder.add,
    remove: folder.remove,
    undo: folder.editor.undo,
    redo: folder.editor.redo,
    open: () => part("zip").click(),
    close: () => show(false),

    async play() {
      const reply = await command({ command: "play" });
      if (!reply) return;
      if (!reply.current) return say("You typed while the game was being built. Press Play again.");
      built = { ...reply, work: await store.read() };
      panel.classList.add("playing");
      figure.classList.remove("started");
      figure.scrollIntoView({ block: "nearest" });
      player.start();
    },

    hint() {
      const hint = hints[hinted++ % hints.length].cloneNode(true);
      hint.open = true;
      hint.querySelectorAll("button").forEach((button) => button.remove());
      result.replaceChildren(hint);
    },

    async format() {
      const file = folder.current();
      if (!folder.has(file) || !file.endsWith(".go")) return say("Only a Go file can be formatted.");
      const reply = await command({ command: "format", file });
      if (reply?.current && file === folder.current()) folder.editor.change(new TextDecoder().decode(reply.file));
    },

    async save() {
      const name = prompt("Your name, which becomes the name of the zip file:", remembered("blockfall-name") ?? "")?.trim().replace(/\.zip$/i, "");
      if (name === "") say("The zip file needs your name, so that a teacher knows whose it is.");
      const reply = name && (await command({ command: "save" }));
      if (!reply) return;
      const href = URL.createObjectURL(new Blob([reply.file], { type: "application/zip" }));
      Object.assign(document.createElement("a"), { href, download: `${remembered("blockfall-name", name)}.zip` }).click();
    },
  };

  async function listed() {
    const names = await folder.backups();
    part("backups").replaceChildren(...names.map((name) => {
      const when = name.slice(folderName.length + 1).replace(/_(\d\d)(\d\d)(\d\d).*/, ", $1:$2:$3");
      return Object.assign(document.createElement("button"), { textContent: `Bring back ${when}`, onclick: () => command({ command: "restore", file: name }) });
    }));
  }

  let formatting; // Ctrl-S and then Ctrl-Enter is "save, and check", however quickly it is typed

  async function act(name) {
    if (more.contains(document.activeElement)) more.firstElementChild.focus();
    more.open = false;
    try {
      if (name === "play" || name === "check") await formatting;
      const done = actions[name]();
      if (name === "format") formatting = Promise.allSettled([formatting, done]);
      await done;
    } catch (error) {
      say(`That did not work: ${error.message}`);
    }
  }

  panel.addEventListener("click", ({ target }) => target.matches("button[value]") && act(target.value));
  panel.onkeydown = (event) => {
    if (event.key === "Escape" && more.open) more.firstElementChild.click();
    if (event.isComposing || event.altKey) return;
    const control = event.ctrlKey || event.metaKey;
    if (event.key === "Enter" && (control || event.target === flags)) act(event.shiftKey || !control ? "play" : "check");
    else if (control && Blockfall.editor.letter(event) === "s") act("format");
    else return;
    event.preventDefault();
  };
  addEventListener("click", ({ target }) => more.contains(target) || (more.open = false));
  part("chooser").addEventListener("change", () => player.stop());

  part("zip").onchange = async ({ target }) => {
    const [file] = target.files;
    if (file?.size > 32 << 20) say(`${file.name} is over 32 MiB. Choose the zip file that Save a zip or hand-in made.`);
    else if (file) await command({ command: "open" }, new Uint8Array(await file.arrayBuffer()));
    target.value = "";
  };

  let begun;

  // show opens or closes the panel, and keeps the text that is being read where it is.
  async function show(open) {
    const read = [...document.querySelector("main").children].find((e) => e.getBoundingClientRect().top >= 0);
    const top = read?.getBoundingClientRect().top;
    document.body.classList.toggle("working", open);
    remembered("blockfall-workshop", open ? "open" : "closed");
    if (scrollY && read) scrollBy(0, read.getBoundingClientRect().top - top);
    opener.textContent = "Workshop";
    if (!open) return player.stop(), opener.focus({ preventScroll: true });
    await (begun ??= store.begin().then((error) => error && unsaved(error)));
    await folder.refresh();
  }

  // On a narrow screen the panel is below the text, and one button goes there and back.
  let reading = 0;
  let below = false;
  new IntersectionObserver((changes) => {
    below = changes.at(-1).isIntersecting;
    opener.textContent = below ? "Back to the text" : "Workshop";
  }, { rootMargin: "0px 0px -60%" }).observe(panel);
  opener.onclick = async () => {
    if (below) return scrollTo(0, reading);
    await show(true);
    reading = scrollY;
    panel.scrollIntoView();
    panel.focus({ preventScroll: true });
  };

  // An exercise names the flags that show what it is about. A lesson's differ from block to block.
  if (id.includes(".")) flags.value = document.querySelector("main").textContent.match(new RegExp(`exercises play ${id.replace(".", "\\.")} +(?!-host|-join)(-[\\w=. -]*\\w)`))?.[1] ?? "";
  panel.querySelector("[value=hint]").hidden = !hints.length;
  opener.hidden = false;
  addEventListener("pageshow", (event) => event.persisted && begun && folder.refresh());
  if (remembered("blockfall-workshop") === "open") show(true);
})();
