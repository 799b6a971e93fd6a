// Shows the ladder and the wells, and sends the teacher's settings. teacher.go is its other half.
"use strict";

const find = (selector) => document.querySelector(selector);
const controls = find(".controls");
const fields = controls.elements;
const colours = { ".": "#000", "#": "#888", I: "#0dd", J: "#47f", L: "#f90", O: "#ee0", S: "#2c2", T: "#c5f", Z: "#f33" };

const tiles = new Map(); // by the number of the match
let picked; // the number of the match that is shown alone
let view;

document.body.classList.toggle("projector", location.search === "?projector");

// An element whose text is the same is left alone, so that a screen reader does not repeat it.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function drawWell(canvas, well) {
  const pen = canvas.getContext("2d");
  pen.fillStyle = colours["."];
  pen.fillRect(0, 0, canvas.width, canvas.height);
  [...well].forEach((cell, i) => {
    pen.fillStyle = colours[cell];
    pen.fillRect((i % 10) * 10, Math.floor(i / 10) * 10, 9, 9);
  });
}

function newTile(number) {
  const tile = find("template").content.firstElementChild.cloneNode(true);
  tile.onclick = () => (picked = picked === number ? undefined : number);
  find(".matches").append(tile);
  tiles.set(number, tile);
  return tile;
}

function showMatches(matches) {
  for (const [number, tile] of tiles) {
    if (matches.some((match) => match.number === number)) continue;
    tile.remove();
    tiles.delete(number);
  }
  const alone = tiles.has(picked);
  find(".matches").style.setProperty("--columns", alone ? 1 : Math.ceil(Math.sqrt(matches.length * 1.3 - 0.3)) || 1);
  for (const { number, sides } of matches) {
    const tile = tiles.get(number) ?? newTile(number);
    tile.hidden = alone && number !== picked;
    sides.forEach(({ name, well, sent }, i) => {
      const [title, canvas, note] = tile.children[i].children;
      setText(title, name);
      drawWell(canvas, well);
      setText(note, `Sent ${sent}`);
    });
  }
}

function showRungs(rungs) {
  const body = find("tbody");
  body.replaceChildren();
  for (const { place, name, won, drawn, lost } of rungs) {
    const row = body.insertRow();
    for (const value of [place, name, won, drawn, lost]) row.insertCell().textContent = value;
  }
  find("table").style.setProperty("--rungs", rungs.length);
}

function showSettings({ open, bots, names, minutes }) {
  fields.open.textContent = open ? "Close the ladder" : "Open the ladder";
  fields.bots.value = bots ? "yes" : "";
  fields.names.checked = names;
  fields.minutes.value = minutes;
}

function show(next) {
  const changed = (part) => JSON.stringify(next[part]) !== JSON.stringify(view?.[part]);
  if (changed("settings")) showSettings(next.settings);
  if (changed("rungs")) showRungs(next.rungs);
  view = next;
  showMatches(view.matches);
  setText(find("h1"), view.settings.bots ? "The bots' ladder" : "The ladder");
  const howToPlay = "To play, press Match in the workshop, or run: go run ./exercises match";
  setText(find(".state"), view.settings.open ? `Open, with ${view.waiting} waiting. ${howToPlay}` : "Closed.");
  setText(find(".trouble"), view.unsaved ? `The latest results are not saved: ${view.unsaved}` : "");
}

async function ask(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

// The page asks ten times a second while there are wells to show.
async function follow() {
  try {
    show(await (await ask("view")).json());
  } catch {
    setText(find(".trouble"), "The class's server does not answer. If you have started it again, open the teacher's address that it printed.");
  }
  setTimeout(follow, view?.matches.length ? 100 : 500);
}

function post(address, value) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(value) };
  ask(address, options).catch((error) => alert(`That did not work: ${error.message}`));
}

function sendSettings(open) {
  if (!controls.reportValidity()) return;
  post("settings", { open, bots: Boolean(fields.bots.value), names: fields.names.checked, minutes: fields.minutes.valueAsNumber });
}

controls.onchange = () => sendSettings(view.settings.open);
controls.onsubmit = (event) => event.preventDefault();
fields.open.onclick = () => sendSettings(!view.settings.open);
fields.clear.onclick = () => confirm("Start both ladders from zero? The class's folder keeps the old results.") && post("clear", {});
follow();
