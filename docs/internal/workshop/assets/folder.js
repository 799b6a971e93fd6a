// The learner's folder for this page: it puts the files in the editor, saves every edit, and marks errors.
"use strict";

Blockfall.folder = (() => {
  const { panel, store, editor, tabs, runner, syntax } = Blockfall;
  const prefix = `${panel.folder}/`;
  let files = new Map(); // by their names in the folder
  let current = history.state?.file;
  let edits = 0;
  let held = false;

  const stamped = (text) => ({ data: new TextEncoder().encode(text), time: Date.now() });
  const showTabs = () => tabs.show([...files.keys()].sort(), files.has(current) ? current : undefined);

  // textOf returns null for a file that is not UTF-8.
  function textOf(name) {
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(files.get(name).data).replace(/\r\n?/g, "\n");
    } catch {
      return null;
    }
  }

  // passed tells the book's contents which lessons and exercises pass, and which once did.
  function passed(news, once) {
    if (!Blockfall.visiting) Blockfall.notePasses(news, once);
  }

  function edited() {
    edits++;
    passed({ [panel.id]: false });
  }

  editor.onedit = (text) => {
    const had = files.get(current);
    files.set(current, stamped(text));
    store.edit(prefix + current, files.get(current), had);
    edited();
    showTabs();
    clearTimeout(pause);
    if (current.endsWith(".go")) pause = setTimeout(checkSyntax, 700, current);
  };

  // Go's own parser reads the file whenever the learner stops typing.
  let pause;

  async function checkSyntax(name) {
    const text = textOf(name);
    const reply = text?.trim() ? await runner.consult({ command: "syntax", id: panel.id, text }).catch(() => ({})) : {}; // a command would say why
    if (text === null || text !== textOf(name)) return;
    editor.mark(name, text, "syntax", reply.marks ?? []);
    showTabs();
  }

  editor.onproblem = (text) => {
    const line = panel.part("problem");
    if (line.dataset.text !== text) line.textContent = line.dataset.text = text; // or a screen reader would repeat it
  };

  function show(name) {
    current = name;
    panel.box.dataset.has = "file";
    if (history.state?.file !== name) history.replaceState({ ...history.state, file: name }, ""); // for a reload
    const text = textOf(name);
    editor.area.readOnly = held || text === null;
    editor.show(name, text ?? "This file is not text in UTF-8, so it cannot be shown.");
    showTabs();
  }

  // lastEdited returns the file that a learner left off in. Those that Start made are all of one moment.
  function lastEdited() {
    const byTime = [...files].filter(([name]) => name.endsWith(".go")).sort(([, a], [, b]) => a.time - b.time);
    return byTime.findLast(([, file]) => file.time > byTime[0][1].time + 2000)?.[0];
  }

  // refresh shows what is stored.
  async function refresh() {
    const before = edits;
    const stored = await store.read(prefix);
    if (edits !== before) return refresh();
    files = new Map([...stored].map(([path, file]) => [path.slice(prefix.length), file]));
    if (!panel.box.dataset.has) current ??= lastEdited();
    const name = [current, panel.open, "main.go"].find((name) => files.has(name)) ?? [...files.keys()].find(tabs.isCode);
    if (name) {
      show(name);
    } else {
      panel.box.dataset.has = files.size ? "no code" : "nothing";
      showTabs();
    }
    panel.box.dispatchEvent(new Event("refreshed"));
  }

  const allCode = () => JSON.stringify([...files.keys()].filter((name) => name.endsWith(".go")).sort().map((name) => [name, textOf(name)]));

  // receive shows what the class or another tab has stored, and tells the page if that is other code.
  async function receive() {
    const before = allCode();
    await refresh();
    if (allCode() !== before) panel.box.dispatchEvent(new Event("replaced"));
  }

  // point opens a file, and marks the place that find picks in its text.
  function point(name, find) {
    if (!files.has(name)) return;
    for (const other of files.keys()) editor.mark(other, "", "here", []);
    show(name);
    editor.point(find(editor.area.value));
  }

  tabs.onchoose = show;
  store.onchange = () => panel.act("receive");
  store.ontrouble = (error) => {
    const why = error?.name === "VersionError" ? "A newer book has stored your work here, and this one must not change it." : "This browser will not store your work.";
    panel.part("warning").textContent = error ? `${why} What you write now is lost when you leave this page. Before you do, choose More, and Save a zip.` : "";
  };
  Object.assign(panel.actions, { refresh, receive, undo: editor.undo, redo: editor.redo });

  return {
    prefix, refresh, receive, stamped, passed,
    files: () => new Map(files),
    current: () => (files.has(current) ? current : undefined),
    edits: () => edits,
    held: () => held,
    has: (name) => files.has(name),

    // find returns a file's name with the capitals that the learner gave it, if there is such a file.
    find: (name) => [name, ...files.keys()].find((own) => files.has(own) && own.toLowerCase() === name.toLowerCase()),

    // hold stops typing, or allows it again.
    hold(on) {
      held = on;
      editor.area.readOnly = held || (files.has(current) && textOf(current) === null);
    },

    // change stores changes to the workspace, and then opens the named file, if one is named.
    async change(changes, name = current, before = undefined) {
      await store.write(changes, before);
      current = name;
      edited();
      await refresh();
    },

    showLine: (name, line, column) => point(name, (text) => editor.placeIn(text, line, column)),

    showDeclaration: (name, wanted) => point(name, (text) => syntax.placeFor(text, wanted)),

    // mark replaces the marks of a kind in all the files. A place is {file, line, column, text}.
    mark(kind, places) {
      for (const name of files.keys()) editor.mark(name, textOf(name) ?? "", kind, places.filter(({ file }) => file === name));
      showTabs();
    },
  };
})();
