// The text is written for a terminal. While the workshop is open, a command there has a button
// that does the same, and the label of an edit opens its file.
"use strict";

(() => {
  const { element, panel, folder, editor } = Blockfall;

  // The commands that the workshop can run, by action. An id or a folder must be this page's own.
  // commands_test.go reads this table, to find a command in the text that leads nowhere.
  const commands = {
    start: /^go run \.\/exercises start(?: (?<id>[\d.]+))?$/,
    play: /^go run \.\/exercises play(?: (?<id>[\d.]+))?(?<text>(?: [^|<>]+)?)$/,
    check: /^go run \.\/exercises (?:check|watch)(?: (?<id>[\d.]+))?$/,
    hint: /^go run \.\/exercises hint(?: (?<id>[\d.]+))?$/,
    reset: /^go run \.\/exercises reset(?: (?<id>[\d.]+))?$/,
    trace: /^go run \.\/exercises trace(?: (?<id>[\d.]+))?(?<text>(?: [\w.]+)?)$/,
    compare: /^go run \.\/exercises solution(?: (?<id>[\d.]+))?(?<text>(?: \w[\w.]*)?)$/,
    export: /^go run \.\/exercises export(?: -with (?<text>[\d.,]+))? (?<game>[\d.]+) \.\.\/(?<name>[\w-]+)$/,
    test: /^go test(?: -C workspace\/(?<folder>\S+))?(?<text>(?: (?:-C steps\/\S+|-(?:run|bench|benchtime|count)[ =]\S+|-v|-benchmem|\.\S*))*)$/,
    doc: /^go doc(?: -C workspace\/(?<folder>\S+))?(?<text>(?: -all)?(?: [\w.][\w./-]*){1,2})$/,
  };
  const needsNetwork = /\s-(?:host|join)\b/;

  const labels = { start: "Start", play: "Play", check: "Check", hint: "Hint", reset: "Start again", trace: "Trace",
    compare: "Compare", export: "Export", test: "Run", doc: "Look up" };

  // parse returns null for what the workshop of this page cannot do.
  function parse(node) {
    const line = node.textContent.replace(/\s#.*/, "").trim().replace(/\s+/g, " ");
    for (const [action, pattern] of Object.entries(commands)) {
      const found = line.match(pattern);
      if (!found || needsNetwork.test(line)) continue;
      const { id = panel.id, folder: own = panel.folder, text = "", game, name } = found.groups;
      if (id === panel.id && own === panel.folder) return { action, text: text.trim(), game, name };
    }
    return null;
  }

  function addButton(parent, { action, text, game, name }) {
    element("button", "", parent, labels[action]).onclick = async () => {
      if (action === "play") panel.part("flags").value = text;
      await panel.act("toPanel");
      panel.act(action, text, game, name);
    };
  }

  for (const figure of document.querySelectorAll("main figure.copy")) {
    const found = [...figure.querySelectorAll("pre code > *")].map(parse).filter(Boolean);
    const row = found.length && element("div", "commands", figure);
    for (const command of found) addButton(row, command);
  }
  for (const code of document.querySelectorAll("main :not(pre, a) > code")) {
    const command = code.textContent.trim() !== "go test" && parse(code); // that is the command's name
    if (!command) continue;
    const holder = Object.assign(document.createElement("span"), { className: "inline-command" });
    code.after(holder);
    addButton(holder, command);
  }

  // An exercise names the flags that show what it is about. A lesson's differ from block to block.
  if (panel.kind !== "lesson") {
    const found = [...document.querySelectorAll("main pre code > *, main :not(pre) > code")].map(parse);
    panel.part("flags").value ||= found.find((command) => command?.action === "play" && command.text)?.text ?? "";
  }

  panel.actions.edit = async (asked, name) => {
    await panel.act("toPanel");
    if (panel.box.dataset.has === "nothing") await panel.act("start");
    const file = folder.find(asked);
    if (!file) return panel.act("add", asked);
    folder.showDeclaration(file, name);
    const { value, selectionStart, readOnly } = editor.area;
    if (selectionStart === value.length && /.$/.test(value) && !readOnly) { // new code needs a line of its own
      editor.change(`${value}\n`);
      folder.showDeclaration(file, name);
    }
    editor.area.focus({ preventScroll: true });
  };

  for (const figure of document.querySelectorAll("main figure[data-file]:has(figcaption)")) {
    const caption = figure.querySelector("figcaption");
    const button = Object.assign(document.createElement("button"), { className: "label", title: "Open this place in the workshop" });
    button.append(...caption.childNodes);
    caption.append(button);
    button.onclick = () => panel.act("edit", figure.dataset.file, figure.dataset.name);
  }
})();
