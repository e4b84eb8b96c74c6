// The card of one game that was found. Text from a file reaches the page only as text.
/* global runPatcher */
/* exported CANNOT_READ, describeBuild, element, gameCard, undoCard */
"use strict";

/**
 * @typedef {{name: string, summary: string, default: boolean, mod: boolean, group: string, howto: string | null}} Patch
 * @typedef {{name: string, description: string, sample: boolean, patches: string[], unavailable: string[]}} Build
 * @typedef {{name: string, title: string, summary: string, files: string[], groups: string[],
 *   patches: Patch[], builds: Build[]}} Game
 * @typedef {{file: string, member: string | null, game: string, build: string, edition: string | null,
 *   state: string, patches: string[], revertible: boolean, chosen: boolean}} Find
 */

const CANNOT_READ = "That could not be read. Copy it to this computer, and choose it again.";
/** A folder that no file of the user's can be in. */
const OUT = "/out/";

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

/** @type {(card: Element, name: string) => HTMLElement} */
const within = (card, name) => /** @type {HTMLElement} */ (card.querySelector(`.${name}`));

/** @type {(build: Build) => string} */
const describeBuild = (build) => build.description + (build.sample ? " (a sample, not a Windows build)" : "");

/** @type {(find: Find) => string} */
const pathOf = (find) => (find.member ? `${find.file}/${find.member}` : find.file);

/** The place beside some buttons where they are answered. Only the latest request counts. */
class Answer {
  /**
   * @param {HTMLElement} line
   * @param {HTMLElement} [details]
   */
  constructor(line, details = element("div")) {
    this.line = line;
    this.details = details;
    this.turn = 0;
  }

  /**
   * @param {"" | "good" | "bad"} tone
   * @param {(string | Node)[]} words
   */
  tell(tone, ...words) {
    this.turn++;
    this.line.querySelectorAll("a").forEach((link) => URL.revokeObjectURL(link.href));
    this.line.dataset.tone = tone;
    this.line.replaceChildren(...words);
    this.details.replaceChildren();
  }

  /**
   * @param {string[]} words
   * @param {Inputs} inputs
   * @param {(report: any, links: HTMLAnchorElement[]) => void} succeed
   */
  async ask(words, inputs, succeed) {
    if (this.line.dataset.tone === "busy") {
      return;
    }
    this.tell("", "Working…");
    this.line.dataset.tone = "busy";
    const turn = this.turn;
    const outcome = await runPatcher([...words, "--", ...inputs.operands], inputs.files).catch(() => null);
    if (turn !== this.turn || !this.line.isConnected) {
      return;
    }
    const report = outcome && (outcome.report.files ? outcome.report.files[0] : outcome.report);
    if (!outcome || report.status) {
      this.tell("bad", outcome ? report.reason : CANNOT_READ);
      return;
    }
    const links = [...outcome.written].map(([name, bytes]) => Object.assign(element("a", name), {
      download: name,
      href: URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" })),
    }));
    succeed(report, links);
    links.forEach((link) => link.click());
  }
}

/** @type {(id: string) => HTMLElement} */
const fromTemplate = (id) => {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement} */ (/** @type {Element} */ (content.firstElementChild).cloneNode(true));
};

/**
 * The buttons for a file that is patched already.
 * @param {Find} find
 * @param {Inputs} inputs
 * @returns {HTMLElement}
 */
function undoCard(find, inputs) {
  const card = fromTemplate("undo");
  const answer = new Answer(within(card, "answer"));
  const alone = { operands: [find.file], files: inputs.files };
  within(card, "what").textContent = `${find.file} was patched, with ${find.patches.join(", ")}.`;
  within(card, "revert").hidden = !find.revertible;
  within(card, "verify").onclick = () => answer.ask(["verify"], alone, () => answer.tell("good", "It is intact."));
  within(card, "revert").onclick = () => answer.ask(["revert", "-o", OUT], alone, (report, links) => {
    answer.tell("good", "Made ", links[0], ", which is the original again.");
  });
  return card;
}

