// Keeps a teacher's page current. The server makes all the markup, and this script
// fetches the page again and again, to take over the parts that have data-live.
"use strict";

(() => {
  const live = (page) => [...page.querySelectorAll("[data-live]")];
  const known = new Map(live(document).map((part) => [part.id, part.outerHTML]));

  // A part must not be replaced between the press and the release of a click.
  let pressed = false;
  addEventListener("pointerdown", (event) => (pressed = event.button === 0 && !event.target.closest("select")));
  for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, () => setTimeout(() => (pressed = false)));

  // replace keeps the keyboard's place, and how far the part is scrolled.
  function replace(old, part) {
    const { scrollTop } = old;
    const link = old.contains(document.activeElement) && document.activeElement.getAttribute("href");
    old.replaceWith(part);
    part.scrollTop = scrollTop;
    [...part.querySelectorAll("a")].find((a) => a.getAttribute("href") === link)?.focus({ preventScroll: true });
  }

  async function refresh() {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(5000) });
    if (response.status === 404) return location.replace("./"); // the learner has been deleted
    if (!response.ok) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of live(page)) {
      if (pressed || known.get(part.id) === part.outerHTML) continue;
      known.set(part.id, part.outerHTML);
      replace(document.getElementById(part.id), part);
    }
  }

  async function follow() {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 500));
      if (!document.hidden) document.getElementById("away").hidden = await refresh().then(() => true, () => false);
    }
  }

  const marked = document.getElementById("marked");
  if (marked) document.getElementById("listing").scrollTop = marked.offsetTop - 120;
  document.querySelector(".print")?.addEventListener("click", () => print());
  if (known.size) follow();
})();
