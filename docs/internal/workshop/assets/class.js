// The learner's row for a class: joining, whether the work is saved, the raised hand, the teacher's words, and leaving.
"use strict";

Blockfall.classroom = (() => {
  const { element, panel, store, folder, answers, rounds, aside } = Blockfall;
  const stateFile = ".blockfall/class.json";
  const readState = async () => (await store.read(stateFile)).get(stateFile); // there is one while the learner is in a class
  const every = 2000; // milliseconds between rounds
  let failure = ""; // of the last round
  let joining = false;
  let leaving = false;
  const isSaved = (standing) => standing?.saved && standing.edits === folder.edits();
  const isRefused = (standing) => standing?.trouble?.reason === "wrong code";
  const joinAgain = "If your teacher has given you a new code, press Join the class. Your work stays here.";
  const notTaken = "You have not left, since the class could not take your work. It is still in this browser. Try again later.";

  // savingWords returns the state of saving, and a sentence for it.
  function savingWords(standing) {
    const trouble = standing?.trouble;
    if (leaving && !isRefused(standing)) return ["saving", "Leaving: the class is taking your work."];
    if (folder.held()) return ["saving", "Looking for newer work in the class. You can type in a moment."];
    if (isRefused(standing)) return ["refused", `Nothing is being sent. ${trouble.message}`];
    if (failure) return ["unsaved", `Not saved in the class. ${failure}`];
    if (standing?.problems) return ["unsaved", `Not all saved. ${standing.problems[0]}`];
    if (standing?.coming && !trouble) return ["saving", "Your work is coming from the class…"];
    if (isSaved(standing)) return trouble ? ["saving", `Saved. ${trouble.message}`] : ["saved", "Saved in the class"];
    if (trouble) return ["unsaved", `Not saved yet. ${trouble.message} Your work is safe in this browser.`];
    return ["saving", "Saving in the class…"];
  }

  function showSaving() {
    const [state, words] = savingWords(rounds.standing);
    const line = panel.part("saving");
    if (state === "refused" && panel.box.dataset.saving !== state) answers.notice(joinAgain);
    panel.box.dataset.saving = state;
    line.ariaLive = state === "unsaved" || state === "refused" ? "polite" : null; // the rest changes at every key
    if (line.dataset.text !== words) line.textContent = line.dataset.text = words;
  }

  function showChange(box, { kind, folder: name, backup }, page) {
    const [before, after] = {
      brought: ["Your work has come from the class: ", "."],
      paired: ["Your pair has another version of ", ". To carry on from it, choose More on that page, and Take the pair's version."],
      replaced: ["The class had other work for ", ", and that is here now. What this browser had is a backup, under More on that page."],
      displaced: ["", ` was changed on another computer too. This browser's version stays. ${backup ? "The other one is a backup, under More on that page." : "Your teacher has the other one."}`],
    }[kind];
    const line = element("p", "", box, before);
    const link = element(page ? "a" : "span", "", line, page?.title ?? name);
    if (page) link.href = panel.pageOf(page);
    line.append(after);
  }

  // News stays until the learner closes it, on every page. That work has come is said only on the page that fetched it.
  let news = { changes: [], notes: [] };

  function showNews({ changes = [], feedback, comment, pages, coming }) {
    if (coming) changes = changes.filter(({ kind }) => kind !== "brought"); // it is not all here yet
    const notes = [["Feedback on your work", feedback], ["Your teacher says", comment]].filter(([, note]) => note?.id && !note.shown);
    const now = { changes, notes: notes.map(([, note]) => note.id) };
    if (JSON.stringify(now) === JSON.stringify(news)) return;
    news = now;
    const box = panel.part("told");
    box.replaceChildren();
    const sorted = changes.map((change) => (change.folder.endsWith("-pair") && pages[change.folder] ? { ...change, kind: "paired" } : change));
    // Clashes come first, since a long note would push them out of sight, and Close would dismiss them unread.
    // Only a folder's last clash says truly which version is here.
    const clashes = new Map(sorted.filter(({ kind }) => kind !== "brought").map((change) => [change.folder, change]));
    for (const change of clashes.values()) showChange(box, change, pages[change.folder]);
    box.scrollTop = 0;
    for (const [title, { text }] of notes.reverse()) {
      element("b", "", box, title);
      element("p", "words", box, text);
    }
    const brought = sorted.filter(({ kind }) => kind === "brought");
    const folders = [...new Set(brought.map((change) => change.folder))];
    if (notes.length && folders.length) element("b", "", box, "About your files"); // or they would seem to be the teacher's words
    if (folders.length === 1) showChange(box, brought[0], pages[folders[0]]);
    if (folders.length > 1) element("p", "", box, `Your work has come from the class: ${folders.length} folders.`);
  }

  // The teacher is told that a comment has been seen once it is on the screen.
  async function noteSeen() {
    const comment = rounds.standing?.comment;
    const isInSight = !document.hidden && panel.part("told").offsetParent;
    if (isInSight && news.notes.includes(comment?.id) && !comment.seen) await rounds.step({ do: "seen", notes: [comment.id] });
  }

  // The page may be turned before the runner has stored a Close. The next page then finishes it.
  async function closeNews() {
    sessionStorage.setItem("blockfall-closed", JSON.stringify(news));
    await finishClosing();
  }

  async function finishClosing() {
    const closed = sessionStorage.getItem("blockfall-closed");
    if (!closed) return;
    await rounds.step({ do: "shown", ...JSON.parse(closed) }).finally(() => sessionStorage.removeItem("blockfall-closed"));
  }

  // closeNewsOf drops what was said of some folders' versions, once the learner has chosen one.
  async function closeNewsOf(...folders) {
    const changes = news.changes.filter((change) => folders.includes(change.folder));
    if (changes.length) await rounds.step({ do: "shown", changes });
  }

  // The class tells no names, so a learner knows their own work by the end of their code.
  // A tab asks once, in case the last learner at this computer forgot to leave.
  async function showWhose({ data }) {
    const end = JSON.parse(new TextDecoder().decode(data)).code.slice(-3);
    panel.part("code-end").textContent = `Code …${end}`;
    Blockfall.remembered("blockfall-joined", end); // for the first page
    if (joining || sessionStorage.getItem("blockfall-code") === end) return;
    sessionStorage.setItem("blockfall-code", end);
    answers.notice(`This is the work of the code that ends in ${end}. If your slip has another, press Leave, and then join.`);
  }

  rounds.onstep = (standing) => {
    panel.box.classList.toggle("joined", standing.joined);
    panel.box.classList.toggle("hand-up", standing.handUp);
    panel.box.classList.toggle("paired", standing.paired);
    panel.part("hand").textContent = standing.handSent ? "Your hand is up." : "Your teacher cannot see your hand yet.";
    if (!standing.trouble && panel.part("notice").textContent === notTaken) answers.notice("The class is back. To leave, press Leave again.");
    showNews(standing);
    showSaving();
  };

  // A tab that has not asked the class lately may show old work. One key in that would make it the
  // later version, and the work from another computer a backup. So typing waits for a round, however that ends.
  const askedLately = () => Date.now() - sessionStorage.getItem("blockfall-asked") < 60_000;

  async function sync() {
    await rounds.run().then(() => (failure = ""), (error) => (failure = error.message));
    folder.hold(false);
    sessionStorage.setItem("blockfall-asked", Date.now());
    showSaving();
  }

  // A tab that is out of sight sends only what it has stored itself, so that two tabs do not send the same.
  let writes = store.writes();

  async function tick() {
    const state = await readState();
    const joined = Boolean(state);
    if (leaving) return;
    if (!joined && rounds.standing?.joined) { // the learner has left in another tab
      rounds.standing = null;
      return location.reload();
    }
    panel.box.classList.toggle("joined", joined);
    if (!joined || (document.hidden && writes === store.writes())) return;
    writes = store.writes();
    folder.hold(!askedLately());
    showSaving();
    showWhose(state).catch(() => {}); // the round tells of a damaged file
    await finishClosing().catch(() => {}); // and of a runner that fails
    await sync();
    await noteSeen();
  }

  async function keepSaving() {
    for (;;) {
      await tick().catch(() => {}); // the store has its own warning
      await new Promise((resolve) => {
        setTimeout(resolve, every);
        panel.box.addEventListener("refreshed", resolve, { once: true }); // as after a check
        document.onvisibilitychange = resolve;
      });
    }
  }

  // foldersHere returns the folders with code. Hidden folders and backups start with a dot or an underscore.
  async function foldersHere() {
    const paths = [...(await store.read()).keys()].filter((path) => /^[^._].*\/.*\.go$/.test(path));
    return [...new Set(paths.map((path) => path.split("/")[0]))];
  }

  // reclaim brings back work that was put away for this learner, unless other work is in its place.
  // The old code will do too, since a class that was made anew knows the learner by another ID.
  async function reclaim(code, answer) {
    if ((await readState()) || (await foldersHere()).length) return;
    const isOwn = (state) => state.code === code || (answer.status === 200 && state.learner === JSON.parse(answer.body).learner);
    if (await aside.bringBack(isOwn)) await folder.refresh();
  }

  // Until the work has come, the page does not offer to start a lesson that the class may have.
  function setJoining(on) {
    joining = on;
    panel.box.classList.toggle("joining", on);
  }

  async function join() {
    const hasOwner = (await store.read(".blockfall/kept.json")).size > 0;
    panel.part("found-folders").textContent = hasOwner ? "" : (await foldersHere()).join(", ");
    panel.part("address").textContent = location.host;
    panel.part("refusal").textContent = "";
    for (let form, typed = ""; (form = await panel.ask("join", { code: typed })); ) {
      typed = form.get("code");
      setJoining(true);
      try {
        const say = (doing) => answers.notice(`Joining the class. Stay on this page. ${doing}`);
        say("");
        const { code } = await rounds.step({ do: "code", slip: { code: typed } }, say);
        say("");
        const answer = await rounds.post(code, "{}");
        await reclaim(code, answer);
        const request = { do: "join", slip: { address: location.origin, code }, answer };
        if ((await rounds.step(request)).kept) {
          answers.notice("");
          const choice = await panel.ask("kept");
          if (!choice) return;
          if (!choice.has("mine")) return await putAway();
          await rounds.step({ ...request, mine: true });
        }
        sessionStorage.setItem("blockfall-code", code.slice(-3));
        navigator.storage?.persist?.().catch(() => {});
        await showWhose(await readState());
        await sync();
        return welcome(rounds.standing.current);
      } catch (error) {
        answers.notice("");
        panel.part("refusal").textContent = error.message;
      } finally {
        setJoining(false);
      }
    }
  }

  function welcome(current) {
    answers.notice("You are in the class. On a shared computer, press Leave when you stop.");
    if (!current || current.id === panel.id) return;
    const line = element("div", "", panel.part("notice"), "You were last at ");
    element("a", "", line, current.title).href = panel.pageOf(current);
  }

  async function setHand(hand) {
    await rounds.step({ do: "hand", hand });
    await sync();
  }

  // startAfresh opens a new page, which has none of the work in its editor, its history or its tools.
  function startAfresh(page) {
    for (const key of ["joined", "name", "passed", "place"]) localStorage.removeItem(`blockfall-${key}`);
    location.replace(new URL(page, Blockfall.root));
  }

  async function putAway() {
    await aside.put();
    setJoining(false); // or the browser would ask whether to stay
    rounds.standing = null;
    startAfresh("index.html");
  }

  async function leave() {
    const form = await panel.ask("leave");
    if (!form) return;
    panel.actions.endGame();
    answers.notice("");
    leaving = true;
    showSaving();
    try {
      await (form.has("keep") ? rounds.step({ do: "stop" }) : rounds.run(true));
      if (isRefused(rounds.standing)) {
        if (await panel.ask("aside")) return await putAway();
        throw new Error(`You have not left, since the class refuses this code. ${joinAgain}`);
      }
      if (rounds.standing.joined) throw new Error(notTaken);
      if (await readState()) throw new Error("You have not left. Try again.");
    } catch (error) {
      leaving = false;
      showSaving();
      return answers.notice(error.message);
    }
    if (!form.has("keep")) return startAfresh("index.html#left");
    localStorage.removeItem("blockfall-joined");
    location.reload();
  }

  // guardUnsent has the browser ask before it closes a page whose edits the next computer would lack.
  // A link needs no question, since the book's next workshop sends them.
  function guardUnsent() {
    let followed = 0;
    addEventListener("click", ({ target }) => {
      if (target.closest("a[href]")) followed = Date.now();
    });
    addEventListener("beforeunload", (event) => {
      const unsent = rounds.standing?.joined && folder.edits() > 0 && !isSaved(rounds.standing);
      if (joining || (unsent && Date.now() - followed > 1000)) event.preventDefault();
    });
  }

  // mayReplace asks before this page's files are replaced, where that reaches beyond this browser.
  async function mayReplace() {
    if (!panel.box.classList.contains("joined") || !folder.files().size) return true;
    return Boolean(await panel.ask("replace"));
  }

  Object.assign(panel.actions, {
    join,
    leaveClass: leave,
    lowerHand: () => setHand({ up: false }),
    closeNews,
    async raiseHand() {
      const form = await panel.ask("hand", { text: "" });
      if (form) await setHand({ up: true, text: form.get("text") });
    },
  });

  Blockfall.inClass.then(async (inClass) => {
    if (!inClass || Blockfall.visiting) return;
    panel.box.classList.add("in-class");
    for (const event of ["input", "keyup", "refreshed"]) panel.box.addEventListener(event, showSaving);
    guardUnsent();
    keepSaving();
    if (location.hash !== "#join") return;
    history.replaceState(history.state, "", location.pathname);
    await panel.act("toPanel");
    await panel.act("join");
  });

  return { closeNewsOf, mayReplace, sync, code: () => (rounds.standing?.joined ? rounds.standing.code : null) };
})();