/**
 * The patches of these names: a mod's, then ours by group, and in one the default first.
 * @param {Game} game
 * @param {string[]} names
 * @returns {Patch[]}
 */
function inOrder(game, names) {
  /** @type {(patch: Patch) => number} */
  const groupOf = (patch) => (patch.mod ? -1 : [...game.groups, patch.group].indexOf(patch.group));
  /** @type {(patch: Patch) => number} */
  const rank = (patch) => 2 * groupOf(patch) + Number(!patch.default);
  return game.patches.filter((patch) => names.includes(patch.name)).sort((a, b) => rank(a) - rank(b));
}

/**
 * @param {Game} game
 * @param {Build} build
 * @param {string[]} applied
 * @returns {HTMLElement[]}
 */
function patchGroups(game, build, applied) {
  const offered = inOrder(game, build.patches);
  /** @type {(patch: Patch) => HTMLElement} */
  const checkBox = (patch) => {
    const box = Object.assign(element("input"), { type: "checkbox", value: patch.name });
    box.checked = !applied.length || patch.mod || applied.includes(patch.name);
    return element("label", box, element("b", patch.name), element("span", patch.summary));
  };
  return [...new Set(offered.map((patch) => patch.group))].map((title) => {
    const members = offered.filter((patch) => patch.group === title);
    return element("fieldset", element("legend", title), ...members.map(checkBox));
  });
}

/**
 * @param {Game} game
 * @param {any} report
 * @returns {HTMLElement}
 */
function howToPlay(game, report) {
  const advice = fromTemplate("advice");
  const made = inOrder(game, report.patches);
  within(advice, "notes").append(...report.notes.map((/** @type {string} */ note) => element("p", note)));
  within(advice, "together").hidden = !report.companions.length;
  within(advice, "howto").append(...made.flatMap((patch) => (patch.howto ? [element("li", patch.howto)] : [])));
  return advice;
}

/**
 * @param {Game} game
 * @param {Find[]} finds One for each build that was found, the preferred one first.
 * @param {Inputs} inputs
 * @returns {HTMLElement}
 */
function gameCard(game, finds, inputs) {
  const card = fromTemplate("game");
  const answer = new Answer(within(card, "answer"), within(card, "details"));
  const builds = /** @type {HTMLSelectElement} */ (within(card, "builds"));
  /** @type {(find: Find) => Build} */
  const buildOf = (find) => /** @type {Build} */ (game.builds.find((build) => build.name === find.build));
  const boxes = () => [...card.querySelectorAll("input")];
  const showBuild = () => {
    const find = finds[builds.selectedIndex];
    const edition = find.edition ? `edition ${find.edition}` : "an unlisted edition, whose code is verified";
    within(card, "what").textContent = `${describeBuild(buildOf(find))}, ${edition}. From ${pathOf(find)}`;
    within(card, "patches").replaceChildren(...patchGroups(game, buildOf(find), find.patches));
    const lacking = buildOf(find).unavailable.join(", ");
    within(card, "unavailable").textContent = lacking && `Not made for this version: ${lacking}.`;
  };
  const patch = () => {
    const names = boxes().filter((box) => box.checked).map((box) => box.value);
    if (!names.length) {
      answer.tell("bad", "Tick at least one patch.");
      return;
    }
    const words = ["--game", game.name, "--build", builds.value, "--only", names.join(), "-o", OUT];
    answer.ask(words, inputs, (report, links) => {
      answer.tell("good", "Made ", ...links.flatMap((link, i) => (i ? [" and ", link] : [link])), ".");
      answer.details.append(howToPlay(game, report));
    });
  };
  card.dataset.game = game.name;
  within(card, "title").textContent = game.title;
  builds.append(...finds.map((find) => new Option(describeBuild(buildOf(find)), find.build)));
  within(card, "several").hidden = finds.length === 1;
  builds.onchange = showBuild;
  card.onchange = () => answer.tell("");
  within(card, "patch").onclick = patch;
  within(card, "default").onclick = () => {
    boxes().forEach((box) => (box.checked = game.patches.some((each) => each.default && each.name === box.value)));
    patch();
  };
  showBuild();
  return card;
}
