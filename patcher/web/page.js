// The page: what it says at first, and how files get in.
/* global CANNOT_READ, chosenInputs, describeBuild, droppedInputs, droppedItem, element, embedded,
   gameCard, mods, runPatcher, undoCard */
"use strict";

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Promise<Game[]>} */
let catalog = runPatcher(["list"], new Map()).then((outcome) => outcome.report.games);
let opening = 0;
/**
 * Where the games on show came from.
 * @type {Inputs | null}
 */
let shown = null;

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
    const known = sound.filter((find) => find.game === game.name)
      .filter((find) => game.builds.some((build) => build.name === find.build));
    known.sort((a, b) => Number(b.chosen) - Number(a.chosen));
    const builds = known.filter((find, i) => i === known.findIndex((other) => other.build === find.build));
    return builds.length ? [gameCard(game, builds, inputs)] : [];
  })];
}

/** @type {(inputs: Inputs) => Promise<any>} */
const examine = async (inputs) => (await runPatcher(["info", "--", ...inputs.operands], inputs.files)).report;

/**
 * Keeps these mods beside the earlier ones, unless one of them has a mistake.
 * @param {string[]} names
 * @param {Files} files
 * @returns {Promise<string | undefined>} The mistake.
 */
async function takeMods(names, files) {
  const before = { ...mods };
  mods.operands = [...new Set([...mods.operands, ...names.map((name) => `mods/${name}`)])];
  mods.files = new Map(mods.files);
  files.forEach((file, path) => mods.files.set(`mods/${path}`, file));
  const { report } = await runPatcher(["list"], new Map());
  if (report.status) {
    Object.assign(mods, before);
    return report.reason || report.error;
  }
  catalog = Promise.resolve(report.games);
  const added = (await catalog).flatMap((game) => game.patches
    .filter((patch) => patch.mod).map((patch) => `${patch.name} (${game.title})`));
  part("mod-names").textContent = added.join(", ") || names.join(", ");
  part("mods").hidden = false;
  return undefined;
}

/**
 * @param {Inputs} inputs
 * @param {any} report What `info` says of them.
 */
async function showGames(inputs, report) {
  part("cards").replaceChildren(...cardsFor(await catalog, report.contents || [], inputs));
  part("intro").hidden = part("cards").hasChildNodes();
  shown = part("intro").hidden ? inputs : null;
  tell(report.reason ? "bad" : "", ...(report.reason ? [report.reason] : report.notes));
}

/**
 * A mod that comes without a game goes with the games on show.
 * @param {Inputs} inputs
 * @param {string[]} names Those of them that are mods.
 */
async function openMods(inputs, names) {
  const mistake = await takeMods(names, inputs.files);
  const report = await examine(inputs);
  if (!report.status || shown) {
    await (report.status && shown ? showGames(shown, await examine(shown)) : showGames(inputs, report));
  } else {
    tell("", "Now drop the game that the mod is for.");
  }
  if (mistake) {
    tell("bad", "This mod cannot be used. Show its author this:", mistake);
  }
}

/** @param {(isWanted: Wanted) => Inputs | Promise<Inputs>} collect */
async function openInputs(collect) {
  const turn = ++opening;
  const names = (await catalog).flatMap((game) => game.files);
  part("cards").replaceChildren();
  tell("busy", "Looking…");
  try {
    const inputs = await collect((name) => names.includes(name.toLowerCase()));
    const report = await examine(inputs);
    if (turn === opening) {
      await (report.mods && report.mods.length ? openMods(inputs, report.mods) : showGames(inputs, report));
    }
  } catch (error) {
    tell("bad", CANNOT_READ, "A browser may refuse a folder that is dropped, and still take it from Choose a folder.");
  }
}

/** @param {Game[]} games */
function introduce(games) {
  part("gains").replaceChildren(...games.flatMap((game) => [
    element("dt", game.title),
    element("dd", `${game.summary}.`),
  ]));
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
  const items = [...(event.dataTransfer ? event.dataTransfer.items : [])]
    .filter((item) => item.kind === "file").map(droppedItem);
  if (items.length) {
    openInputs((isWanted) => droppedInputs(items, isWanted));
  }
});
catalog.then(introduce).catch(() => (document.body.className = "failed"));
