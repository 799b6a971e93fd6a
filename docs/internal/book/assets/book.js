// The light or dark switch, and the copy buttons. The book reads without them.
"use strict";

(() => {
  const root = document.documentElement;

  // A browser may refuse storage, and then the choice lasts for one page.
  function remembered(theme) {
    try {
      if (theme) localStorage.setItem("blockfall-theme", theme);
      return localStorage.getItem("blockfall-theme");
    } catch {
      return theme;
    }
  }

  function addThemeSwitch() {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const dark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
    const button = document.createElement("button");
    const label = () => (button.textContent = dark() ? "Light" : "Dark");
    button.onclick = () => {
      root.dataset.theme = remembered(dark() ? "light" : "dark");
      label();
    };
    system.addEventListener("change", label);
    label();
    document.querySelector("header").append(button);
  }

  function addCopyButton(figure) {
    const code = figure.querySelector("pre code");
    const button = document.createElement("button");
    button.textContent = "Copy";
    button.setAttribute("aria-live", "polite");
    button.onclick = async () => {
      try {
        await navigator.clipboard.writeText(code.textContent);
        button.textContent = "Copied";
      } catch {
        // There is no clipboard on plain http, as on a classroom's own server.
        getSelection().selectAllChildren(code);
        button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
      }
      setTimeout(() => (button.textContent = "Copy"), 2000);
    };
    figure.prepend(button);
  }

  // This runs before the page is drawn, so that the other theme never flashes.
  if (remembered()) root.dataset.theme = remembered();

  addEventListener("DOMContentLoaded", () => {
    addThemeSwitch();
    document.querySelectorAll("figure.copy").forEach(addCopyButton);
    // Not every browser lets the keyboard reach what scrolls sideways.
    for (const box of document.querySelectorAll(".code pre, .table")) {
      if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    }
    const sidebar = document.querySelector(".sidebar");
    const here = sidebar.querySelector("[aria-current]");
    if (here) sidebar.scrollTop = here.offsetTop - sidebar.clientHeight / 3;
  });
})();
