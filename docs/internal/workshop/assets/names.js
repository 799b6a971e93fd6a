// Making, renaming and deleting the learner's files.
"use strict";

(() => {
  const { panel, folder, editor, backups, answers } = Blockfall;

  // askName returns a name that a file may have, or else says why not. The file own may keep its name.
  async function askName(form, offered, own) {
    const typed = (await panel.ask(form, { name: offered }))?.get("name").trim();
    if (!typed) return null;
    // Messages give a file's whole path, so a learner may type that.
    const name = typed.replaceAll("\\", "/").split(folder.prefix).at(-1).replace(/^\.\//, "").replace(/^[^.]*[^./]$/, "$&.go");
    const within = (a, b) => `${a}/`.toLowerCase().startsWith(`${b}/`.toLowerCase());
    const taken = [...folder.files().keys()].find((other) => other !== own && (within(other, name) || within(name, other)));
    if (taken) {
      answers.notice(`You have \`${taken}\` already.`);
    } else if (!/^([a-z\d][\w-]*\/)*[a-z\d][\w.-]*\w$/i.test(name) || name.length > 100) {
      answers.notice(`A file cannot have the name \`${typed}\`. Start with a letter from a to z, and use only those letters, digits, _ and -, as in \`board.go\`.`);
    } else {
      return name;
    }
    return null;
  }

  // nextName is the first file that the lesson or the task asks for, and that is not there yet.
  function nextName() {
    const asked = [...document.querySelectorAll("main figure[data-file]")].map((figure) => figure.dataset.file);
    return [...asked, panel.open].find((name) => name && !folder.find(name)) ?? "";
  }

  Object.assign(panel.actions, {
    async add(offered = nextName()) {
      const name = await askName("add", offered);
      if (!name) return;
      const first = panel.box.dataset.has === "no code";
      await folder.change(new Map([[folder.prefix + name, folder.stamped("")]]), name, new Map());
      answers.notice(first ? "What you type is saved at once, so there is no Save button." : "");
      editor.area.focus();
    },

    async rename() {
      const old = folder.current();
      const name = await askName("rename", old, old);
      if (!name || name === old) return;
      await folder.refresh();
      const file = folder.files().get(old);
      if (!file) return;
      editor.rename(old, name);
      await folder.change(new Map([[folder.prefix + old, null], [folder.prefix + name, file]]), name);
      answers.notice(`\`${old}\` is now \`${name}\`.`);
    },

    async remove() {
      const name = folder.current();
      await folder.refresh();
      await folder.change(new Map([...backups.of(folder.files(), `before ${name} was deleted`), [folder.prefix + name, null]]));
      answers.notice(`Deleted \`${name}\`. There is a backup of your files, under More.`);
    },
  });
})();
