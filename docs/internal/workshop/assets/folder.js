// The learner's folder for this page: its list of files, the editor, and saving at every edit.
"use strict";

// page is {say(text), unsay(text), unsaved(error), edited(), listed()}.
Blockfall.folder = (panel, page) => {
  const { store, element } = Blockfall;
  const { folder, open } = panel.dataset;
  const chooser = panel.querySelector(".chooser");
  const editor = Blockfall.editor(panel.querySelector(".editor"), save);
  let files = new Map(); // by their names in the folder
  let current = history.state?.file;
  let edits = 0;
  let refusal; // why New file last refused a name

  const stamped = (text) => ({ data: new TextEncoder().encode(text), time: Date.now() });

  // backUp returns a copy of some files, named as the runner names its backups.
  function backUp(some) {
    const [day, time] = new Date().toLocaleString("sv").replaceAll(":", "").split(" ");
    return [...some].map(([name, file]) => [`_backups/${folder}_${day}_${time}_${Date.now() % 1000}/${name}`, file]);
  }

  async function save(text) {
    const [name, had, file] = [current, files.get(current), stamped(text)];
    files.set(name, file);
    edits++;
    page.edited();
    try {
      const old = await store.edit(`${folder}/${name}`, file);
      if (!old || store.same(old, had) || store.same(old, file)) return;
      await store.write(new Map(backUp(new Map(files).set(name, old))));
      page.say(`Another tab had changed ${name} too. Its version is now a backup, under More.`);
      page.listed();
    } catch (error) {
      page.unsaved(error);
    }
  }

  function show(name) {
    current = chooser.value = name;
    panel.dataset.has = "file";
    history.replaceState({ ...history.state, file: name }, ""); // for a reload
    editor.area.readOnly = false;
    try {
      editor.show(name, new TextDecoder("utf-8", { fatal: true }).decode(files.get(name).data).replaceAll("\r\n", "\n"));
    } catch {
      editor.area.readOnly = true;
      editor.show(name, "This file is not text in UTF-8, so it cannot be shown.");
    }
  }

  // lastEdited returns the file that a learner left off in. Those that Start made are all of one moment.
  function lastEdited() {
    const byTime = [...files].filter(([name]) => name.endsWith(".go")).sort(([, a], [, b]) => a.time - b.time);
    return byTime.findLast(([, file]) => file.time > byTime[0][1].time + 2000)?.[0];
  }

  // refresh shows what is stored.
  async function refresh() {
    const before = edits;
    const stored = await store.read(`${folder}/`);
    if (edits !== before) return refresh();
    files = new Map([...stored].map(([path, file]) => [path.slice(folder.length + 1), file]));
    const names = [...files.keys()];
    const kind = (name) => (name.endsWith("_test.go") ? "Tests" : name.endsWith(".go") ? "Code" : "Other files");
    chooser.replaceChildren();
    for (const label of ["Code", "Tests", "Other files"].filter((label) => names.some((name) => kind(name) === label))) {
      const group = Object.assign(element("optgroup", "", chooser), { label });
      names.filter((name) => kind(name) === label).forEach((name) => element("option", "", group, name));
    }
    if (!panel.dataset.has) current ??= lastEdited();
    const name = [current, open, "main.go"].find((name) => files.has(name)) ?? names.find((name) => kind(name) === "Code");
    panel.dataset.has = files.size ? "no code" : "nothing";
    if (name) show(name);
    else chooser.value = "";
    page.listed();
  }

  async function add() {
    const asked = [...document.querySelectorAll("main figcaption")].map((caption) => caption.textContent.match(/^New file (\S+)$/)?.[1]);
    const next = asked.find((name) => name && !files.has(name));
    const typed = prompt("The new file's name. For a package of your own, put its folder first, as in scores/scores.go.", next ?? "");
    if (!typed?.trim()) return;
    // Messages give a file's whole path, so a learner may type that.
    const name = typed.trim().replaceAll("\\", "/").split(`${folder}/`).at(-1).replace(/^(\.\/)?([^.]*[^./])$/, "$2.go");
    const clash = (a, b) => `${a}/`.toLowerCase().startsWith(`${b}/`.toLowerCase());
    const taken = [...files.keys()].find((other) => clash(other, name) || clash(name, other));
    if (taken) {
      page.say((refusal = `You have ${taken} already.`));
    } else if (!/^([a-z\d][\w-]*\/)*[a-z\d][\w.-]*\w$/i.test(name) || name.length > 100) {
      return page.say((refusal = `"${typed}" will not do as a name. Start with a letter from a to z, and use only those, digits, _ and -, as in board.go.`));
    } else {
      await store.write(new Map([[`${folder}/${name}`, stamped("")]]), new Map());
      page.unsay(refusal);
      if (panel.dataset.has === "no code") page.say("What you type is saved at once, so there is no Save button.");
      page.edited();
    }
    current = taken ?? name;
    await refresh();
    editor.area.focus();
  }

  async function remove() {
    await store.write(new Map([...backUp(files), [`${folder}/${current}`, null]]));
    page.say(`Deleted ${current}. There is a backup of your files, under More.`);
    page.edited();
    await refresh();
  }

  chooser.onchange = () => show(chooser.value);
  store.onchange = refresh;

  return {
    editor, refresh, add, remove,
    current: () => current,
    edits: () => edits,
    has: (name) => files.has(name),

    goTo(name, row, column) {
      if (!files.has(name)) return;
      show(name);
      editor.goTo(row, column);
    },

    // backups returns the names of this folder's backups, newest first.
    async backups() {
      const paths = [...(await store.read(`_backups/${folder}_`)).keys()];
      return [...new Set(paths.map((path) => path.split("/")[1]))].reverse();
    },
  };
};
