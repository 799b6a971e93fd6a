// A small editor for Go. The learner types in a plain textarea, so that input methods and screen
// readers work. Its letters are invisible, and the same text lies under it in colour.
"use strict";

// onedit(text) hears of every change that the learner makes.
Blockfall.editor = (box, onedit) => {
  const { element } = Blockfall;
  const sheet = element("div", "sheet", box);
  const lines = Object.assign(element("div", "lines", sheet), { ariaHidden: "true" });
  const area = Object.assign(element("textarea", "", sheet), { spellcheck: false, autocapitalize: "none", autocomplete: "off" });
  area.setAttribute("autocorrect", "off");

  const words = (list) => `\\b(?:${list.replaceAll(" ", "|")})\\b`;
  const token = new RegExp([
    String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|$))`,
    String.raw`(?<string>"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\x60[^\x60]*\x60?)`,
    String.raw`(?<number>\b\d[\w.]*)`,
    `(?<keyword>${words("break case chan const continue default defer else fallthrough for func go goto if import interface map package range return select struct switch type var")})`,
    `(?<builtin>${words("any append bool byte cap clear close copy delete error false float32 float64 u?int(?:8|16|32|64)? iota len make max min new nil panic print println recover rune string true")})`,
  ].join("|"), "g");

  const histories = new Map(); // by the file's name: {steps: [{text, caret}], at}
  let history;
  let isGo;
  let typedAt = 0; // typing without a pause is one step to undo

  // split returns each line of text as a list of [text, colour].
  function split(text) {
    const rows = [[]];
    const add = (part, colour) => part.split("\n").forEach((piece, i) => (i ? rows.push([[piece, colour]]) : rows.at(-1).push([piece, colour])));
    let done = 0;
    for (const { 0: found, index, groups } of isGo ? text.matchAll(token) : []) {
      add(text.slice(done, index), "");
      add(found, Object.keys(groups).find((colour) => groups[colour]));
      done = index + found.length;
    }
    add(text.slice(done), "");
    return rows;
  }

  // paint draws the lines that have changed.
  function paint() {
    const rows = split(area.value);
    const keys = rows.map((row) => JSON.stringify(row));
    const old = [...lines.children];
    let [head, tail] = [0, 0];
    const most = Math.min(rows.length, old.length);
    while (head < most && old[head].key === keys[head]) head++;
    while (head + tail < most && old.at(-1 - tail).key === keys.at(-1 - tail)) tail++;
    old.slice(head, old.length - tail).forEach((line) => line.remove());
    const fresh = new DocumentFragment();
    for (let i = head; i < rows.length - tail; i++) {
      const line = Object.assign(element("div", "", fresh), { key: keys[i] });
      for (const [text, colour] of rows[i]) colour ? element("span", colour, line, text) : line.append(text);
    }
    lines.insertBefore(fresh, lines.children[head] ?? null);
    lines.querySelector(".marked")?.classList.remove("marked");
  }

  const lineStart = (at) => area.value.slice(0, at).lastIndexOf("\n") + 1;
  const caretLine = () => lines.children[area.value.slice(0, area.selectionEnd).split("\n").length - 1];

  function record(typing) {
    const joins = typing && Date.now() - typedAt < 1000;
    typedAt = typing ? Date.now() : 0;
    history.steps.length = history.at + (joins ? 0 : 1);
    history.steps = [...history.steps.slice(-300), { text: area.value, caret: area.selectionEnd }];
    history.at = history.steps.length - 1;
  }

  function changed() {
    paint();
    area.scrollTop = 0; // it is the box that scrolls
    if (document.activeElement === area) caretLine().scrollIntoView({ block: "nearest" });
    onedit(area.value);
  }

  function replace(text, from, to, select = "end") {
    area.setRangeText(text, from, to, select);
    record(false);
    changed();
  }

  // travel undoes one step, or with +1 does it again.
  function travel(by) {
    const step = history.steps[history.at + by];
    if (!step) return;
    const left = history.steps[history.at];
    const caret = by > 0 ? step.caret : Math.max(0, left.caret + step.text.length - left.text.length);
    history.at += by;
    typedAt = 0;
    area.value = step.text;
    area.setSelectionRange(caret, caret);
    changed();
  }

  function indent(out) {
    const { selectionStart: from, selectionEnd: to, value } = area;
    if (!out && !value.slice(from, to).includes("\n")) return replace("\t", from, to);
    const start = lineStart(from);
    const end = out ? Math.max(to, start + value.slice(start).search(/[^\t ]|$/)) : to;
    const text = value.slice(start, end);
    replace(out ? text.replace(/^(\t| {1,4})/gm, "") : text.replace(/^(?=.)/gm, "\t"), start, end, from === to ? "end" : "select");
  }

  area.oninput = (event) => {
    record(/Text$|Content/.test(event.inputType));
    changed();
  };

  // indentAfter returns the indent of the line that follows some text.
  function indentAfter(text) {
    const line = text.slice(text.lastIndexOf("\n") + 1);
    return line.match(/^[\t ]*/)[0] + (/[{(]\s*$|^\s*(case\b.*|default):\s*$/.test(line) ? "\t" : "");
  }

  // These are edits and not keys, so that a phone's keyboard makes them too.
  area.addEventListener("beforeinput", (event) => {
    const { selectionStart: from, selectionEnd: to, value } = area;
    const start = lineStart(from);
    const typed = value.slice(start, from) + event.data; // the line so far
    if (event.isComposing || !event.cancelable) return;
    if (event.inputType.startsWith("history")) travel(event.inputType === "historyUndo" ? -1 : 1);
    else if (event.inputType === "insertLineBreak") replace(`\n${indentAfter(value.slice(start, from))}`, from, to);
    else if (/^\t+([})]|case\b[^:]*:|default:)$/.test(typed)) replace(indentAfter(value.slice(0, start).trimEnd()).replace("\t", "") + typed.trimStart(), start, to);
    else return;
    event.preventDefault();
  });

  let leaving = false; // after Esc, Tab moves the focus as it does elsewhere
  area.onkeydown = (event) => {
    if (event.isComposing || event.key === "Shift") return;
    const left = leaving;
    leaving = event.key === "Escape";
    const letter = (event.ctrlKey || event.metaKey) && !event.altKey && Blockfall.editor.letter(event);
    if (event.key === "Tab" && !left && !event.ctrlKey && !event.altKey && !area.readOnly) indent(event.shiftKey);
    else if ((letter === "z" || letter === "y") && !area.readOnly) travel(letter === "y" || event.shiftKey ? 1 : -1);
    else return;
    event.preventDefault();
  };

  // set changes the text and keeps the caret on its line. The change can be undone.
  function set(text) {
    if (text !== area.value) {
      const row = area.value.slice(0, area.selectionEnd).split("\n").length;
      area.value = text;
      const caret = text.split("\n", row).join("\n").length;
      area.setSelectionRange(caret, caret);
    }
    if (area.value !== history.steps[history.at]?.text) record(false);
    paint();
  }

  return {
    area,
    undo: () => travel(-1),
    redo: () => travel(1),

    show(name, text) {
      const other = history !== (histories.get(name) ?? histories.set(name, { steps: [], at: -1 }).get(name));
      history = histories.get(name);
      isGo = name.endsWith(".go");
      area.ariaLabel = `${name}. Press Esc and then Tab to leave.`;
      if (other) area.value = "";
      set(text);
      if (other) box.scrollTop = 0;
    },

    // change is an edit that a tool makes for the learner.
    change(text) {
      set(text);
      onedit(area.value);
    },

    // goTo takes a line, and a column in bytes, as Go counts them.
    goTo(row, column) {
      const rows = area.value.split("\n", row);
      const last = rows.pop();
      const within = column ? new TextDecoder().decode(new TextEncoder().encode(last).subarray(0, column - 1)).length : last.search(/\S|$/);
      const caret = rows.reduce((sum, text) => sum + text.length + 1, within);
      area.setSelectionRange(caret, caret);
      area.focus({ preventScroll: true });
      paint();
      caretLine().classList.add("marked");
      caretLine().scrollIntoView({ block: "center" });
    },
  };
};

// letter returns the Latin letter of a key, on any keyboard.
Blockfall.editor.letter = ({ key, code }) => (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
