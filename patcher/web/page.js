// The page's behaviour. Text from a file reaches the page only through textContent.
/* global Input, runPatcher */
"use strict";

/**
 * @typedef {{name: string, summary: string, default: boolean}} Patch
 * @typedef {{name: string, description: string, sample: boolean, patches: string[], unavailable: string[]}} Build
 * @typedef {{name: string, title: string, patches: Patch[], builds: Build[]}} Game
 */

/** @type {Promise<Game[]>} */
const games = runPatcher(["list"], null).then((outcome) => outcome.report.games);
/** @type {Input | null} */
let input = null;

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(string | Node)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {"good" | "bad"} tone
 * @param {(string | Node)[]} paragraphs
 */
function tell(tone, ...paragraphs) {
  part("outcome").className = tone;
  part("outcome").replaceChildren(...paragraphs.map((paragraph) => element("p", paragraph)));
  part("outcome").scrollIntoView({ block: "nearest" });
}

/** @param {[string, string | null | undefined][]} facts Those without a value are left out. */
function showFacts(facts) {
  const rows = facts.flatMap(([name, value]) => (value ? [element("dt", name), element("dd", value)] : []));
  part("facts").replaceChildren(...rows);
}

/**
 * @param {Patch} patch
 * @param {boolean} chosen
 * @returns {HTMLElement}
 */
function checkBox(patch, chosen) {
  const box = Object.assign(element("input"), { type: "checkbox", value: patch.name });
  box.checked = chosen;
  return element("label", box, element("b", patch.name), element("span", patch.summary));
}

/**
 * @param {Game} game
 * @param {Build} build
 * @param {string[]} applied
 */
function offerPatches(game, build, applied) {
  const offered = game.patches.filter((patch) => build.patches.includes(patch.name));
  offered.sort((a, b) => Number(b.default) - Number(a.default));
  part("patches").replaceChildren(...offered.map((patch) => {
    return checkBox(patch, applied.length ? applied.includes(patch.name) : patch.default);
  }));
  part("unavailable").hidden = !build.unavailable.length;
  part("unavailable").textContent = `Unavailable on this build: ${build.unavailable.join(", ")}`;
}

/** @type {(build: Build) => string} */
const describeBuild = (build) => build.description + (build.sample ? " (a sample, not a Windows build)" : "");

/** @param {any} report What `info` says. */
async function showFile(report) {
  const game = (await games).find((each) => each.name === report.game);
  const build = game && game.builds.find((each) => each.name === report.build);
  const edition = report.edition || "Unlisted, but its code is verified";
  part("name").textContent = input && input.file.name;
  showFacts([
    ["Game", game ? game.title : report.game],
    ["Build", build ? describeBuild(build) : report.build],
    ["Edition", report.game && edition],
    ["Describes itself as", report.game ? null : report.description],
    ["Version", report.game ? null : report.version],
    ["State", report.state],
    ["Patches", report.patches && report.patches.join(", ")],
    ["SHA-256", report.sha256],
  ]);
  part("file").hidden = false;
  part("undo").hidden = report.state !== "patched" && report.state !== "damaged";
  part("revert").hidden = !report.revertible;
  part("choice").hidden = !build || report.status !== 0;
  if (game && build) {
    offerPatches(game, build, report.patches);
  }
  if (report.error) {
    tell("bad", report.error);
  }
}

/** @param {File} file */
async function openFile(file) {
  const opened = new Input(file);
  input = opened;
  part("file").hidden = true;
  part("outcome").replaceChildren();
  const { report } = await runPatcher(["info"], opened);
  if (input === opened) {
    await showFile(report);
  }
}

/**
 * Runs a command that writes a file, and downloads that.
 * @param {string[]} words
 * @param {(report: any) => string} describe
 */
async function download(words, describe) {
  const { report, written } = await runPatcher(words, input);
  if (!written) {
    tell("bad", report.error);
    return;
  }
  const link = element("a", `Download ${report.output} again`);
  link.href = URL.createObjectURL(new Blob([written], { type: "application/octet-stream" }));
  link.download = report.output;
  tell("good", describe(report), ...(report.notes || []), link);
  link.click();
}

/** @returns {HTMLInputElement[]} */
function boxes() {
  return [...part("patches").querySelectorAll("input")];
}

async function patch() {
  const names = boxes().filter((box) => box.checked).map((box) => box.value);
  if (names.length) {
    await download(["--only", names.join()], (report) => `Made ${report.output}, with ${report.patches.join(", ")}.`);
  } else {
    tell("bad", "Choose at least one patch.");
  }
}

async function verify() {
  const [result] = (await runPatcher(["verify"], input)).report.files;
  tell(result.error ? "bad" : "good", result.error || `${result.file} is intact.`);
}

async function revert() {
  await download(["revert"], (report) => `Made ${report.output}, which has the original's SHA-256.`);
}

async function listBuilds() {
  part("builds").replaceChildren(...(await games).flatMap((game) => [
    element("h3", game.title),
    element("ul", ...game.builds.map((build) => element("li", describeBuild(build)))),
  ]));
}

/** @param {Promise<void>} work */
function attempt(work) {
  work.catch((error) => tell("bad", `That did not work: ${error.message}`));
}

/** @param {FileList | null} files */
function take(files) {
  if (files && files.length === 1) {
    attempt(openFile(files[0]));
  } else if (files && files.length) {
    tell("bad", "Drop one file at a time.");
  }
}

const chooser = /** @type {HTMLInputElement} */ (part("chooser"));
chooser.addEventListener("change", () => {
  take(chooser.files);
  chooser.value = ""; // So that choosing the same file again counts as a change.
});
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  take(event.dataTransfer && event.dataTransfer.files);
});
part("choice").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(patch());
});
part("all").addEventListener("click", () => boxes().forEach((box) => (box.checked = true)));
part("verify").addEventListener("click", () => attempt(verify()));
part("revert").addEventListener("click", () => attempt(revert()));
attempt(listBuilds());
