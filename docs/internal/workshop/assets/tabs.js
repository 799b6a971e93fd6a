// The row of the learner's files. Each file of code has a tab. The tests and other
// files are many and seldom changed, so they are in a list, and only the last one opened has a tab.
"use strict";

Blockfall.tabs = (() => {
  const { element, panel, editor } = Blockfall;
  const row = panel.part("file-tabs");
  const chooser = panel.part("chooser");
  const isCode = (name) => name.endsWith(".go") && !name.endsWith("_test.go");
  let guest; // the file from the list that has a tab
  let shown;

  function fillList(names) {
    chooser.replaceChildren(chooser.firstElementChild);
    const tests = names.filter((name) => name.endsWith("_test.go"));
    const others = names.filter((name) => !name.endsWith(".go"));
    for (const [label, listed] of [["Tests", tests], ["Other files", others]]) {
      if (!listed.length) continue;
      const group = Object.assign(element("optgroup", "", chooser), { label });
      for (const name of listed) Object.assign(element("option", "", group, name), { value: name, translate: false });
    }
    chooser.value = "";
    chooser.hidden = !tests.length && !others.length;
  }

  const tabs = {
    isCode,
    onchoose(name) {},

    show(names, current) {
      if (current && !isCode(current)) guest = current;
      const tabbed = [...names.filter(isCode), ...names.filter((name) => name === guest)];
      const picture = JSON.stringify([names, current, tabbed.map(editor.hasErrors)]);
      if (picture === shown) return;
      shown = picture;
      const focused = row.contains(document.activeElement);
      row.replaceChildren();
      for (const name of tabbed) {
        const tab = element("button", editor.hasErrors(name) ? "has-errors" : "", row, name);
        tab.classList.toggle("guest", name === guest);
        tab.onclick = () => tabs.onchoose(name);
        if (name !== current) continue;
        tab.ariaCurrent = "true";
        if (focused) tab.focus({ preventScroll: true });
      }
      const open = row.querySelector("[aria-current]");
      if (open) row.scrollLeft = open.offsetLeft - (row.clientWidth - open.offsetWidth) / 2;
      fillList(names);
    },
  };
  chooser.onchange = () => {
    tabs.onchoose(chooser.value);
    chooser.value = "";
  };
  return tabs;
})();
