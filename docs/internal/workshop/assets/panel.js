// The workshop's panel: what its page is about, its buttons and its questions. The book's
// workshop.html has the markup, and lists the other scripts, which add what the buttons do.
"use strict";

Blockfall.panel = (() => {
  const box = document.querySelector(".workshop");
  const part = (name) => box.querySelector(`.${name}`);
  const more = part("more");
  const actions = {}; // by the value of their buttons

  async function act(name, ...args) {
    if (more.contains(document.activeElement)) more.firstElementChild.focus();
    more.open = false;
    try {
      await actions[name](...args);
    } catch (error) {
      Blockfall.answers.notice(`That did not work. ${error.message}`);
    }
  }

  // ask shows one of the forms, filled with values. It returns the FormData, or null for Cancel.
  function ask(name, values = {}) {
    const dialog = box.querySelector(`dialog[data-name=${name}]`);
    const form = dialog.querySelector("form");
    for (const [field, value] of Object.entries(values)) form.elements[field].value = value;
    dialog.returnValue = "";
    dialog.showModal();
    form.querySelector("input")?.select();
    return new Promise((resolve) => {
      dialog.onclose = () => resolve(dialog.returnValue ? new FormData(form) : null);
    });
  }

  // A browser that translates the page puts an element of its own inside each button.
  box.addEventListener("click", ({ target }) => {
    const button = target.closest("button[value]");
    if (button && !button.form) act(button.value);
    if (target.closest(".cancel")) target.closest("dialog").close();
  });
  addEventListener("click", ({ target }) => {
    if (!more.contains(target)) more.open = false;
  });

  // letter returns the Latin letter of a key, on any keyboard.
  const letter = ({ key, code }) => (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();

  box.onkeydown = (event) => {
    if (event.key === "Escape" && more.open) more.firstElementChild.click();
    if (event.isComposing || event.altKey || event.target.closest("dialog")) return;
    const control = event.ctrlKey || event.metaKey;
    if (event.key === "Enter" && control) act(event.shiftKey ? "play" : "check");
    else if (event.key === "Enter" && event.target === part("flags")) act("play");
    else if (control && letter(event) === "s") act("format");
    else if (event.key === "F1") act("doc", Blockfall.editor.nameAtCaret());
    else return;
    event.preventDefault();
  };

  // words splits a command line. Quotes, of any shape, keep words together.
  const words = (line) => [...line.matchAll(/["“”]([^"“”]*)["“”]|'([^']*)'|\S+/g)].map((m) => m[1] ?? m[2] ?? m[0]);

  // pageOf returns the address of a link of package browser. A heading's id is made as the book makes it.
  function pageOf({ path, heading }) {
    const address = new URL(path.endsWith(".md") ? path.replace(/md$/, "html") : `${path}/index.html`, Blockfall.root);
    if (heading) address.hash = heading.toLowerCase().replaceAll(" ", "-").replace(/[^\p{L}\p{N}\p{M}_-]/gu, "");
    return address.href;
  }

  const { id } = document.querySelector("main").dataset;
  return { ...box.dataset, id, box, part, actions, act, ask, letter, words, pageOf };
})();
