// What the editor knows of Go: its tokens, its brackets and its declarations. A place is an offset in the text.
"use strict";

Blockfall.syntax = (() => {
  const anyOf = (list) => `\\b(?:${list.replaceAll(" ", "|")})\\b`;
  const token = new RegExp([
    String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|$))`,
    String.raw`(?<string>"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\x60[^\x60]*\x60?)`,
    String.raw`(?<number>\b\d[\w.]*)`,
    `(?<keyword>${anyOf("break case chan const continue default defer else fallthrough for func go goto if import interface map package range return select struct switch type var")})`,
    `(?<builtin>${anyOf("any append bool byte cap clear close copy delete error false float32 float64 u?int(?:8|16|32|64)? iota len make max min new nil panic print println recover rune string true")})`,
    String.raw`(?<bracket>[()[\]{}])`,
    String.raw`(?<plain>\w+|[^\s\w"'\x60/()[\]{}]+)`,
  ].join("|"), "g");

  // tokens returns each token as {at, text, kind}.
  const tokens = (text) => [...text.matchAll(token)].map(({ 0: found, index, groups }) => (
    { at: index, text: found, kind: Object.keys(groups).find((kind) => groups[kind]) }));

  const pairs = ["()", "[]", "{}"];
  const pairOf = (bracket) => pairs.find((pair) => pair.includes(bracket));

  // matched returns the places of the bracket beside the caret and of its partner, or none.
  function matched(all, caret) {
    const brackets = all.filter(({ kind }) => kind === "bracket");
    const near = brackets.find(({ at }) => at === caret - 1) ?? brackets.find(({ at }) => at === caret);
    if (!near) return [];
    const pair = pairOf(near.text);
    const line = brackets.filter(({ text }) => pair.includes(text));
    if (near.text === pair[1]) line.reverse();
    let depth = 0;
    for (const { at, text } of line.slice(line.indexOf(near))) {
      depth += text === near.text ? 1 : -1;
      if (depth === 0) return [near.at, at];
    }
    return [];
  }

  // balanced reports whether text closes as many brackets of a pair as it opens.
  function balanced(text, pair) {
    const all = tokens(text);
    const count = (bracket) => all.filter((found) => found.text === bracket).length;
    return count(pair[0]) === count(pair[1]);
  }

  // inCode reports whether what is typed at a place is outside strings and comments.
  const inCode = (text, place) => tokens(`${text.slice(0, place)}(`).at(-1).at === place;

  const declaration = /^(?:func +(?:\( *(?:\w+ +)?\*?(?<type>\w+)[^)]*\) *)?|(?:type|var|const) +(?:\(\s*(?:\/\/.*\s*)*)?|(?=import\b))(?<name>\w+)/gm;

  // declarations returns each as {at, name}. A method's name is "type.name", and a group has its first name.
  const declarations = (text) => [...text.matchAll(declaration)].map(({ index, groups: { type, name } }) => (
    { at: index, name: type ? `${type}.${name}` : name }));

  // placeFor returns where a name is declared, or else where its declaration is to go. A method's name may be short.
  function placeFor(text, wanted) {
    const all = declarations(text);
    const found = all.find(({ name }) => name === wanted) ?? all.find(({ name }) => name.endsWith(`.${wanted}`));
    if (found) return found.at;
    return wanted === "import" ? (text.match(/^[^]*?^package .*\n/m)?.[0].length ?? 0) : text.length;
  }

  // nameAt returns the name at a place, with the names and dots before it.
  const nameAt = (text, place) => (text.slice(0, place).match(/[\w.]{0,200}$/)[0] + text.slice(place).match(/^\w*/)[0]).replace(/^\.+|\.+$/g, "");

  return { tokens, pairOf, matched, balanced, inCode, declarations, placeFor, nameAt };
})();
