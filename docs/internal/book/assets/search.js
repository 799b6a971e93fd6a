// Searches the book's sections, which sections.js has put in Blockfall.sections.
"use strict";

(() => {
  const input = document.querySelector("main input");
  const status = document.querySelector("main [role=status]");
  const list = document.querySelector(".results");
  const { element } = Blockfall;

  // A word is a name, or an operator such as := or <-. A plural is its singular.
  const word = /[\p{L}\p{N}_]+|:=|<-|\.\.\.|&&|\|\||[=!<>+-]=|\+\+|%\w/gu;
  const stem = (w) => w.toLowerCase().replace(/(?<=\w\w[^s])s$/, "");
  const words = (text) => (text.normalize("NFKC").match(word) ?? []).map(stem);
  const spaced = (list) => ` ${list.join(" ")} `;
  const count = (text, term) => text.split(term).length - 1;

  const sections = Blockfall.sections.map((s) => ({
    ...s,
    headingWords: spaced(words(s.heading || s.page)),
    proseWords: spaced(words(s.prose)),
    all: spaced(words(`${s.heading || s.page} ${s.prose} ${s.code}`)),
  }));

  // The terms of a query are its words, and each pair of neighbours, so that a message is found
  // even with the reader's own names in it. The place that a message starts with is dropped.
  function terms(query) {
    const list = words(query.replace(/\S+\.go:\d+(:\d+)?:?/g, " ")).slice(0, 40);
    const known = list.map((w) => (sections.some((s) => s.all.includes(` ${w} `)) || w.length < 3 ? ` ${w} ` : ` ${w}`));
    return [...new Set([...known, ...list.slice(1).map((w, i) => ` ${list[i]} ${w} `)])];
  }

  // A rare term counts for more, and so does a section that talks of it. A lesson that
  // is the first to talk of it is where it is taught.
  function search(query) {
    const scores = new Map();
    for (const term of terms(query)) {
      const having = sections.filter((s) => s.all.includes(term));
      const rarity = Math.log(1 + sections.length / having.length);
      const first = having.find((s) => s.lesson && s.proseWords.includes(term));
      for (const s of having) {
        const talk = count(s.proseWords, term);
        const weight = 2 + talk / (talk + 1) + 0.6 * s.headingWords.includes(term) + 0.6 * (s === first) + 0.1 * s.lesson;
        scores.set(s, (scores.get(s) ?? 0) + rarity * weight);
      }
    }
    const ranked = [...scores].sort((a, b) => b[1] - a[1]);
    return ranked.filter(([, score]) => score > ranked[0][1] / 2).map(([section]) => section);
  }

  // excerpt shows the stretch of a section that has the most of the query's words.
  function excerpt(section, wanted, parent) {
    const text = `${section.prose} ${section.code}`.replace(/\s+/g, " ");
    const hits = [...text.matchAll(word)].filter(([w]) => wanted.some((q) => stem(w) === q || (q.length > 3 && stem(w).startsWith(q))));
    const near = (hit) => new Set(hits.filter((h) => h.index >= hit.index && h.index < hit.index + 80).map(([w]) => stem(w))).size;
    const best = hits.reduce((a, b) => (near(b) > near(a) ? b : a), hits[0])?.index ?? 0;
    let at = best < 50 ? 0 : text.lastIndexOf(" ", best - 50) + 1;
    const end = (text + " ").indexOf(" ", Math.min(best + 140, text.length));
    if (at > 0) parent.append("… ");
    for (const hit of hits.filter((h) => h.index >= at && h.index < end)) {
      parent.append(text.slice(at, hit.index));
      element("mark", "", parent, hit[0]);
      at = hit.index + hit[0].length;
    }
    parent.append(text.slice(at, end), end < text.length ? " …" : "");
  }

  function show() {
    const query = input.value.trim();
    const found = search(query);
    list.replaceChildren();
    for (const section of found.slice(0, 20)) {
      const item = element("li", "", list);
      element("a", "", item, [section.page, section.heading].filter(Boolean).join(" · ")).href = section.url;
      excerpt(section, words(query), element("p", "", item));
    }
    if (!query) status.textContent = "Type a word, such as defer, or paste an error message.";
    else if (found.length === 0) status.textContent = `Nothing in the book matches "${query}".`;
    else status.textContent = found.length > 20 ? `The best 20 of ${found.length} sections:` : `Sections found: ${found.length}`;
  }

  input.value = new URLSearchParams(location.search).get("q") ?? "";
  input.oninput = show;
  input.form.onsubmit = (event) => event.preventDefault();
  input.onchange = () => history.replaceState(null, "", `?q=${encodeURIComponent(input.value)}`);
  show();
})();
