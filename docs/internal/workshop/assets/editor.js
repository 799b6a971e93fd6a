// A small editor for Go. The learner types in a plain textarea, so that input methods and screen
// readers work. Its letters are invisible, and the same text lies under it in colour.
"use strict";

Blockfall.editor = (() => {
  const { element, syntax, typing, panel } = Blockfall;
  const box = panel.part("editor");
  const lines = box.querySelector(".lines");
  const area = box.querySelector("textarea");

  // Each file keeps its steps to undo, its selection, how far it is scrolled, and its marks.
  // A mark is {kind, at, text}. Its kind is "error", "syntax" or "here".
  const files = new Map();
  const fileOf = (name) => files.get(name) ?? files.set(name, { steps: [], step: -1, from: 0, to: 0, scroll: 0, marks: [] }).get(name);
  let file = fileOf("");
  let isGo = false;
  let typedAt = 0; // typing without a pause is one step to undo

  const state = () => ({ value: area.value, from: area.selectionStart, to: area.selectionEnd });
  const rowAt = (at, text = area.value) => text.slice(0, at).split("\n").length - 1;

  // placeIn takes a line, and a column in bytes, as Go counts them. With no column it finds the line's code.
  function placeIn(text, line, column) {
    const rows = text.split("\n", Math.max(line, 1));
    const last = rows.pop();
    const within = column ? new TextDecoder().decode(new TextEncoder().encode(last).subarray(0, column - 1)).length : last.search(/\S|$/);
    return rows.reduce((sum, row) => sum + row.length + 1, within);
  }

  // split returns each line as {mark, pieces}. A piece is some text and its classes.
  function split() {
    const { value, from, to } = state();
    const tokens = isGo ? syntax.tokens(value) : [];
    const matched = from === to ? syntax.matched(tokens, to) : [];
    const wrong = file.marks.filter(({ exact }) => exact);
    const rows = [{ pieces: [] }];
    const add = (text, classes) => text.split("\n").forEach((piece, i) => {
      if (i) rows.push({ pieces: [] });
      if (piece) rows.at(-1).pieces.push([piece, classes]);
    });
    let done = 0;
    for (const { at, text, kind } of tokens) {
      const classes = kind === "plain" || kind === "bracket" ? [] : [kind];
      if (matched.includes(at)) classes.push("matched");
      if (wrong.some((mark) => mark.at >= at && mark.at < at + text.length)) classes.push("wrong");
      if (!classes.length) continue;
      add(value.slice(done, at), "");
      add(text, classes.join(" "));
      done = at + text.length;
    }
    add(value.slice(done), "");
    for (const { at, kind } of file.marks) rows[rowAt(at)].mark = kind;
    return rows;
  }

  // paint draws the lines that have changed, and says what is wrong with the caret's line.
  function paint() {
    const rows = split();
    const keys = rows.map((row) => JSON.stringify(row));
    const old = [...lines.children];
    let [head, tail] = [0, 0];
    const most = Math.min(rows.length, old.length);
    while (head < most && old[head].key === keys[head]) head++;
    while (head + tail < most && old.at(-1 - tail).key === keys.at(-1 - tail)) tail++;
    old.slice(head, old.length - tail).forEach((line) => line.remove());
    const fresh = new DocumentFragment();
    for (let i = head; i < rows.length - tail; i++) {
      const line = Object.assign(element("div", rows[i].mark ?? "", fresh), { key: keys[i] });
      for (const [text, classes] of rows[i].pieces) classes ? element("span", classes, line, text) : line.append(text);
    }
    lines.insertBefore(fresh, lines.children[head] ?? null);

    const told = file.marks.filter(({ text }) => text);
    const mark = told.find(({ at }) => rowAt(at) === rowAt(area.selectionEnd)) ?? told.find(({ kind }) => kind === "syntax");
    editor.onproblem(mark ? `Line ${rowAt(mark.at) + 1}: ${mark.text}` : "");
  }

  // moveMarks keeps the marks on their code after an edit, and drops those of the lines that it changed.
  function moveMarks(before, after) {
    const [old, now] = [before.split("\n"), after.split("\n")];
    const most = Math.min(old.length, now.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === now[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    file.marks = file.marks.filter(({ kind }) => kind !== "here").flatMap((mark) => {
      const row = rowAt(mark.at, before);
      if (row < head) return [mark];
      return row >= old.length - tail ? [{ ...mark, at: mark.at + after.length - before.length }] : [];
    });
  }

  function record(typed) {
    const joins = typed && Date.now() - typedAt < 1000;
    typedAt = typed ? Date.now() : 0;
    if (file.step >= 0) moveMarks(file.steps[file.step].text, area.value);
    file.steps.length = file.step + (joins ? 0 : 1);
    file.steps = [...file.steps.slice(-300), { text: area.value, caret: area.selectionEnd }];
    file.step = file.steps.length - 1;
  }

  // reveal scrolls the editor, and nothing round it, to a line.
  function reveal(at, toMiddle) {
    const line = lines.children[rowAt(at)];
    const room = toMiddle ? box.clientHeight / 3 : Math.min(line.offsetHeight, 24);
    const highest = line.offsetTop + line.offsetHeight + room - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, highest), line.offsetTop - room);
  }

  function changed() {
    given = null;
    paint();
    area.scrollTop = 0; // it is the box that scrolls
    reveal(area.selectionEnd);
    editor.onedit(area.value);
  }

  // apply makes one of the edits of typing.js, if there is one, in the place of an event.
  function apply(edit, event, typed = false) {
    if (!edit || area.readOnly) return;
    event.preventDefault();
    area.setRangeText(edit.text, edit.from, edit.to, "select");
    if (edit.caret !== null) area.setSelectionRange(edit.from + edit.caret, edit.from + edit.caret);
    record(typed);
    changed();
  }

  // travel undoes one step, or with +1 does it again.
  function travel(by, event) {
    event?.preventDefault();
    const step = file.steps[file.step + by];
    if (!step || area.readOnly) return;
    const left = file.steps[file.step];
    const caret = by > 0 ? step.caret : Math.max(0, left.caret + step.text.length - left.text.length);
    file.step += by;
    typedAt = 0;
    moveMarks(left.text, step.text);
    area.value = step.text;
    area.setSelectionRange(caret, caret);
    changed();
  }

  // A new line is indented already. Whoever copies the book types that indent again, so
  // that many columns of tabs or spaces are taken as typed.
  let given = null; // {at, columns}

  function isGiven(columns, event) {
    const { from, to } = state();
    if (given?.at !== from || from !== to || given.columns <= 0) return false;
    given.columns -= columns;
    event.preventDefault();
    return true;
  }

  area.oninput = (event) => {
    record(/Text$|Content/.test(event.inputType));
    changed();
  };

  // These are edits and not keys, so that a phone's keyboard makes them too.
  area.addEventListener("beforeinput", (event) => {
    const { inputType, data } = event;
    if (event.isComposing || !event.cancelable) return;
    if (inputType.startsWith("history")) {
      travel(inputType === "historyUndo" ? -1 : 1, event);
    } else if (inputType === "insertLineBreak") {
      apply(typing.newLine(state()), event);
      const { value, from } = state();
      given = { at: from, columns: value.slice(value.lastIndexOf("\n", from - 1) + 1, from).replaceAll("\t", "    ").length };
    } else if (inputType === "deleteContentBackward") {
      apply(typing.backspace(state()), event, true);
    } else if (inputType === "insertText" && isGo && !(data === " " && isGiven(1, event))) {
      apply(typing.character(state(), data), event, true);
    }
  });
  area.onpaste = (event) => apply(typing.paste(state(), event.clipboardData.getData("text/plain")), event);

  let leaving = false; // after Esc, Tab moves the focus as it does elsewhere
  area.onkeydown = (event) => {
    if (event.isComposing || event.key === "Shift") return;
    const left = leaving;
    leaving = event.key === "Escape";
    if (event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      const letter = panel.letter(event);
      if (event.key === "/" || (event.code === "Slash" && event.key !== "-")) apply(typing.comment(state()), event); // Ctrl-minus is the browser's
      else if (letter === "z" || letter === "y") travel(letter === "y" || event.shiftKey ? 1 : -1, event);
    } else if (event.key === "Tab" && !left) {
      if (event.shiftKey) apply(typing.unindent(state()), event);
      else if (!isGiven(4, event)) apply(typing.indent(state()), event);
    }
  };
  document.addEventListener("selectionchange", () => document.activeElement === area && paint());

  // set changes the text and keeps the caret on its line. The change can be undone.
  function set(text) {
    if (text !== area.value) {
      const caret = text.split("\n", rowAt(area.selectionEnd) + 1).join("\n").length;
      area.value = text;
      area.setSelectionRange(caret, caret);
    }
    if (area.value !== file.steps[file.step]?.text) record(false);
    paint();
  }

  const editor = {
    onedit(text) {}, // the learner has changed the file
    onproblem(text) {}, // what to say of a mark in the file; it may be empty

    area,
    placeIn,
    undo: () => travel(-1),
    redo: () => travel(1),
    nameAtCaret: () => syntax.nameAt(area.value, area.selectionStart),
    functionAtCaret: () => syntax.declarations(area.value).findLast(({ at }) => at <= area.selectionStart)?.name ?? "",
    hasErrors: (name) => fileOf(name).marks.some(({ kind }) => kind !== "here"),
    rename: (from, to) => files.set(to, fileOf(from)).delete(from),

    // show opens a file as it was left.
    show(name, text) {
      isGo = name.endsWith(".go");
      area.ariaLabel = `${name}. Press Esc and then Tab to leave.`;
      if (file === fileOf(name)) return set(text);
      Object.assign(file, { from: area.selectionStart, to: area.selectionEnd, scroll: box.scrollTop });
      file = fileOf(name);
      given = null;
      typedAt = 0;
      area.value = file.steps[file.step]?.text ?? text;
      area.setSelectionRange(file.from, file.to);
      set(text);
      box.scrollTop = file.scroll;
    },

    // change is an edit that a tool makes for the learner.
    change(text) {
      set(text);
      editor.onedit(area.value);
    },

    // mark replaces the marks of one kind in a file, whose text is given. A place is {line, column, text}.
    mark(name, text, kind, places) {
      const marked = fileOf(name);
      const marks = places.map((place) => ({ kind, at: placeIn(text, place.line, place.column), exact: place.column > 0, text: place.text }));
      marked.marks = [...marked.marks.filter((mark) => mark.kind !== kind), ...marks];
      if (marked === file) paint();
    },

    // point marks the line of a place, and brings it into view.
    point(at) {
      file.marks = [...file.marks.filter(({ kind }) => kind !== "here"), { kind: "here", at }];
      area.setSelectionRange(at, at);
      paint();
      reveal(at, true);
    },
  };
  return editor;
})();
