// Turns a figure into a game. The game itself runs in worker.js.
"use strict";

(() => {
  const [width, height] = [128, 64]; // room for the largest well
  const touch = matchMedia("(pointer: coarse)");
  const { element } = Blockfall;

  // Blockfall.player fills figure with a screen and its buttons. load(signal, say) gives the
  // program as WebAssembly. The rest is for the workshop: hire() supplies the worker, onkey(name) hears
  // of each key, and onend(failure) of any end but a call of stop. screen.js explains margins.
  // A live game has an opponent, so it never pauses.
  Blockfall.player = (figure, { title, step, load, hire, onkey, onend, margins, live }) => {
    const screen = element("pre", "terminal", figure);
    screen.translate = false;
    screen.setAttribute("role", "application");
    screen.setAttribute("aria-label", `The screen of ${title}`);
    const pad = element("div", "pad", figure);
    const bar = element("figcaption", "", figure);
    const play = element("button", "play", bar, `Play ${title}`);
    const end = element("button", "stop", bar, "Stop");
    const status = element("span", "status", bar, "The real program runs here, in the page.");
    status.setAttribute("role", "status");
    screen.tabIndex = bar.tabIndex = -1;

    // The state is "loading", "running", "paused" or "stopped".
    const state = () => figure.dataset.state;
    let run = null; // aborted when the program is stopped
    let worker = null;

    function enter(next, button, message) {
      figure.dataset.state = next;
      play.textContent = button;
      status.textContent = message;
    }

    // The keys go back to the bar, and not to its button, so that Space scrolls the page.
    function giveKeysBack() {
      if (document.activeElement === screen || document.activeElement === end) bar.focus({ preventScroll: true });
    }

    function stop(button = "Play again", message = "The program was stopped.") {
      run?.abort();
      worker?.terminate();
      worker = null;
      enter("stopped", button, message.trim());
      giveKeysBack();
    }

    function halt() {
      stop();
      onend?.();
    }

    async function start() {
      stop();
      play.focus({ preventScroll: true });
      const { signal } = (run = new AbortController());
      const fail = (why) => {
        if (signal.aborted) return;
        stop("Try again", why);
        onend?.(why);
      };
      enter("loading", "Cancel", "Loading. The first time can take a while.");
      try {
        const args = seedFlag();
        const program = await load(signal, (text) => signal.aborted || (status.textContent = text));
        if (signal.aborted) return;
        enter("loading", "Stop", "The program is running.");
        const draw = Blockfall.screen(screen, { width, height, margins });
        worker = hire?.() ?? new Worker(new URL("assets/worker.js", Blockfall.root));
        worker.onerror = (event) => fail(event.message ?? "The game could not be loaded. Is the book's server still running?");
        worker.onmessage = ({ data }) => {
          if (signal.aborted) return;
          if ("failed" in data) fail(data.failed);
          if ("cells" in data) draw(new Uint32Array(data.cells));
          if ("exit" in data) {
            // When the course's game ends well, standard error only warns that a page has no files for scores.
            stop("Play again", `The program has ended. ${data.stdout}${data.exit ? data.stderr : ""}`);
            onend?.();
          }
          if ("cells" in data && state() === "loading") begin();
        };
        worker.postMessage({ start: program, args, env: touch.matches ? { BLOCKFALL_TOUCH: "1" } : {}, width, height });
      } catch (error) {
        fail(error.message);
      }
    }

    // begin shows the first frame. It takes the focus only from a reader who is still waiting.
    function begin() {
      const { top, bottom } = figure.getBoundingClientRect();
      const waiting = bottom > 0 && top < innerHeight && figure.contains(document.activeElement);
      figure.classList.add("started");
      setPaused(true);
      if (waiting || live) resume();
    }

    function resume() {
      if (state() !== "paused") return;
      figure.scrollIntoView({ block: "nearest" });
      screen.focus({ preventScroll: true });
      setPaused(false);
    }

    function pause() {
      if (state() !== "running") return;
      keys.letGo();
      if (live) return;
      setPaused(true);
      giveKeysBack();
    }

    function setPaused(paused) {
      worker.postMessage({ paused });
      if (paused) enter("paused", "Continue", "The game waits while you read.");
      else if (touch.matches) enter("running", "Pause", "The buttons are the keys.");
      else enter("running", "Pause", "The game has the keys: q quits, and Tab or Esc gives them back.");
    }

    function activate(event) {
      if (state() === "running") pause();
      else if (state() === "paused") resume();
      else if (state() !== "loading") start();
      else if (play.contains(event.target) && event.detail < 2) worker ? halt() : stop(`Play ${title}`, "Cancelled."); // a double click is one Play
    }

    play.onclick = activate;
    end.onclick = halt;
    play.onmousedown = (event) => event.preventDefault(); // or the blur would pause, and the click resume
    bar.onkeydown = (event) => {
      if (event.key !== "Enter" || event.target !== bar) return;
      event.preventDefault(); // or it would go on to press the button that gets the focus
      activate(event);
    };
    figure.querySelector("img")?.addEventListener("click", activate);
    screen.onclick = resume;
    screen.onblur = pause;
    // A game never runs with much of its well out of sight.
    new IntersectionObserver((changes) => changes.at(-1).intersectionRatio < 0.8 && pause(), { threshold: 0.8 }).observe(screen);
    new ResizeObserver(() => state() === "running" && figure.scrollIntoView({ block: "nearest" })).observe(figure);

    const running = () => state() === "running";
    const keys = Blockfall.keys(screen, pad, step, { running, pause, resume, send });

    function send(message) {
      if (!running()) return;
      worker.postMessage(message);
      onkey?.(message.key);
    }

    return { start, stop, halt };
  };

  // seedFlag returns the flag for the address's ?seed. Step 1 has no flags, and ignores it.
  function seedFlag() {
    const seed = new URLSearchParams(location.search).get("seed")?.trim();
    if (!seed) return [];
    if (/^\d+$/.test(seed) && BigInt(seed) < 2n ** 64n) return ["-seed", String(BigInt(seed))];
    throw new Error(`The seed in this page's address is "${seed}". Make it a whole number of up to 19 digits, as in ?seed=7.`);
  }

  async function download({ game, folder }, signal) {
    if (location.protocol === "file:") {
      throw new Error("A browser will not load a game into a page opened from a file. " +
        `In the course's folder, run "go run ./docs" and open the address that it prints, or run "go run ./${folder}".`);
    }
    try {
      const response = await fetch(game, { signal });
      if (response.ok) return await response.arrayBuffer();
      // The book's own server explains in plain text, such as a compiler's errors.
      const plain = response.headers.get("Content-Type")?.startsWith("text/plain");
      throw new Error(plain ? await response.text() : `The server answered ${response.status}.`);
    } catch (error) {
      throw new Error(`The game could not be loaded. ${error instanceof TypeError ? "The book's server does not answer." : error.message}`);
    }
  }

  for (const figure of document.querySelectorAll(".player[data-game]")) {
    const { title, step } = figure.dataset;
    Blockfall.player(figure, { title, step: Number(step) || Infinity, load: (signal) => download(figure.dataset, signal) });
  }
})();
