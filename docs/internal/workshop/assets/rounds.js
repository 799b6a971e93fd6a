// Carries the requests of package member to the class, and the answers back. What to send is decided there.
"use strict";

Blockfall.rounds = (() => {
  const { panel, runner, store, folder } = Blockfall;

  // post returns the Answer of package member. The runner is free for other commands in the meantime.
  async function post(code, body) {
    try {
      const response = await fetch(new URL("class/v1", Blockfall.root), {
        method: "POST",
        headers: { "Authorization": `Bearer ${code}`, "Content-Type": "application/json" },
        body,
        redirect: "error",
        signal: AbortSignal.timeout(body.length < 1000 ? 15_000 : 60_000),
      });
      return { status: response.status, body: await response.text() };
    } catch {
      return {};
    }
  }

  // step runs a classRequest of package browser, and returns its classReply. A failure is thrown.
  async function step(request, ondoing) {
    const edits = folder.edits();
    const reply = await runner.ask({ command: "class", id: panel.id, class: request }, { why: "when the class had another version", ondoing });
    if ([...reply.changes.keys()].some((path) => path.startsWith(folder.prefix))) await folder.receive();
    folder.passed(reply.passed, reply.once);
    if (request.do !== "code") rounds.onstep((rounds.standing = { ...reply.standing, edits }));
    if (reply.failed) throw new Error(reply.notice);
    return reply.standing;
  }

  // The runner is not woken for a hello that has the same answer as the last, unless this page has stored or edited something.
  let settled = "";

  async function round(leaving) {
    let { code, hello: asked } = rounds.standing?.joined ? rounds.standing : await step({ do: "open" });
    if (!asked) return;
    const edits = folder.edits();
    let answer = await post(code, asked);
    const now = JSON.stringify([answer, store.writes(), folder.edits()]);
    if (now === settled && !leaving) return;
    settled = "";
    for (let sent = 0; ; sent++) {
      const { next } = await step({ do: "take", asked, answer, leaving });
      if (!next && !sent) settled = now;
      // One who types without a pause is saved once in each round.
      if (!next || (sent && !leaving && edits !== folder.edits())) return;
      asked = next;
      answer = await post(code, asked);
      for (let tries = 1; answer.status === 429 && tries < 3; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 1000));
        answer = await post(code, asked);
      }
    }
  }

  let last = Promise.resolve();

  const rounds = {
    standing: null, // the last classReply, with the number of edits that it knows of
    onstep(standing) {},
    post, step,

    // run does a round, after any that is going on.
    run(leaving = false) {
      const done = last.then(() => round(leaving));
      last = done.catch(() => {});
      return done;
    },
  };
  return rounds;
})();
