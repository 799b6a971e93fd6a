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

  // showValues puts the short ones first. Of a picture that has changed, it marks the rows that have.
  function showValues(values, before) {
    const texts = element("div", "values", view);
    const pictures = element("div", "values", view);
    texts.translate = pictures.translate = false;
    for (const { name, text, picture, changed } of values) {
      if (!picture) {
        element("span", changed ? "changed" : "", texts, `${name} = ${text}`);
        continue;
      }
      const old = before.find((value) => value.name === name)?.picture;
      const figure = element("div", "picture", pictures, `${name}\n`);
      picture.forEach((row, y) => element("div", changed && row !== old?.[y] ? "changed" : "", figure, `${row}\n`));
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
