// Hands command lines to worker.js.
/* exported embedded, mods, runPatcher */
"use strict";

/**
 * @typedef {Map<string, Blob | null>} Files By path. Null is a folder.
 * @typedef {object} Outcome
 * @property {any} report What the command printed with --json.
 * @property {Map<string, Uint8Array>} written The files that it wrote, by name.
 */

/** @type {(id: string) => string} */
const textOf = (id) => /** @type {HTMLElement} */ (document.getElementById(id)).textContent || "";

/** @type {(id: string) => Uint8Array} */
const embedded = (id) => Uint8Array.from(atob(textOf(id)), (c) => c.charCodeAt(0));

/** @type {{wasm: Uint8Array, script: string} | undefined} */
let parts;

/**
 * The mods that have been dropped.
 * @type {Inputs}
 */
const mods = { operands: [], files: new Map() };

/**
 * Runs `patcher --json WORDS`, with the mods.
 * @param {string[]} words
 * @param {Files} files
 * @returns {Promise<Outcome>}
 */
function runPatcher(words, files) {
  return new Promise((resolve, reject) => {
    parts = parts || { wasm: embedded("engine"), script: URL.createObjectURL(new Blob([textOf("worker")])) };
    const worker = new Worker(parts.script);
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      worker.terminate();
      (data ? resolve : reject)(data);
    };
    const options = ["--json", ...mods.operands.flatMap((mod) => ["--patches", mod])];
    const all = new Map([...files, ...mods.files]);
    worker.postMessage({ wasm: parts.wasm, words: ["patcher", ...options, ...words], files: all });
  });
}
