// The text is written for a terminal. While the workshop is open, a block of
// commands has buttons that do the same there.
"use strict";

(() => {
  const { element } = Blockfall;
  const panel = document.querySelector(".workshop");
  const opener = document.querySelector(".to-workshop");
  const { id } = document.querySelector("main").dataset;
  const labels = { start: "Start", play: "Play", check: "Check" };

  // parse returns null for a line that the workshop of this page cannot do.
  function parse(line) {
    const [, name, which, flags] = line.textContent.trim().match(/^go run \.\/exercises (start|play|check) (\S+) *(-[\w=. -]*)?$/) ?? [];
    return which === id && (!flags || name === "play") ? { name, flags } : null;
  }

  function run({ name, flags = "" }) {
    if (name === "play") panel.querySelector(".flags").value = flags;
    if (panel.getBoundingClientRect().top > innerHeight / 2) opener.click(); // it is below the text
    panel.querySelector(`[value=${name}]`).click();
  }

  for (const figure of document.querySelectorAll("main figure.copy")) {
    const commands = [...figure.querySelectorAll("pre code > *")].map(parse);
    if (!commands.every(Boolean)) continue;
    const row = element("div", "commands", figure);
    for (const command of commands) element("button", "", row, labels[command.name]).onclick = () => run(command);
  }
})();
