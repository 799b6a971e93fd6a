// Splits text into the words that a search compares, and marks them in a page that a search has led to.
"use strict";

// A word is an exercise's number, a name, or an operator such as := or <-. A plural is its singular.
Blockfall.words = (() => {
  const word = /\d+\.\d+|[\p{L}\p{N}_]+|:=|<-|\.\.\.|&&|\|\||<<|>>|[=!<>+*/-]=|\+\+|--|%\w|\[\]|[*&%!^]/gu;
  const stem = (w) => w.toLowerCase().replace(/(?<=\w\w[^s])s$/, "");
  const split = (text) => (text.normalize("NFKC").match(word) ?? []).map(stem);

  // hits returns where text has one of the wanted words, or a longer word that starts with one.
  function hits(text, wanted) {
    const isWanted = (w) => wanted.some((q) => w === q || (q.length > 3 && w.startsWith(q)));
    return [...text.matchAll(word)].filter(([w]) => isWanted(stem(w)));
  }

  // mark puts each wanted word of a text node in a <mark>, and returns those.
  function mark(node, wanted) {
    return hits(node.data, wanted).reverse().map((hit) => {
      const range = new Range();
      range.setStart(node, hit.index);
      range.setEnd(node, hit.index + hit[0].length);
      const element = document.createElement("mark");
      range.surroundContents(element);
      return element;
    }).reverse();
  }

  return { stem, split, hits, mark };
})();

// A result of a search leads to PAGE?find=WORDS#SECTION.
(() => {
  const { split, stem, mark } = Blockfall.words;
  const wanted = split(new URLSearchParams(location.search).get("find") ?? "");

  // textOf returns the text nodes from a heading to the next, but not those that are folded.
  function textOf(heading) {
    const walker = document.createTreeWalker(document.querySelector("main"));
    const nodes = [];
    walker.currentNode = heading;
    while (walker.nextNode() && !walker.currentNode.matches?.("h1, h2, h3, h4, nav")) {
      const node = walker.currentNode;
      if (node instanceof Text && !node.parentElement.closest("details, button, .player")) nodes.push(node);
    }
    return nodes;
  }

  // best returns the first mark in the paragraph or line that has the most of the words.
  function best(marks) {
    const block = (m) => m.closest("p, li, td, th, figcaption, h1, h2, h3, h4, pre > code > *");
    const variety = (m) => new Set(marks.filter((n) => block(n) === block(m)).map((n) => stem(n.textContent))).size;
    return marks.reduce((a, b) => (variety(b) > variety(a) ? b : a));
  }

  function showFound() {
    const heading = document.querySelector("main :target") ?? document.querySelector("main h1");
    const marks = heading ? textOf(heading).flatMap((node) => mark(node, wanted)) : [];
    const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
    if (marks.length === 0 || isReturn) return;
    const found = best(marks);
    const { top, bottom } = found.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight * 0.8) found.scrollIntoView({ block: "center", inline: "nearest" });
  }

  // Until the page has loaded, the browser keeps the heading at the top.
  if (wanted.length > 0) addEventListener("load", () => setTimeout(showFound));
})();
