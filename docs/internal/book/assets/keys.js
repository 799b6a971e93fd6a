// Gives a game its keys: from a keyboard, or from buttons on a touch screen.
"use strict";

// Blockfall.keys connects a player's screen and pad to its game. The step of the final game is Infinity.
Blockfall.keys = (screen, pad, step, game) => {
  function keyName(event) {
    // On a layout with no Latin letters, a key stands for the letter at its place.
    const foreign = /^([^\0-\x7f]|Process)$/u.test(event.key) && /^Key[A-Z]$/.test(event.code);
    const key = foreign ? event.code[3].toLowerCase() : event.key;
    if (event.altKey || event.metaKey) return null;
    if (event.ctrlKey) return key.toLowerCase() === "c" ? "Control+c" : null;
    return /^(.|Arrow\w+|Enter|Backspace)$/u.test(key) ? key : null;
  }

  // A key's phase is 1 when it goes down, 2 when it repeats and 3 when it comes up. A press
  // that no release will follow has none. The release of no key means that every key is up.
  const held = new Map(); // names by place, since Shift may change a name before the key comes up

  function letGo() {
    held.clear();
    game.send({ key: "", phase: 3 });
  }

  screen.onkeydown = (event) => {
    if (!game.running()) return;
    const key = keyName(event);
    if (event.key === "Meta") letGo(); // macOS reports no release while it is down
    if (event.key === "Escape" || event.key === "Tab") game.pause();
    else if (key === null) return;
    else {
      if (!held.has(event.code)) held.set(event.code, key);
      game.send({ key: held.get(event.code), phase: event.repeat ? 2 : 1 });
    }
    event.preventDefault();
  };
  screen.onkeyup = (event) => {
    if (held.has(event.code)) game.send({ key: held.get(event.code), phase: 3 });
    held.delete(event.code);
  };

  // confirmed reports whether this is a button's second tap. A thumb that slips makes only one.
  function confirmed(button, label) {
    const second = button.classList.contains("asking");
    const forget = () => {
      button.classList.remove("asking");
      button.textContent = label;
      pad.onpointerdown = screen.onfocus = null;
    };
    forget();
    if (second) return true;
    button.classList.add("asking");
    button.textContent = `${label}?`;
    screen.onfocus = forget;
    pad.onpointerdown = ({ target }) => {
      if (!button.contains(target)) forget();
    };
    return false;
  }

  // Each button is shown from the step that first answers its key.
  const buttons = [
    { from: 3, label: "←", name: "Left", key: "ArrowLeft", repeats: true },
    { from: 3, label: "↓", name: "Down", key: "ArrowDown", repeats: true },
    { from: 3, label: "→", name: "Right", key: "ArrowRight", repeats: true },
    { from: 4, label: "↺", name: "Turn back", key: "z" },
    { from: 4, label: "↻", name: "Turn", key: "ArrowUp" },
    { from: 2, label: "Space", key: " " },
    { from: Infinity, label: "Hold", key: "c" },
    { from: 10, until: Infinity, label: "Bot", key: "b" },
    { from: 7, label: "y", key: "y" },
    { from: 7, label: "n", key: "n" },
    { from: Infinity, label: "r", name: "Restart, pressed twice", key: "r" },
    { from: Infinity, label: "m", name: "Menu", key: "m" },
    { from: 1, label: "Quit", key: "q", twice: true },
  ];
  for (const { from, until, label, name, key, repeats, twice } of buttons) {
    if (step < from || step >= until) continue;
    const button = Blockfall.element("button", "", pad, label);
    button.setAttribute("aria-label", name ?? label);
    button.tabIndex = -1; // a keyboard has the keys themselves
    button.translate = label.length > 1; // one letter is the name of a key
    let timer, pressed;
    const press = (delay) => {
      if (twice && !confirmed(button, label)) return;
      game.send({ key });
      if (repeats) timer = setTimeout(press, delay, 60);
    };
    const release = () => clearTimeout(timer);
    // While the game runs, a button acts as it is touched. Otherwise the touch may be the
    // start of a scroll, so only a whole tap counts, and all that it does is continue.
    button.onpointerdown = () => {
      release();
      if ((pressed = game.running())) press(250);
    };
    button.onclick = () => pressed || game.resume();
    // The browser would end the tap with a click, on whatever is under the finger by then.
    button.addEventListener("touchend", (event) => pressed && event.cancelable && event.preventDefault());
    button.onpointerup = button.onpointerleave = button.onpointercancel = release;
    button.onmousedown = button.oncontextmenu = (event) => event.preventDefault(); // the screen keeps the focus
  }
  return { letGo };
};
