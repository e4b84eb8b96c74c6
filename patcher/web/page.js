// The page: what it says at first, and how files get in.
/* global CANNOT_READ, chosenInputs, describeBuild, droppedInputs, droppedItem, element, embedded, gameCard, runPatcher, undoCard */
"use strict";

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Promise<Game[]>} */
const catalog = runPatcher(["list"], new Map()).then((outcome) => outcome.report.games);
let opening = 0;

/**
 * @param {string} tone
 * @param {string[]} paragraphs
 */
function tell(tone, ...paragraphs) {
  part("outcome").dataset.tone = tone;
  part("outcome").replaceChildren(...paragraphs.map((paragraph) => element("p", paragraph)));
}

/**
 * @param {Game[]} games
 * @param {Find[]} finds
 * @param {Inputs} inputs
 * @returns {HTMLElement[]}
 */
function cardsFor(games, finds, inputs) {
  const patched = finds.filter((find) => find.member === null && ["patched", "damaged"].includes(find.state));
  const sound = finds.filter((find) => ["original", "patched"].includes(find.state));
  return [...patched.map((find) => undoCard(find, inputs)), ...games.flatMap((game) => {
    const known = sound.filter((find) => find.game === game.name && game.builds.some((build) => build.name === find.build));
    known.sort((a, b) => Number(b.chosen) - Number(a.chosen));
    const builds = known.filter((find, i) => i === known.findIndex((other) => other.build === find.build));
    return builds.length ? [gameCard(game, builds, inputs)] : [];
  })];
}

/** @param {(isWanted: Wanted) => Inputs | Promise<Inputs>} collect */
async function openInputs(collect) {
  const turn = ++opening;
  const games = await catalog;
  const names = games.flatMap((game) => game.files);
  part("cards").replaceChildren();
  tell("busy", "Looking…");
  try {
    const inputs = await collect((name) => names.includes(name.toLowerCase()));
    const { report } = await runPatcher(["info", "--", ...inputs.operands], inputs.files);
    if (turn === opening) {
      part("cards").replaceChildren(...cardsFor(games, report.contents || [], inputs));
      part("intro").hidden = part("cards").hasChildNodes();
      tell(report.reason ? "bad" : "", ...(report.reason ? [report.reason] : report.notes));
    }
  } catch (error) {
    tell("bad", CANNOT_READ);
  }
}

/** @param {Game[]} games */
function introduce(games) {
  part("gains").replaceChildren(...games.flatMap((game) => [element("dt", game.title), element("dd", `${game.summary}.`)]));
  part("builds").replaceChildren(...games.flatMap((game) => [
    element("h3", game.title),
    element("ul", ...game.builds.map((build) => element("li", describeBuild(build)))),
  ]));
  document.body.className = "ready";
}

for (const chooser of document.querySelectorAll("input")) {
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files || [])];
    chooser.value = ""; // So that choosing the same file again counts as a change.
    if (files.length) {
      openInputs((isWanted) => chosenInputs(files, isWanted));
    }
  });
}
part("try").addEventListener("click", () => {
  openInputs((isWanted) => chosenInputs([new File([embedded("sample")], "mines.exe")], isWanted));
});
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  part("drop").className = "dragging";
});
document.addEventListener("dragleave", () => (part("drop").className = ""));
document.addEventListener("drop", (event) => {
  event.preventDefault();
  part("drop").className = "";
  // The items are gone once this handler returns.
  const items = [...(event.dataTransfer ? event.dataTransfer.items : [])].filter((item) => item.kind === "file").map(droppedItem);
  if (items.length) {
    openInputs((isWanted) => droppedInputs(items, isWanted));
  }
});
catalog.then(introduce).catch(() => (document.body.className = "failed"));
