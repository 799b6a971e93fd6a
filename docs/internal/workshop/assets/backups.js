// The backups of this page's folder. Each is a folder in _backups, which is named as the runner names its own.
// A pair's version of the folder, which comes from a class, is offered with them.
"use strict";

Blockfall.backups = (() => {
  const { element, panel, store, folder, answers } = Blockfall;
  const start = `_backups/${panel.folder}_`;
  const pairs = `${panel.folder}-pair/`;
  let made = 0; // when the last one was

  // of returns the changes that make a backup of files. The list shows why.
  function of(files, why) {
    made = Math.max(made + 1, Date.now());
    const [day, time] = new Date(made).toLocaleString("sv").replaceAll(":", "").split(" ");
    const name = `${start}${day}_${time}_${String(made % 1000).padStart(3, "0")}`;
    return [...files].map(([path, file]) => [`${name}/${path}`, { ...file, why }]);
  }

  // all returns the backups, newest first, each as {when, why, files}.
  async function all() {
    const named = new Map();
    for (const [path, { why, ...file }] of await store.read(start)) {
      const [name, ...rest] = path.slice(start.length).split("/");
      const when = name.replace(/_(\d\d)(\d\d)(\d\d).*/, ", $1:$2:$3");
      if (!named.has(name)) named.set(name, { when, why, files: new Map() });
      named.get(name).files.set(rest.join("/"), file);
    }
    // A backup with no reason may be stored in parts, which have the same second and no file in common.
    const whole = [];
    for (const backup of named.values()) {
      const isPartOf = (other) => !backup.why && !other.why && other.when === backup.when && ![...backup.files.keys()].some((name) => other.files.has(name));
      const first = whole.find(isPartOf);
      if (first) first.files = new Map([...first.files, ...backup.files]);
      else whole.push(backup);
    }
    return whole.reverse();
  }

  // replace leaves alone the files that are not Go, unless files has them.
  async function replace(files, why) {
    await folder.refresh();
    const now = folder.files();
    const gone = [...now.keys()].filter((name) => name.endsWith(".go")).map((name) => [folder.prefix + name, null]);
    const back = [...files].map(([name, file]) => [folder.prefix + name, file]);
    await folder.change(new Map([...of(now, why), ...gone, ...back]));
    answers.clear();
    answers.closeHelp();
  }

  const tell = (done) => answers.notice(`${done} The files that were replaced are in a new backup, under More.`);

  async function restore(backup) {
    if (!(await Blockfall.classroom.mayReplace())) return;
    await replace(backup.files, "before a backup was brought back");
    tell("Your files are as they were then.");
    await Blockfall.classroom.closeNewsOf(panel.folder);
  }

  // The pair's folder comes without its pass, so a check finds that again.
  async function takePairs() {
    if (!(await Blockfall.classroom.mayReplace())) return;
    const files = new Map([...(await store.read(pairs))].map(([path, file]) => [path.slice(pairs.length), file]));
    await replace(files, "before the pair's version was taken");
    await Blockfall.classroom.closeNewsOf(panel.folder, `${panel.folder}-pair`);
    // The class knows that the version was taken by its very files, and a check may renew their tests.
    if (Blockfall.classroom.code()) await Blockfall.classroom.sync();
    await panel.act("check");
    tell("These files are now your pair's version.");
  }

  async function list() {
    const buttons = new DocumentFragment();
    if ((await store.read(pairs)).size) element("button", "", buttons, "Take the pair's version").onclick = () => panel.act("takePairs");
    for (const backup of await all()) {
      const button = element("button", "", buttons, `Bring back ${backup.when}`);
      if (backup.why) element("small", "", button, ` ${backup.why}`);
      button.onclick = () => panel.act("restore", backup);
    }
    panel.part("backups").replaceChildren(buttons);
  }

  Object.assign(panel.actions, { restore, takePairs });
  panel.part("more").ontoggle = ({ target }) => {
    if (target.open) list().catch((error) => answers.notice(error.message));
    else panel.part("backups").replaceChildren();
  };

  store.onoverwrite = (path, file) => {
    if (!path.startsWith(folder.prefix)) return;
    const name = path.slice(folder.prefix.length);
    store.write(new Map(of(folder.files().set(name, file), `with another tab's ${name}`)));
    answers.notice(`Another tab had changed \`${name}\` too. Its version is now a backup, under More.`);
  };

  return { of };
})();
