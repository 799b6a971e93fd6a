// Passes commands to the runner, one after another, and shows the replies.
"use strict";

Blockfall.command = (() => {
  const { panel, runner, folder, answers } = Blockfall;
  const doing = panel.part("doing");
  const jobs = []; // each is {key, stop, done}; the first is running, and the others wait

  runner.ondoing = (text) => {
    if (jobs.length) doing.textContent = text;
  };
  panel.actions.halt = () => jobs[0]?.stop.abort();

  async function run(request, { apart, then, ...options }) {
    doing.textContent = "Working.";
    try {
      const edits = folder.edits();
      const reply = await (apart ? runner.consult : runner.ask)({ id: panel.id, ...request }, options);
      await folder.refresh();
      reply.current = edits === folder.edits(); // nothing was typed in the meantime
      if (!apart) folder.passed({ ...reply.passed, ...(reply.current || { [panel.id]: false }) }, reply.once);
      answers.notice(reply.notice ?? "");
      if (reply.answer) {
        answers.show(reply.answer);
        folder.mark("error", (reply.current && reply.marks) || []);
      }
      if (!reply.failed) await then?.(reply);
    } catch (error) {
      answers.notice(options.signal.aborted ? "Stopped. Your work is safe." : error.message);
    }
  }

  function showJobs() {
    if (!jobs.length && document.activeElement === panel.part("halt")) panel.box.querySelector("[value=check]").focus();
    panel.box.ariaBusy = jobs.length ? "true" : null;
    panel.part("waiting").hidden = jobs.length < 2;
    if (!jobs.length) doing.textContent = "";
  }

  // A command waits for those before it, so none is ever dropped, unless it is a second press of the same button.
  // then(reply) is called if all went well. With apart, the command does not see the stored work. runner.js has zip and why.
  return async (request, options = {}) => {
    const key = JSON.stringify([request, folder.edits()]);
    if (!options.zip && jobs.some((job) => job.key === key)) return;
    const stop = new AbortController();
    const before = jobs.at(-1)?.done ?? Promise.resolve();
    const done = before.then(() => run(request, { ...options, signal: stop.signal })).finally(() => {
      jobs.shift();
      showJobs();
    });
    jobs.push({ key, stop, done });
    showJobs();
    await done;
  };
})();
