// Steps forwards and back through a trace, with its line marked in the learner's code.
"use strict";

Blockfall.showTrace = ({ help }) => {
  const { element, folder, answers } = Blockfall;
  const { trace } = help;
  const steps = trace.steps ?? [];
  const edits = folder.edits();

  const box = answers.help(help);
  const bar = element("div", "stepper", box);
  const back = element("button", "", bar, "Back");
  const slider = Object.assign(element("input", "", bar), { type: "range", max: steps.length + 1, value: 0, ariaLabel: "Step" });
  const next = element("button", "main", bar, "Next");
  const view = element("div", "step", box);

  // drawPicture numbers the rows of a tall picture, folds those that repeat, and marks those that differ from old.
  function drawPicture(parent, name, rows, old) {
    const figure = element("div", "picture", parent, `${name}\n`);
    const isNew = (y) => rows[y] !== old?.[y];
    for (let y = 0; y < rows.length; y++) {
      const first = y;
      while (rows.length > 4 && rows[y + 1] === rows[first] && isNew(y + 1) === isNew(first)) y++;
      const label = rows.length > 4 ? `${first === y ? y : `${first}-${y}`} `.padStart(6) : "";
      element("div", isNew(first) ? "changed" : "", figure, `${label}${rows[first]}\n`);
    }
  }

  // showValues lists the short values, and draws the others beside that list.
  function showValues(values, before) {
    const row = Object.assign(element("div", "values", view), { translate: false });
    const list = element("div", "", row);
    for (const { name, text, picture, changed } of values) {
      if (picture) drawPicture(row, name, picture, changed ? before.find((value) => value.name === name)?.picture : picture);
      else element("div", changed ? "changed" : "", list, `${name} = ${text}`);
    }
  }

  function showStep({ line, code, truth, drew, omitted, values }, before) {
    answers.verbatim(view, `${line}: ${code.trim()}`);
    if (omitted) element("div", "", view, `The loop goes round ${omitted} more times.`);
    if (truth) element("div", "", view, truth === "no more" ? "The loop has no more items." : `The condition is ${truth}.`);
    if (drew) answers.write(view, `It draws ${drew}.`);
    showValues(values ?? [], before ?? []);
  }

  // The first position is before the call, and the last is after it.
  function show(at) {
    slider.value = at;
    at = slider.valueAsNumber;
    const step = steps[Math.min(at, steps.length) - 1];
    view.replaceChildren();
    if (at === 0) {
      answers.write(view, trace.before);
    } else if (at <= steps.length) {
      showStep(step, steps[at - 2]?.values ?? trace.start);
    } else {
      if (step) answers.verbatim(view, `${step.line}: ${step.code.trim()}`);
      answers.write(view, trace.after);
    }
    if (folder.edits() === edits) folder.showLine(trace.file, step?.line ?? trace.line);
    else element("p", "", view, "You have changed your code, so this trace is of the old code.");
  }

  back.onclick = () => show(slider.valueAsNumber - 1);
  next.onclick = () => show(slider.valueAsNumber + 1);
  slider.oninput = () => show(slider.valueAsNumber);
  show(0);
  next.focus({ preventScroll: true });
};
