// The edits that the editor makes as a learner types. Each takes the text and its selection, and
// returns {from, to, text, caret}: what replaces which part, and the place of the caret in it.
// It returns null to leave the key to the browser.
"use strict";

Blockfall.typing = (() => {
  const { pairOf, balanced, inCode } = Blockfall.syntax;
  const lineStart = (value, at) => value.slice(0, at).lastIndexOf("\n") + 1;
  const lineEnd = (value, at) => at + value.slice(at).search(/\n|$/);
  const edit = (from, to, text, caret = text.length) => ({ from, to, text, caret });

  // indentAfter returns the indent of the line that follows some text.
  function indentAfter(text) {
    const line = text.slice(lineStart(text, text.length));
    const opens = /[{([]\s*(\/\/.*)?$|^\s*(case\b.*|default):\s*(\/\/.*)?$/.test(line) && !/^\s*\/\//.test(line);
    return line.match(/^[\t ]*/)[0] + (opens ? "\t" : "");
  }

  function newLine({ value, from, to }) {
    const start = lineStart(value, from);
    const line = value.slice(start, from);
    const indent = indentAfter(line);
    if (!line.trim()) return edit(start, to, `\n${indent}`); // an empty line keeps no tabs
    if (pairOf(line.at(-1)) !== line.at(-1) + value[to]) return edit(from, to, `\n${indent}`);
    return edit(from, to, `\n${indent}\n${indent.replace("\t", "")}`, indent.length + 1);
  }

  // An opening bracket brings its partner, unless one is waiting for it.
  function open({ value, from, to }, pair) {
    const wanted = from === to && /^($|[\s)\]},;])/.test(value.slice(to)) && balanced(value, pair);
    return wanted ? edit(from, to, pair, 1) : null;
  }

  // A closing bracket that is there already is stepped over, even on the next line. So
  // a learner who types all of a lesson's code gets just that code.
  function stepOver({ value, from, to }, pair) {
    const start = lineStart(value, from);
    if (from !== to || !balanced(value, pair)) return null;
    if (value[to] === pair[1]) return edit(from, to + 1, pair[1]);
    const [below, line] = value.slice(to).match(/^[\t ]*\n([\t ]*.)/) ?? [];
    const waits = !value.slice(start, from).trim() && line?.endsWith(pair[1]);
    return waits ? edit(start, to + below.length, line) : null;
  }

  function outdent({ value, from, to }, key) {
    const start = lineStart(value, from);
    const line = value.slice(start, from) + key;
    if (!/^\t+([})\]]|case\b[^:]*:|default:)$/.test(line)) return null;
    return edit(start, to, indentAfter(value.slice(0, start).trimEnd()).replace("\t", "") + line.trimStart());
  }

  function character(state, key) {
    if (!/^[()[\]{}:]$/.test(key) || !inCode(state.value, state.from)) return null;
    const pair = pairOf(key);
    if (key === pair?.[0]) return open(state, pair);
    return (pair && stepOver(state, pair)) ?? outdent(state, key);
  }

  function backspace({ value, from, to }) {
    const around = value.slice(from - 1, from + 1);
    const empty = from === to && around.length === 2 && pairOf(around) && balanced(value, around);
    return empty ? edit(from - 1, to + 1, "") : null;
  }

  // eachLine changes the lines that the selection touches, and keeps them selected.
  function eachLine({ value, from, to }, change) {
    const start = lineStart(value, from);
    const end = lineEnd(value, to > from ? to - 1 : to);
    const text = change(value.slice(start, end));
    return from === to ? edit(start, end, text, Math.max(0, text.length - (end - to))) : edit(start, end, text, null);
  }

  function indent(state) {
    const { value, from, to } = state;
    if (!value.slice(from, to).includes("\n")) return edit(from, to, "\t");
    return eachLine(state, (text) => text.replace(/^(?=.)/gm, "\t"));
  }

  const unindent = (state) => eachLine(state, (text) => text.replace(/^(\t| {1,4})/gm, ""));

  const comment = (state) => eachLine(state, (text) => {
    const lines = text.split("\n").filter((line) => line.trim());
    if (lines.every((line) => /^\s*\/\//.test(line))) return text.replace(/^([\t ]*)\/\/ ?/gm, "$1");
    const margin = Math.min(...lines.map((line) => line.search(/\S/)));
    return text.replace(new RegExp(`^(.{${margin}})(?=.*\\S)`, "gm"), "$1// ");
  });

  // A pasted line that has its own indent does not need the one that is there.
  function paste({ value, from, to }, text) {
    const start = lineStart(value, from);
    return text.startsWith("\t") && !value.slice(start, from).trim() ? edit(start, to, text.replaceAll("\r\n", "\n")) : null;
  }

  return { newLine, character, backspace, indent, unindent, comment, paste };
})();
