// Searches the book's sections, which sections.js has put in Blockfall.sections.
"use strict";

(() => {
  const input = document.querySelector("main input");
  const status = document.querySelector("main [role=status]");
  const list = document.querySelector(".results");
  const { element } = Blockfall;
  const { split: words, stem, hits, mark } = Blockfall.words;
  const spaced = (list) => ` ${list.join(" ")} `;
  const count = (text, term) => text.split(term).length - 1;

  const sections = Blockfall.sections.map((s) => ({
    ...s,
    headingWords: spaced(words(s.heading || s.page)),
    proseWords: spaced(words(s.prose)),
    all: spaced(words(`${s.heading || s.page} ${s.prose} ${s.code}`)),
  }));

  // A sign is in much code and little prose, so a search for one also looks for its name.
  const names = new Map([["*", "* pointer"], ["&", "& pointer"], ["[]", "[] slice array"]]);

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
    const found = ranked.filter(([, score]) => score > ranked[0][1] / 2).map(([section]) => section);
    return [...new Set([...numbered(query), ...found])];
  }

  // numbered returns the lesson or exercise that a query such as "6.2" or "lesson 6" asks for.
  function numbered(query) {
    const id = query.match(/^(?:lesson|step|exercise|project)? *(\d+(?:\.\d+)?)$/i)?.[1] ?? query.match(/\b\d+\.\d+\b/)?.[0];
    return sections.filter((s) => id && s.id === id);
  }

  // excerpt shows the stretch of a section that has the most of the query's words.
  function excerpt(section, wanted, parent) {
    const text = `${section.prose} ${section.code}`;
    const all = hits(text, wanted);
    const near = (hit) => new Set(all.filter((h) => h.index >= hit.index && h.index < hit.index + 80).map(([w]) => stem(w))).size;
    const best = all.reduce((a, b) => (near(b) > near(a) ? b : a), all[0])?.index ?? 0;
    const start = best < 50 ? 0 : text.lastIndexOf(" ", best - 50) + 1;
    const end = (text + " ").indexOf(" ", Math.min(best + 140, text.length));
    const node = new Text((start > 0 ? "… " : "") + text.slice(start, end) + (end < text.trimEnd().length ? " …" : ""));
    parent.append(node);
    parent.translate = best < section.prose.length; // what follows is code
    for (const word of mark(node, wanted)) word.translate = false;
  }

  function show() {
    const query = names.get(input.value.trim()) ?? input.value.trim();
    const found = search(query);
    list.replaceChildren();
    for (const section of found.slice(0, 20)) {
      const item = element("li", "", list);
      const link = element("a", "", item, [section.page, section.heading].filter(Boolean).join(" · "));
      link.href = section.url;
      link.search = new URLSearchParams({ find: query });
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
