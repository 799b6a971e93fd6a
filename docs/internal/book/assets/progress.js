// Remembers where the reader was, and marks the lessons and exercises that have passed.
"use strict";

(() => {
  const main = document.querySelector("main");

  // stored returns what is kept under key, if it is of the version that this book knows.
  function stored(key) {
    try {
      const value = JSON.parse(Blockfall.remembered(key));
      return value.version === 1 ? value : {};
    } catch {
      return {};
    }
  }

  // The place is the last heading above the middle of the window.
  function keepPlace() {
    const heading = [...main.querySelectorAll("h2[id]")].findLast((h) => h.getBoundingClientRect().top < innerHeight / 2);
    const url = main.dataset.place + (heading ? `#${heading.id}` : "");
    const title = main.querySelector("h1")?.textContent + (heading ? ` · ${heading.textContent}` : "");
    Blockfall.remembered("blockfall-place", JSON.stringify({ version: 1, url, title }));
  }

  function offerPlace() {
    const { url, title } = stored("blockfall-place");
    // A newer book may no longer have the page.
    const page = new URL(String(url).split("#")[0], Blockfall.root).href;
    main.querySelector(".continue")?.remove();
    if (![...document.links].some((a) => a.href === page)) return;
    const link = Blockfall.element("a", "continue", main, title);
    link.href = new URL(url, Blockfall.root);
    link.prepend(Blockfall.element("small", "", link, "Continue where you were"));
    main.prepend(link);
  }

  // passes returns the IDs that pass now, and those that have passed at some time.
  function passes() {
    const kept = stored("blockfall-passed");
    const [passed, once] = [kept.passed, kept.once].map((ids) => (Array.isArray(ids) ? ids : []));
    return { passed: new Set(passed), once: new Set([...once, ...passed]) };
  }

  // Blockfall.notePasses takes news from the workshop: for some IDs, whether each passes,
  // and whether it has passed at some time.
  Blockfall.notePasses = (news, onceNews = {}) => {
    const { passed, once } = passes();
    const text = () => JSON.stringify({ version: 1, passed: [...passed], once: [...once] });
    const before = text();
    applyNews(passed, news);
    applyNews(once, onceNews);
    if (text() === before) return;
    Blockfall.remembered("blockfall-passed", text());
    markPassed();
  };

  function applyNews(ids, news) {
    for (const [id, belongs] of Object.entries(news)) {
      if (belongs) ids.add(id);
      else ids.delete(id);
    }
  }

  function markPassed() {
    const { passed, once } = passes();
    document.querySelectorAll(".passed, .passed-once").forEach((mark) => mark.remove());
    for (const a of document.querySelectorAll("a[data-id]")) {
      if (passed.has(a.dataset.id)) {
        Object.assign(Blockfall.element("span", "passed", a, "✓"), { role: "img", ariaLabel: "passed", title: "Passed" });
      } else if (once.has(a.dataset.id)) {
        Blockfall.element("small", "passed-once", a, " (passed, then changed: check again)");
      }
    }
  }

  // A glance at another page must not cost the reader their place. So a page takes the
  // place over only after a minute in view, or when the reader works in its workshop.
  function watchReader() {
    const [kept] = String(stored("blockfall-place").url ?? main.dataset.place).split("#");
    let settled = kept === main.dataset.place;
    const update = () => settled && keepPlace();
    const settle = () => {
      settled = true;
      update();
    };

    let seconds = 0;
    const clock = setInterval(() => {
      if (!document.hidden) seconds++;
      if (seconds < 60) return;
      clearInterval(clock);
      settle();
    }, 1000);
    for (const event of ["input", "click"]) document.querySelector(".workshop")?.addEventListener(event, settle, true);

    let timer;
    addEventListener("pageshow", update);
    addEventListener("scroll", () => {
      clearTimeout(timer);
      timer = setTimeout(update, 200);
    });
  }

  if (main.dataset.place) {
    watchReader();
  } else if ("offer" in main.dataset) {
    addEventListener("pageshow", offerPlace);
  }
  for (const event of ["pageshow", "storage"]) addEventListener(event, markPassed);
})();
