// Opens and closes the panel. workshop.css puts it beside the text, above it, or on a phone below it.
"use strict";

(() => {
  const { panel, remembered } = Blockfall;
  const opener = document.querySelector(".to-workshop");
  const isOpen = () => document.body.classList.contains("working");
  const isBelow = () => isOpen() && getComputedStyle(panel.box).position !== "fixed";

  // show keeps the text that is being read in view.
  function show(open) {
    const covered = () => parseFloat(getComputedStyle(document.body).paddingTop);
    const read = [...document.querySelector("main").children].find((e) => e.getBoundingClientRect().top >= covered());
    const distance = () => read.getBoundingClientRect().top - covered();
    const before = read && distance();
    document.body.classList.toggle("working", open);
    remembered("blockfall-workshop", open ? "open" : "closed");
    if (scrollY && read) scrollBy(0, distance() - before);
    opener.textContent = "Workshop";
  }

  // Where the panel is below the text, one button goes there and back.
  let reading = 0;
  let inView = false;
  const atPanel = () => inView && isBelow();
  const labelOpener = () => (opener.textContent = atPanel() ? "Back to the text" : "Workshop");
  addEventListener("resize", labelOpener);
  new IntersectionObserver((changes) => {
    inView = changes.at(-1).isIntersecting;
    labelOpener();
  }, { rootMargin: "0px 0px -60%" }).observe(panel.box);

  Object.assign(panel.actions, {
    async toPanel() {
      if (!isOpen()) {
        show(true);
        await panel.act("refresh");
      }
      if (!isBelow() || atPanel()) return;
      reading = scrollY;
      panel.box.scrollIntoView();
    },

    close() {
      panel.actions.endGame();
      show(false);
      opener.focus({ preventScroll: true });
    },
  });

  opener.onclick = async () => {
    if (atPanel()) return scrollTo(0, reading);
    await panel.act("toPanel");
    panel.box.focus({ preventScroll: true });
  };
  opener.hidden = false;
  addEventListener("pageshow", (event) => event.persisted && isOpen() && panel.act("receive"));
  if (Blockfall.visiting || remembered("blockfall-workshop") === "open") {
    show(true);
    panel.act("refresh");
  }
})();
