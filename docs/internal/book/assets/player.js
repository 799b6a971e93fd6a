// Turns the page's opening picture into a game. The game itself runs in worker.js.
"use strict";

(() => {
  const width = 80;
  const height = 24;
  const workerURL = new URL("worker.js", document.currentScript.src);
  const player = document.querySelector(".player");
  const { game, title, folder } = player.dataset;

  function element(tag, className, parent, text = "") {
    const e = Object.assign(document.createElement(tag), { className, textContent: text });
    parent.append(e);
    return e;
  }

  const screen = element("pre", "terminal", player);
  screen.tabIndex = -1;
  screen.setAttribute("role", "application");
  screen.setAttribute("aria-label", `The screen of ${title}`);
  const pad = element("div", "pad", player);
  const bar = element("figcaption", "", player);
  const play = element("button", "play", bar, `Play ${title}`);
  const status = element("span", "status", bar, "The real program runs here, in the page.");
  status.setAttribute("role", "status");

  // Drawing. A colour is termbox's: 0 is the default, and n is xterm's n - 1.

  const [bold, hidden, dim, underline, reverse] = [9, 11, 12, 13, 15].map((bit) => 1 << bit);
  const basicColors = [
    "#14161c", "#e5534b", "#57ab5a", "#e3c043", "#4f86f0", "#b965d0", "#39c5cf", "#d4d7de",
    "#737b8c", "#ff7b72", "#7ee787", "#f8e36b", "#79b0ff", "#dc9bf0", "#7be3ea", "#ffffff",
  ];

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

  // Only the part of the window that the game has used is shown, so that it can be large.
  let used;

  function draw(cells) {
    const at = (x, y) => cells.subarray(3 * (y * width + x), 3 * (y * width + x + 1));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const [ch, fg, bg] = at(x, y);
        if (ch <= 32 && !bg && !(fg & reverse)) continue;
        used.left = Math.min(used.left, x);
        used.right = Math.max(used.right, x + 1);
        used.top = Math.min(used.top, y);
        used.bottom = Math.max(used.bottom, y + 1);
      }
    }
    const rows = document.createDocumentFragment();
    for (let y = used.top; y < used.bottom; y++) {
      const row = element("div", "", rows);
      let span, style;
      for (let x = used.left; x < used.right; x++) {
        const [ch, fg, bg] = at(x, y);
        if (style !== `${fg} ${bg}`) {
          style = `${fg} ${bg}`;
          paint((span = element("span", "", row)), fg, bg);
        }
        span.textContent += String.fromCodePoint(Math.max(ch, 32));
      }
    }
    screen.style.setProperty("--columns", used.right - used.left);
    screen.style.setProperty("--rows", used.bottom - used.top);
    screen.replaceChildren(rows);
  }

  // Starting and stopping. The state is "loading", "running", "paused" or "stopped".

  let worker = null;
  let inSight = true;
  const state = () => player.dataset.state;

  function enter(next, button, message) {
    player.dataset.state = next;
    play.textContent = button;
    status.textContent = message;
  }

  function stop(button, message) {
    worker?.terminate();
    worker = null;
    const focused = document.activeElement === screen;
    screen.tabIndex = -1;
    enter("stopped", button, message.trim());
    if (focused) play.focus({ preventScroll: true });
  }

  function start() {
    if (location.protocol === "file:") {
      stop(`Play ${title}`, "A browser will not load a game into a page opened from a file. " +
        `In the course's folder, run "go run ./docs" and open the address that it prints, or run "go run ./${folder}".`);
      return;
    }
    // Step 1 has no flags, and ignores this one.
    const seed = new URLSearchParams(location.search).get("seed");
    used = { left: width, right: 0, top: height, bottom: 0 };
    enter("loading", "Loading…", "The first time can take a while.");
    const fail = (why) => stop("Try again", `The game could not be loaded. ${why}`);
    const current = (worker = new Worker(workerURL));
    worker.onerror = (event) => fail(event.message ?? "Is the book's server still running?");
    worker.onmessage = ({ data }) => {
      if (worker !== current) return;
      if ("failed" in data) fail(data.failed);
      if ("exit" in data) stop("Play again", `The program has ended. ${data.output}`);
      if ("cells" in data) draw(new Uint32Array(data.cells));
      if (state() === "loading") begin();
    };
    worker.postMessage({ start: new URL(game, location).href, args: seed ? ["-seed", seed] : [], width, height });
  }

  // begin shows the first frame. It takes the focus only from a reader who is still waiting.
  function begin() {
    const waiting = inSight && player.contains(document.activeElement);
    player.classList.add("started");
    screen.tabIndex = 0;
    setPaused(true);
    if (waiting) resume();
  }

  function resume() {
    screen.focus({ preventScroll: true });
    setPaused(false);
    player.scrollIntoView({ block: "nearest" });
  }

  function setPaused(paused) {
    worker.postMessage({ paused });
    if (paused) enter("paused", "Continue", "The game waits while you read.");
    else if (matchMedia("(pointer: coarse)").matches) enter("running", "Pause", "The buttons are the keys.");
    else enter("running", "Pause", "The game has the keys: q quits, and Tab or Esc gives them back.");
  }

  function activate() {
    if (state() === "running") play.focus();
    else if (state() === "paused") resume();
    else if (state() !== "loading") {
      play.focus({ preventScroll: true });
      start();
    }
  }

  play.onclick = activate;
  play.onmousedown = (event) => event.preventDefault(); // or the blur would pause, and the click resume
  player.querySelector("img")?.addEventListener("click", activate);
  screen.onfocus = () => state() === "paused" && setPaused(false);
  screen.onblur = () => state() === "running" && setPaused(true);
  // A game that is scrolled out of sight must not keep the keys that scroll.
  new IntersectionObserver((changes) => {
    inSight = changes.at(-1).isIntersecting;
    if (!inSight) screen.blur();
  }).observe(player);

  // Keys.

  const send = (key) => state() === "running" && worker.postMessage({ key });

  function keyName(event) {
    // On a layout with no Latin letters, a key stands for the letter at its place.
    const foreign = /^([^\0-\x7f]|Process)$/u.test(event.key) && /^Key[A-Z]$/.test(event.code);
    const key = foreign ? event.code[3].toLowerCase() : event.key;
    if (event.altKey || event.metaKey) return null;
    if (event.ctrlKey) return key.toLowerCase() === "c" ? "Control+c" : null;
    return /^(.|Arrow\w+|Enter|Backspace)$/u.test(key) ? key : null;
  }

  screen.onkeydown = (event) => {
    const key = keyName(event);
    if (event.key === "Escape") play.focus();
    if (key === null || state() !== "running") return;
    event.preventDefault();
    send(key);
  };

  // Buttons for a touch screen, each shown from the step that first answers its key.

  const step = Number(/\d+/.exec(folder)?.[0] ?? Infinity);
  const buttons = [
    { from: 3, label: "←", name: "Left", key: "ArrowLeft", repeats: true },
    { from: 3, label: "↓", name: "Down", key: "ArrowDown", repeats: true },
    { from: 3, label: "→", name: "Right", key: "ArrowRight", repeats: true },
    { from: 4, label: "↺", name: "Turn back", key: "z" },
    { from: 4, label: "↻", name: "Turn", key: "ArrowUp" },
    { from: 2, label: "Space", key: " " },
    { from: Infinity, label: "Hold", key: "c" },
    { from: 7, label: "y", key: "y" },
    { from: 7, label: "n", key: "n" },
    { from: 1, label: "Quit", key: "q" },
  ];
  for (const { from, label, name, key, repeats } of buttons) {
    if (step < from) continue;
    const button = element("button", "", pad, label);
    button.setAttribute("aria-label", name ?? label);
    button.tabIndex = -1; // a keyboard has the keys themselves
    let timer;
    const press = (delay) => {
      send(key);
      if (repeats) timer = setTimeout(press, delay, 60);
    };
    const release = () => clearTimeout(timer);
    button.onpointerdown = () => {
      release();
      if (state() === "paused") resume();
      press(250);
    };
    button.onpointerup = button.onpointerleave = button.onpointercancel = release;
    button.onmousedown = button.oncontextmenu = (event) => event.preventDefault(); // the screen keeps the focus
  }
})();
