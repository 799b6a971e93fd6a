// Finds out whether a class serves this book. If so, the first page offers to join it.
"use strict";

// Any other book has a file at this address that says no.
Blockfall.inClass = location.protocol === "file:" ? Promise.resolve(false) : fetch(new URL("class/v1", Blockfall.root), { cache: "no-cache" })
  .then((response) => response.json())
  .then((hello) => hello.class === true, () => false);

Blockfall.inClass.then((inClass) => {
  const main = document.querySelector("main");
  if (!inClass || main.dataset.id) return;
  const joined = Blockfall.remembered("blockfall-joined"); // the end of the code
  const link = Blockfall.element("a", "join", main, joined ? "Join with another code" : "Join the class");
  link.href = `${document.querySelector("a[data-id]").href}#join`; // the first lesson's workshop asks for the code
  const note = Blockfall.element("small", "", link, "You need the code from your slip.");
  if (joined) note.textContent = `This browser is in the class, with the code that ends in ${joined}.`;
  else if (location.hash === "#left") note.textContent = "You have left, and your work is out of this browser. Delete any zip that you saved on this computer.";
  main.prepend(link);
});
