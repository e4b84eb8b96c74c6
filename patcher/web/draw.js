// Draws the session's state. Text from a file reaches the page only as text.
/* exported draw, element, part, tell */
"use strict";

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(card: Element, name: string) => HTMLElement} */
const within = (card, name) => /** @type {HTMLElement} */ (card.querySelector(`.${name}`));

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

/** @type {(sentences: string[]) => HTMLElement[]} */
const paragraphs = (sentences) => sentences.map((sentence) => element("p", sentence));

/**
 * Fills an element, unless it shows this already. It then keeps its focus and any click that is under way.
 * @param {HTMLElement} parent
 * @param {any} shown
 * @param {() => Node[]} make
 */
function fill(parent, shown, make) {
  const key = JSON.stringify(shown);
  const filled = /** @type {HTMLElement & {shownKey?: string}} */ (parent);
  if (filled.shownKey !== key) {
    filled.shownKey = key;
    parent.replaceChildren(...make());
  }
}

/** A page that gets shorter than the part on screen would scroll, and move things under the pointer. */
function keepScrollPosition() {
  document.body.style.minHeight = `${scrollY + innerHeight}px`;
}

/**
 * Replaces the answer, which is below everything that can be pressed.
 * @param {"" | "busy" | "good" | "bad"} tone
 * @param {(string | Node)[]} children
 */
function tell(tone, ...children) {
  keepScrollPosition();
  part("answer").querySelectorAll("a").forEach((link) => URL.revokeObjectURL(link.href));
  part("answer").dataset.tone = tone;
  part("answer").replaceChildren(...children);
}

/** @type {(guide: Answer["guides"][0]) => HTMLElement} */
const keyTable = (guide) => element("table", element("caption", `How to play ${guide.game}`),
  ...guide.controls.map(([press, effect]) => element("tr", element("th", press), element("td", effect))));

/**
 * Shows the answer, and starts its one download.
 * @param {Answer} answer
 * @param {Map<string, Uint8Array>} written
 */
function drawAnswer(answer, written) {
  /** @type {(name: string) => HTMLAnchorElement} */
  const linkTo = (name) => Object.assign(element("a", name), {
    download: name,
    href: URL.createObjectURL(new Blob([written.get(name) || ""], { type: "application/octet-stream" })),
  });
  const outputs = written.size ? answer.outputs : [];
  const zip = [...written.keys()].find((name) => !outputs.some((output) => output.name === name));
  let made = outputs.map((output) => element("p", "Made ", linkTo(output.name), output.after));
  if (zip && outputs.length) {
    made = [element("p", "Made ", linkTo(zip), ". Unpack it before you play. It holds:"),
      ...outputs.map((output) => element("p", "\u2003", linkTo(output.name), output.after))];
  }
  const guides = element("div", ...answer.guides.map(keyTable));
  guides.className = "guides";
  if (!made.length && !answer.notes.length) {
    tell("");
    return;
  }
  tell(answer.isBad ? "bad" : "good", ...made, ...paragraphs(answer.notes), guides);
  const download = part("answer").querySelector("a");
  if (download) {
    download.click();
  }
}

/** @type {(patches: Patch[]) => HTMLElement[]} */
function patchGroups(patches) {
  /** @type {(patch: Patch) => HTMLElement} */
  const checkBox = (patch) => element("label",
    Object.assign(element("input"), { type: "checkbox", value: patch.name }),
    element("b", patch.title), element("span", patch.summary));
  return [...new Set(patches.map((patch) => patch.group))].map((group) => element("fieldset",
    element("legend", group), ...patches.filter((patch) => patch.group === group).map(checkBox)));
}

/**
 * @param {HTMLElement} card
 * @param {Game} game
 */
function drawGame(card, game) {
  const versions = /** @type {HTMLSelectElement} */ (within(card, "versions"));
  within(card, "title").textContent = game.title;
  within(card, "what").textContent = game.versions[game.version];
  within(card, "what").hidden = game.versions.length > 1;
  within(card, "several").hidden = game.versions.length === 1;
  fill(versions, game.versions, () => game.versions.map((version) => new Option(version)));
  versions.selectedIndex = game.version;
  fill(within(card, "warnings"), game.warnings, () => paragraphs(game.warnings));
  within(card, "plain").textContent = game.plainDefault;
  within(card, "count").textContent = `${game.ticked.length} of ${game.patches.length}`;
  fill(within(card, "patches"), game.patches, () => patchGroups(game.patches));
  card.querySelectorAll("input").forEach((box) => (box.checked = game.ticked.includes(box.value)));
}

/** @param {Game[]} games */
function drawGames(games) {
  const { content } = /** @type {HTMLTemplateElement} */ (part("game"));
  const before = /** @type {HTMLElement[]} */ ([...part("cards").children]);
  fill(part("cards"), games.map((game) => game.name), () => games.map((game) => {
    const card = before.find((each) => each.dataset.game === game.name) ||
      /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
    card.dataset.game = game.name;
    return card;
  }));
  games.forEach((game, i) => drawGame(/** @type {HTMLElement} */ (part("cards").children[i]), game));
}

/** @param {Reply} reply */
function draw({ state, written }) {
  keepScrollPosition();
  fill(part("given"), state.given, () => state.given.map((given) => {
    const remove = Object.assign(element("button", "Remove"), { type: "button" });
    remove.setAttribute("aria-label", `Remove ${given.name}`);
    return element("li", element("b", given.name), element("span", given.holds), remove);
  }));
  fill(part("problems"), state.problems, () => paragraphs(state.problems));
  fill(part("notes"), state.notes, () => paragraphs(state.notes));
  drawGames(state.games);
  part("patch").textContent = state.patchLabel;
  part("patch").hidden = part("patchDefault").hidden = !state.games.length;
  part("verify").hidden = !state.canVerify;
  part("revert").hidden = !state.canRevert;
  part("intro").hidden = state.games.length > 0;
  drawAnswer(state.answer, written);
}
