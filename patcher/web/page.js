// Turns what the player does into requests to the session.
/* global chosenThings, draw, droppedItem, droppedThings, element, embedded, openSession, part, request, tell */
"use strict";

/** @type {Sought} */
let sought;
/** Only the reply to the latest request is drawn, so what is on show is always what was downloaded. */
let latest = { action: "" };

/** @type {(isLocked: boolean) => void} */
function lockWhileSearching(isLocked) {
  /** @type {HTMLFieldSetElement} */ (part("work")).disabled = isLocked;
}

/**
 * @param {string} action
 * @param {any[]} values
 */
async function ask(action, ...values) {
  const mine = { action };
  latest = mine;
  document.body.dataset.busy = "yes";
  const reply = await request(action, ...values).catch(() => null);
  if (latest !== mine) {
    return;
  }
  latest = { action: "" };
  lockWhileSearching(false);
  if (!reply || reply.state.failure) {
    tell("bad", element("p", "The page has run out of memory. Load it again, and add only the game."));
  } else {
    sought = reply.state.sought;
    draw(reply);
  }
  delete document.body.dataset.busy;
}

/** @param {() => Thing[] | Promise<Thing[]>} collect */
async function give(collect) {
  document.body.dataset.busy = "yes";
  lockWhileSearching(true);
  part("intro").hidden = true;
  tell("busy", element("p", "Looking…"));
  try {
    await ask("add", ...await collect());
  } catch (error) {
    lockWhileSearching(false);
    tell("bad", element("p", "The browser could not read that. If you dropped a folder, try the " +
      "Choose a folder button instead."));
    delete document.body.dataset.busy;
  }
}

/** On a small screen the buttons would be out of sight. This follows only a drop or a file dialog, never a click. */
function showNextStep() {
  part("actions").scrollIntoView({ block: "nearest" });
}

/** @param {Reply} reply */
function introduce({ state }) {
  sought = state.sought;
  // This is the newest method that the page uses, so a browser that is too old fails here.
  part("builds").replaceChildren();
  for (const game of state.catalog) {
    document.querySelectorAll(`figure[data-game="${game.name}"] span`)
      .forEach((caption) => (caption.textContent = `${game.summary}.`));
    part("builds").append(element("h3", game.title), element("ul", ...game.builds.map((each) => element("li", each))));
  }
  document.body.className = "ready";
}

/** @type {(target: Element, kind: string) => number} The position of the `kind` that has `target` in it. */
function positionOf(target, kind) {
  const row = /** @type {Element} */ (target.closest(kind));
  return [.../** @type {Element} */ (row.parentElement).children].indexOf(row);
}

for (const action of ["patch", "patchDefault", "verify", "revert"]) {
  part(action).addEventListener("click", (event) => {
    // A double click asks only once.
    if (event.detail < 2 && latest.action !== action) {
      tell("busy", element("p", "Working…"));
      ask(action);
    }
  });
}
part("given").addEventListener("click", (event) => {
  // The second half of a double click would land on the next row's button.
  if (event.target instanceof HTMLButtonElement && event.detail < 2) {
    lockWhileSearching(true);
    ask("remove", positionOf(event.target, "li"));
  }
});
part("cards").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) {
    ask("tickAll", positionOf(target, "section"));
  }
});
part("cards").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) {
    ask("chooseVersion", positionOf(target, "section"), target.selectedIndex);
  } else if (target instanceof HTMLInputElement) {
    ask("tick", positionOf(target, "section"), target.value, Number(target.checked));
  }
});

for (const chooser of part("drop").querySelectorAll("input")) {
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files || [])];
    chooser.value = ""; // So that choosing the same file again counts as a change.
    if (files.length) {
      give(() => chosenThings(files, sought)).then(showNextStep);
    }
  });
}
for (const button of part("pictures").querySelectorAll("button")) {
  button.addEventListener("click", () => {
    give(() => chosenThings([new File([embedded(button.value)], button.value, { lastModified: 0 })], sought));
  });
}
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
  if (items.length && sought) {
    give(() => droppedThings(items, sought)).then(showNextStep);
  }
});
openSession((path) => tell("busy", element("p", `Looking in ${path}`)))
  .then(introduce).catch(() => (document.body.className = "failed"));
