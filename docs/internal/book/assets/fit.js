// A table that is too wide becomes a list. What is still too wide says that it scrolls,
// and can be reached with the keyboard.
"use strict";

(() => {
  function fit(box) {
    const tooWide = () => box.scrollWidth > box.clientWidth + 1;
    box.classList.remove("stacked");
    if (box.matches(".table") && tooWide()) box.classList.add("stacked");
    if (box.classList.toggle("scrolls", tooWide())) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }

  // Fitting changes a box's size, which an observer may not do at once.
  const observer = new ResizeObserver((changes) => setTimeout(() => changes.forEach(({ target }) => fit(target))));
  for (const box of document.querySelectorAll(".output pre, .screen pre, .table, .listings .files")) {
    fit(box);
    observer.observe(box);
  }
})();
