// What the workshop says. A notice tells what a command did. An answer is a verdict, or what a program
// printed. Help stands beside the answer. A browser may translate the sentences, but not the code.
"use strict";

Blockfall.answers = (() => {
  const { element, panel, folder, editor } = Blockfall;
  const [result, notice, answer, help] = ["result", "notice", "said", "help"].map(panel.part);
  const place = new RegExp(String.raw`(?<![\w./-])(?:(?:workspace/)?${panel.folder.replaceAll(".", "\\.")}/)?([\w./-]+\.go)(?::(\d+))?(?::(\d+))?`, "g");
  const untranslated = (node) => Object.assign(node, { translate: false });

  // withPlaces adds text, in which each place in the learner's files leads there. A file that is yet to be made is only named.
  function withPlaces(parent, text) {
    let done = 0;
    for (const { 0: found, 1: name, 2: line, 3: column, index } of text.matchAll(place)) {
      const start = found.lastIndexOf(name);
      const leads = folder.has(name) && found !== name;
      if (!leads && start === 0) continue;
      parent.append(text.slice(done, index));
      done = index + found.length;
      const node = untranslated(leads ? element("button", "place", parent) : element("span", "", parent));
      element("span", "", node, found.slice(0, start)).hidden = true; // a page shows no folders
      node.append(found.slice(start));
      if (!leads) continue;
      node.onclick = () => {
        folder.showLine(name, Number(line ?? 1), Number(column));
        editor.area.focus({ preventScroll: true });
      };
    }
    parent.append(text.slice(done));
  }

  // verbatim adds code, a picture or a program's prints. Lines with wide gaps are a picture, and are never broken.
  function verbatim(parent, text) {
    const block = untranslated(element("div", /\S {2,}\S/.test(text) ? "picture" : "verbatim", parent));
    withPlaces(block, text);
    return block;
  }

  function sentences(parent, text) {
    const block = element("div", "", parent);
    text.split(/(`[^`\n]+`)/).forEach((piece, i) => withPlaces(i % 2 ? untranslated(element("code", "", block)) : block, piece));
  }

  // write adds text as the terminal would show it. There, what is indented is not a sentence.
  function write(parent, text) {
    text.split(/((?:^[\t ].*\n?)+)/m).forEach((piece, i) => piece && (i % 2 ? verbatim : sentences)(parent, piece));
  }

  // markdown adds a hint, which has paragraphs, code and links.
  function markdown(parent, text) {
    text.split(/^```.*\n([^]*?)^```$/m).forEach((piece, i) => {
      if (i % 2) return verbatim(parent, piece);
      for (const paragraph of piece.split(/\n{2,}/).filter((found) => found.trim())) {
        if (/^(\t| {4})/.test(paragraph)) {
          verbatim(parent, paragraph);
          continue;
        }
        const block = element("p", "", parent);
        paragraph.trim().replace(/\n(?![-*] |\d\. ) */g, " ").split(/`([^`]+)`/).forEach((words, j) => {
          if (j % 2) untranslated(element("code", "", block, words));
          else block.append(words.replace(/\]\([^)]*\)|\[|\*\*/g, ""));
        });
      }
    });
  }

  // scrollPast brings into view the start of what follows a node, with as much as fits of the node.
  function scrollPast(node) {
    for (const box of [answer, result]) {
      box.scrollTop = box.scrollHeight;
      box.scrollTop -= Math.max(0, box.getBoundingClientRect().top - node.getBoundingClientRect().bottom);
    }
  }

  // addWays offers what to try next, as the terminal does under a verdict or a hint.
  function addWays(parent, { read, next, rungs }) {
    if (!read && !next && !rungs) return;
    const row = element("div", "rungs", parent);
    if (read) {
      const link = element("a", "", row, `Read ${read.title.replaceAll("`", "")}`);
      link.href = panel.pageOf(read);
      if (!link.pathname.startsWith(location.pathname)) link.target = "_blank"; // the verdict must stay
    }
    if (next) element("a", "", row, `Next is ${next.title}`).href = panel.pageOf(next);
    for (const { label, command, name } of rungs ?? []) element("button", "", row, label).onclick = () => panel.act(command, name);
  }

  let lastHelp = {};

  const answers = {
    write, verbatim, markdown,

    notice(text) {
      notice.replaceChildren();
      write(notice, text);
      result.scrollTop = 0;
    },

    clear() {
      answers.notice("");
      answer.replaceChildren();
      folder.mark("error", []);
    },

    // show takes the answer of package browser.
    show(given) {
      if (help.querySelector(".stepper")) answers.closeHelp(); // a trace has the answer's room
      answer.replaceChildren();
      if (given.word) {
        const heading = element("div", "heading", answer);
        element("strong", given.outcome === "passed" ? "pass" : given.outcome === "unfinished" ? "" : "fail", heading, given.word);
        heading.append(`  ${given.title}\n\n`);
      }
      if (given.printed) verbatim(answer, given.printed);
      const printed = answer.lastChild;
      if (given.crash) verbatim(answer, given.crash);
      write(answer, given.text ?? "");
      addWays(answer, given);
      answer.scrollTop = result.scrollTop = 0;
      if (given.printed) scrollPast(printed);
    },

    // help shows the help of package browser beside the answer. It returns the element for its content.
    help(given) {
      answers.closeHelp();
      lastHelp = given;
      const bar = element("div", "heading", help);
      markdown(bar, given.title);
      element("button", "", bar, "Close").onclick = answers.closeHelp;
      help.scrollTop = result.scrollTop = 0;
      const content = element("div", "", help);
      addWays(help, given);
      return content;
    },

    // closeStaleHelp closes help that a verdict has left behind. A hint stays while the learner works on its function.
    closeStaleHelp({ outcome, about }) {
      const movedOn = about && lastHelp.about && about !== lastHelp.about;
      if (outcome === "passed" || lastHelp.brief || movedOn) answers.closeHelp();
    },

    closeHelp() {
      if (help.contains(document.activeElement)) result.focus({ preventScroll: true });
      help.replaceChildren();
      folder.mark("here", []);
    },
  };

  // What was said of the old code is not true of the new. A notice stays, since it may tell where the old code is.
  panel.box.addEventListener("replaced", () => {
    answer.replaceChildren();
    folder.mark("error", []);
    answers.closeHelp();
  });
  return answers;
})();
