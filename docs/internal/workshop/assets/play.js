// Plays the learner's program beside its code, and says how it ended.
"use strict";

(() => {
  const { panel, command, store, runner, folder, answers } = Blockfall;
  const figure = panel.part("game");
  const input = panel.part("input"); // only the page of a program exercise has one
  let built; // the runner's reply, with the workspace
  let run; // what is known of the program: {stdout, stderr, status, stuck}
  let focusBefore;

  // report has the runner put what has happened into words, which are the terminal's.
  async function report(ended) {
    const about = run;
    const { stuck } = run;
    const { answer, marks } = await runner.consult({ command: "report", id: panel.id, run: { ...run, ended } });
    if (run !== about || run.stuck !== stuck) return;
    answers.show(answer);
    if (built.edits === folder.edits()) folder.mark("error", marks ?? []);
  }

  // While a game has the screen, its prints wait, as they do in a terminal.
  function showPrinted() {
    answers.show({ printed: figure.classList.contains("started") ? "" : run.stdout + run.stderr });
  }

  function hear({ data }) {
    if ("changes" in data) store.write(data.changes).then(() => panel.act("refresh"));
    if ("stdout" in data) Object.assign(run, { stdout: data.stdout, stderr: data.stderr });
    if ("exit" in data) Object.assign(run, { status: data.exit, stuck: "" });
    else if ("stdout" in data && !run.stuck) showPrinted();
    if ("stuck" in data) {
      run.stuck = data.stuck;
      figure.classList.toggle("stuck", Boolean(data.stuck));
      if (data.stuck) return panel.act("report", false);
      showPrinted();
      folder.mark("error", []);
    }
  }

  function hire() {
    const worker = new Worker(built.game);
    const about = run;
    const stdin = input?.querySelector("textarea").value.replace(/(?<=[^\n])$/, "\n") ?? "";
    worker.postMessage({ work: built.work, folder: panel.folder, args: built.args, stdin, env: built.env });
    worker.addEventListener("message", (event) => (about === run || "changes" in event.data) && hear(event));
    return worker;
  }

  // putAway never leaves the focus on a button after a game: the player may still be pressing Space.
  function putAway() {
    const focused = figure.contains(document.activeElement) || document.activeElement === document.body;
    panel.box.classList.remove("playing");
    if (focused) (figure.classList.contains("started") ? panel.box : focusBefore).focus({ preventScroll: true });
    figure.classList.remove("started", "stuck");
  }
  panel.box.addEventListener("keydown", (event) => {
    if (event.target === panel.box && /^( |Arrow\w+)$/.test(event.key)) event.preventDefault(); // or those keys would scroll the lesson
  });

  const player = Blockfall.player(figure, {
    title: "your program",
    step: Number(panel.step),
    margins: true,
    load: () => built.file,
    hire,

    // A program that is stuck cannot hear these keys, so the page does.
    onkey(key) {
      if (run.stuck && /^(q|Q|Control\+c)$/.test(key)) player.halt();
    },

    onend(failure) {
      putAway();
      if (failure) answers.notice(failure);
      else panel.act("report", true);
    },
  });

  Object.assign(panel.actions, {
    report,

    endGame() {
      run = null;
      if (!panel.box.classList.contains("playing")) return;
      player.stop();
      putAway();
    },

    play() {
      panel.actions.endGame();
      const args = panel.words(panel.part("flags").value);
      return command({ command: "play", args }, {
        async then(reply) {
          if (!reply.current) return answers.notice("You typed while your program was being built. Press Play again.");
          panel.actions.endGame();
          built = { ...reply, args, edits: folder.edits(), work: await store.read() };
          run = { stdout: "", stderr: "", status: null, stuck: "" };
          focusBefore = document.activeElement;
          answers.show({});
          folder.mark("error", []);
          panel.box.classList.add("playing");
          player.start();
        },
      });
    },
  });
})();
