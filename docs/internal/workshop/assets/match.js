// Plays one match through the class. Package classroom's match.go has the protocol.
"use strict";

(() => {
  const { panel, runner } = Blockfall;
  const dialog = document.querySelector("dialog.versus");
  const [news, figure, again, leave] = [".call", ".player", ".again", ".leave"].map((selector) => dialog.querySelector(selector));
  const patience = 20_000; // for a server that passes on a line each second
  const curtain = 1500; // for the game to show how it ended
  let match; // {socket, stop, built, worker, timer, over}

  const say = (text) => (news.textContent = text);
  const send = (text) => match.socket.readyState === WebSocket.OPEN && match.socket.send(text);

  function hire() {
    const { game, env } = match.built;
    const worker = (match.worker = new Worker(game));
    worker.postMessage({ work: new Map(), folder: "", args: ["-join", "127.0.0.1:4000"], stdin: "", env });
    worker.addEventListener("message", ({ data }) => "line" in data && worker === match.worker && send(data.line));
    return worker;
  }

  const player = Blockfall.player(figure, {
    title: "the match",
    step: 9, // its buttons, which have no Bot
    live: true,
    load: () => match.built.file,
    hire,
    onend: () => send("leave"),
  });

  // finish ends the match here. The game may go on for a moment.
  function finish(text, wait = 0) {
    if (match.over) return;
    match.over = true;
    match.stop.abort();
    match.socket.close();
    delete news.dataset.count;
    say(text);
    clearTimeout(match.timer);
    match.timer = setTimeout(() => {
      player.stop();
      dialog.classList.add("over");
      dialog.focus(); // never a button: the player may still be pressing Space
    }, wait);
  }

  const cutOff = () => finish("There is no connection to the class. If a match had begun, the ladder has its result.");

  function expectMore() {
    clearTimeout(match.timer);
    match.timer = setTimeout(cutOff, patience);
  }

  // The game is compiled before the match. That can take WebKit longer than the class waits for a greeting.
  const compiled = async (built) => (built.failed ? built : { ...built, file: await WebAssembly.compile(built.file) });

  const events = {
    async round({ bots }) {
      const about = match;
      dialog.classList.toggle("bots", Boolean(bots));
      say("Building your game. The first time can take a while.");
      const built = await runner.ask({ command: "match", id: panel.id, bots }, { signal: about.stop.signal })
        .then(compiled)
        .catch((error) => ({ failed: true, notice: error.message }));
      if (about.over) return;
      if (built.failed) return finish(built.notice);
      match.built = built;
      dialog.querySelector(".entry").textContent = built.notice;
      send("ready");
    },
    say({ text }) {
      if (/^\d$/.test(text)) news.dataset.count = text;
      else say(text);
    },
    start() {
      delete news.dataset.count;
      expectMore();
      player.start();
    },
    line({ text }) {
      expectMore();
      match.worker?.postMessage({ line: text });
    },
    end: ({ text }) => finish(text, match.worker ? curtain : 0),
    refused: ({ text }) => finish(text),
  };

  function begin() {
    const code = Blockfall.classroom.code();
    clearTimeout(match?.timer);
    player.stop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/class/v1/match`);
    const about = (match = { socket, stop: new AbortController() });
    dialog.classList.remove("over");
    figure.classList.remove("started");
    dialog.querySelector(".entry").textContent = "";
    say("Calling the class.");
    if (!dialog.open) dialog.showModal();
    dialog.focus();
    socket.onopen = () => socket.send(code);
    socket.onclose = () => about === match && cutOff();
    socket.onmessage = ({ data }) => {
      const event = JSON.parse(data);
      if (!about.over) events[event.kind]?.(event);
    };
  }

  panel.actions.match = () => {
    if (!Blockfall.classroom.code()) return Blockfall.answers.notice("This page is still calling the class. Try again in a moment.");
    panel.actions.endGame();
    begin();
  };
  again.onclick = begin;
  leave.onclick = () => dialog.close();
  dialog.onclose = () => finish("");
  dialog.onclick = ({ target }) => target.closest("button") || figure.querySelector(".terminal").focus();
})();
