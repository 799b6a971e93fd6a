// Zip files: saving the work and opening it again, looking at a hand-in, and exporting a game.
"use strict";

(() => {
  const { element, remembered, panel, command, store, stores, folder, answers } = Blockfall;

  // download also leaves a link, since a browser may hold back a download that comes long after the click.
  function download(data, name) {
    const link = element("a", "", panel.part("notice"), `If it is not there, save ${name} from here.`);
    link.href = URL.createObjectURL(new Blob([data], { type: "application/zip" }));
    link.download = name;
    link.click();
  }

  async function save() {
    const form = await panel.ask("save", { name: remembered("blockfall-name") ?? "", partners: "" });
    if (!form) return;
    const name = form.get("name").trim().replace(/\.zip$/i, "");
    const partners = form.get("partners").split("\n").map((line) => line.trim()).filter(Boolean);
    await command({ command: "save", name, partners }, { then: ({ file }) => download(file, `${remembered("blockfall-name", name)}.zip`) });
  }

  // offer fills a part of a form with a box to tick for each choice.
  function offer(part, choices) {
    panel.part(part).replaceChildren();
    for (const { id, title } of choices) {
      const label = element("label", "", panel.part(part));
      Object.assign(element("input", "", label), { type: "checkbox", name: "chosen", value: id });
      label.append(` ${title}`);
    }
  }

  async function askFeatures() {
    let offered;
    await command({ command: "features" }, { then: ({ items }) => (offered = items ?? []) });
    if (!offered?.length) return offered;
    offer("features", offered);
    return (await panel.ask("export"))?.getAll("chosen");
  }

  // features is a list with commas. Without one, a form asks.
  async function exportGame(features, id = panel.id, name = "mygame") {
    const chosen = features?.split(",").filter(Boolean) ?? (await askFeatures());
    if (chosen) await command({ command: "export", id, features: chosen, name }, { then: ({ file }) => download(file, `${name}.zip`) });
  }

  // whenChosen makes an action that asks for a zip file, and passes its bytes and its name to use.
  function whenChosen(action, use) {
    const chooser = panel.part(`zip-to-${action}`);
    panel.actions[action] = async (file) => {
      if (!file) return chooser.click();
      if (file.size > 32 << 20) return answers.notice(`${file.name} is over 32 MiB. Choose the zip file that Save a zip or hand-in made.`);
      return use(new Uint8Array(await file.arrayBuffer()), file.name);
    };
    chooser.onchange = async () => {
      if (chooser.files.length) await panel.act(action, chooser.files[0]);
      chooser.value = "";
    };
  }

  // choice is the learner's answer, once they have been asked which folders the zip may replace.
  async function open(zip, choice = {}) {
    let clashes, authors;
    await command({ command: "open", ...choice }, {
      zip,
      why: "before a zip was opened",
      then(reply) {
        ({ clashes, authors } = reply);
        if (!clashes) answers.show({});
      },
    });
    if (!clashes) return;
    panel.part("authors").textContent = authors ? `This is the zip of ${authors.join(", ")}.` : "";
    offer("clashes", clashes.map((name) => ({ id: name, title: name })));
    const form = await panel.ask("open");
    if (form) await open(zip, { asked: true, folders: form.getAll("chosen") });
  }

  whenChosen("open", (zip) => open(zip));

  // A hand-in goes to a database of its own, with a file that says whose it is.
  const label = ".blockfall/looking-at.json";

  whenChosen("look", (zip, fileName) => command({ command: "open" }, {
    zip,
    apart: true,
    async then({ changes, authors, items }) {
      const whose = folder.stamped(JSON.stringify({ title: authors?.join(", ") || fileName, items }));
      await stores.handIn.replace(changes.set(label, whose));
      sessionStorage.setItem("blockfall-hand-in", "open");
      location.reload();
    },
  }));

  async function leave() {
    await stores.handIn.replace(new Map());
    sessionStorage.removeItem("blockfall-hand-in");
    location.reload();
  }

  async function showWhose() {
    const file = (await store.read(label)).get(label);
    const { title, items } = file ? JSON.parse(new TextDecoder().decode(file.data)) : { title: "(closed in another tab)" };
    panel.part("whose").textContent = title;
    panel.part("holds").replaceChildren();
    for (const item of items ?? []) {
      const link = element("a", "", panel.part("holds"), item.id);
      Object.assign(link, { href: panel.pageOf(item), title: item.title, ariaCurrent: item.id === panel.id ? "page" : null });
    }
  }

  // A class's teacher comes from their own page, with a ticket for one learner's work.
  async function lookAtLearner(ticket) {
    history.replaceState(history.state, "", location.pathname);
    await panel.act("toPanel");
    const response = await fetch(`/class/look/${ticket}`);
    if (!response.ok) return answers.notice("This link has been used. Press Play on your class's page again.");
    const name = decodeURIComponent(response.headers.get("Blockfall-Learner"));
    await panel.act("look", new File([await response.blob()], name));
  }

  const ticket = location.hash.match(/^#look=(\w+)$/)?.[1];
  if (ticket) addEventListener("load", () => lookAtLearner(ticket).catch((error) => answers.notice(error.message)));

  if (Blockfall.visiting) {
    panel.box.classList.add("visiting");
    panel.box.addEventListener("refreshed", () => showWhose().catch((error) => answers.notice(error.message)));
  }
  Object.assign(panel.actions, { save, export: exportGame, leave });
})();
