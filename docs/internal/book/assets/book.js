// What makes a page easier to read: its theme and its copy buttons. The book reads without them.
"use strict";

// What the book's scripts share.
const Blockfall = {
  root: new URL("..", document.currentScript.src),

  element(tag, className, parent, text = "") {
    const e = Object.assign(document.createElement(tag), { className, textContent: text });
    parent.append(e);
    return e;
  },

  // A browser may refuse storage, and then a value lasts for one page.
  remembered(key, value) {
    try {
      if (value) localStorage.setItem(key, value);
      return localStorage.getItem(key);
    } catch {
      return value;
    }
  },
};

(() => {
  const root = document.documentElement;
  const theme = (choice) => Blockfall.remembered("blockfall-theme", choice);

  function addThemeSwitch() {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const dark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
    const button = Blockfall.element("button", "", document.querySelector("header"));
    const label = () => (button.textContent = dark() ? "Light" : "Dark");
    button.onclick = () => {
      root.dataset.theme = theme(dark() ? "light" : "dark");
      label();
    };
    system.addEventListener("change", label);
    label();
  }

  // A line's + or − is no part of its text, and a removed line is left out.
  function addCopyButton(figure) {
    const text = () => [...figure.querySelectorAll("pre code > :not(del)")].map((line) => line.textContent).join("");
    const button = document.createElement("button");
    button.textContent = "Copy";
    button.setAttribute("aria-live", "polite");
    button.onclick = async () => {
      let copied = true;
      try {
        await navigator.clipboard.writeText(text());
      } catch {
        // There is no navigator.clipboard on plain http, as on a classroom's own server.
        document.oncopy = (event) => {
          event.clipboardData.setData("text/plain", text());
          event.preventDefault();
        };
        getSelection().selectAllChildren(figure.querySelector("pre code"));
        copied = document.execCommand("copy");
        document.oncopy = null;
      }
      button.textContent = copied ? "Copied" : "Selected";
      setTimeout(() => (button.textContent = "Copy"), 2000);
    };
    figure.prepend(button);
  }

  function markFile() {
    const links = [...document.querySelectorAll(".listings .files a")];
    const shown = links.find((a) => a.hash === location.hash) ?? document.querySelector(".listings .files .first");
    for (const a of links) a.ariaCurrent = a === shown ? "true" : null;
    shown?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  // This runs before the page is drawn, so that the other theme never flashes.
  if (theme()) root.dataset.theme = theme();

  addEventListener("DOMContentLoaded", () => {
    addThemeSwitch();
    document.querySelectorAll("figure.copy").forEach(addCopyButton);
    markFile();
    addEventListener("hashchange", markFile);
    const sidebar = document.querySelector(".sidebar");
    const here = sidebar.querySelector("[aria-current]");
    if (here) sidebar.scrollTop = here.offsetTop - sidebar.clientHeight / 3;
  });
})();
