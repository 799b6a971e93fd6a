// A table that is too wide becomes a list. What is still too wide says that it scrolls,
// and can be reached with the keyboard.
"use strict";

(() => {
  const tooWide = (box) => box.scrollWidth > box.clientWidth + 1;

  // All the boxes are measured before any is changed, or the page would be laid out for each.
  function fit(boxes) {
    const tables = boxes.filter((box) => box.matches(".table"));
    for (const table of tables) table.classList.remove("stacked");
    for (const table of tables.filter(tooWide)) table.classList.add("stacked");
    const wide = new Set(boxes.filter(tooWide));
    for (const box of boxes) {
      if (box.classList.toggle("scrolls", wide.has(box))) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    }
  }

  // Fitting changes a box's size, which an observer may not do at once.
  const observer = new ResizeObserver((changes) => setTimeout(fit, 0, changes.map(({ target }) => target)));
  const boxes = [...document.querySelectorAll(".output pre, .screen pre, .table, .listings .files")];
  fit(boxes);
  for (const box of boxes) observer.observe(box);
})();
