// Shows a terminal's cells in the page.
"use strict";

// Blockfall.screen returns a function that draws cells in box, for one run of a program.
// A cell is three numbers: its character, foreground and background. With margins, the
// empty columns and rows before the picture are shown too: a learner must see where their code draws.
Blockfall.screen = (box, { width, height, margins }) => {
  const [bold, hidden, dim, underline, reverse] = [9, 11, 12, 13, 15].map((bit) => 1 << bit);
  const covered = 0xffffffff; // the character of the cell under the right half of a wide letter
  const basicColors = [
    "#14161c", "#e5534b", "#57ab5a", "#e3c043", "#4f86f0", "#b965d0", "#39c5cf", "#d4d7de",
    "#737b8c", "#ff7b72", "#7ee787", "#f8e36b", "#79b0ff", "#dc9bf0", "#7be3ea", "#ffffff",
  ];

  // A colour is termbox's: 0 is the default, and n is xterm's n - 1.
  function color(attribute, otherwise) {
    const n = (attribute & 0x1ff) - 1;
    if (n < 0) return otherwise;
    if (n < 16) return basicColors[n];
    if (n >= 232) return `rgb(${Array(3).fill(8 + 10 * (n - 232))})`;
    const levels = [36, 6, 1].map((unit) => Math.floor((n - 16) / unit) % 6);
    return `rgb(${levels.map((level) => level && 55 + 40 * level)})`;
  }

  function paint(span, fg, bg) {
    let ink = color(fg, "var(--screen-ink)");
    let paper = color(bg, "var(--screen)");
    if ((fg | bg) & reverse) [ink, paper] = [paper, ink];
    span.style.color = fg & hidden ? paper : ink;
    span.style.background = paper;
    if (fg & bold) span.style.fontWeight = "bold";
    if (fg & dim) span.style.opacity = 0.6;
    if (fg & underline) span.style.textDecoration = "underline";
  }

  // Only the part of the window that is in use is shown, so that it can be large. That
  // part does not shrink, or the picture would jump, unless the screen is far narrower.
  const nothing = { left: Infinity, right: 0, top: Infinity, bottom: 0 };
  let used = nothing;

  function grown(area, cells) {
    let { left, right, top, bottom } = area;
    for (let i = 0; i < cells.length; i += 3) {
      if (cells[i] <= 32 && !cells[i + 2] && !(cells[i + 1] & reverse)) continue;
      const [x, y] = [(i / 3) % width, Math.floor(i / 3 / width)];
      [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
    }
    return { left, right, top, bottom };
  }

  // withMargins starts at the window's corner. It leaves as much room after the picture as before
  // it, so that the middle looks like the middle, and it is never smaller than the lessons' game.
  function withMargins({ left, right, top, bottom }) {
    const end = (from, to, least, most) => Math.min(Math.max(to && from + to, least), most);
    return { left: 0, top: 0, right: end(left, right, 48, width), bottom: end(top, bottom, 21, height) };
  }

  return (cells) => {
    const [now, all] = [grown(nothing, cells), grown(used, cells)];
    used = now.right - now.left <= all.right - all.left - 6 ? now : all;
    const { left, right, top, bottom } = margins ? withMargins(used) : used;
    const rows = document.createDocumentFragment();
    for (let y = top; y < bottom; y++) {
      const row = Blockfall.element("div", "", rows);
      let span, style;
      for (let x = left; x < right; x++) {
        const [ch, fg, bg] = cells.subarray(3 * (y * width + x), 3 * (y * width + x + 1));
        if (ch === covered) continue;
        const wide = x + 1 < width && cells[3 * (y * width + x + 1)] === covered;
        if (wide || style !== `${fg} ${bg}`) {
          style = wide ? null : `${fg} ${bg}`;
          paint((span = Blockfall.element("span", "", row)), fg, bg);
          if (wide) span.className = "wide-letter";
        }
        span.textContent += ch > 0x10ffff ? "?" : String.fromCodePoint(Math.max(ch, 32));
      }
    }
    box.style.setProperty("--columns", Math.max(right - left, 24));
    box.style.setProperty("--rows", Math.max(bottom - top, 20));
    box.replaceChildren(rows);
  };
};
