// Sends requests to the session in worker.js, which answers each in turn with its whole state.
/* exported embedded, openSession, request */
"use strict";

/**
 * @typedef {{name: string, title: string, summary: string, group: string}} Patch
 * @typedef {{name: string, title: string, versions: string[], version: number, plainDefault: string,
 *   warnings: string[], patches: Patch[], ticked: string[]}} Game
 * @typedef {{isBad: boolean, outputs: {name: string, after: string}[], notes: string[],
 *   guides: {game: string, controls: string[][]}[]}} Answer
 * @typedef {{names: string[], namesDepth: number, endings: string[], endingsDepth: number}} Sought
 * @typedef {{failure?: string, sought: Sought,
 *   catalog: {name: string, title: string, summary: string, builds: string[]}[],
 *   given: {name: string, holds: string}[], problems: string[], notes: string[], games: Game[],
 *   patchLabel: string, canVerify: boolean, canRevert: boolean, answer: Answer}} State
 * @typedef {{state: State, written: Map<string, Uint8Array>}} Reply
 */

/** @type {(id: string) => string} */
const textOf = (id) => /** @type {HTMLElement} */ (document.getElementById(id)).textContent || "";

/** @type {(id: string) => Uint8Array} */
const embedded = (id) => Uint8Array.from(atob(textOf(id)), (c) => c.charCodeAt(0));

/** @type {Worker} */
let worker;
/** @type {{resolve: (reply: Reply) => void, reject: () => void}[]} */
const waiting = [];

/**
 * @param {string} action One of the exports of requests.c.
 * @param {any[]} values
 * @returns {Promise<Reply>}
 */
function request(action, ...values) {
  return new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    worker.postMessage({ action, values });
  });
}

/**
 * @param {(path: string) => void} showProgress
 * @returns {Promise<Reply>}
 */
async function openSession(showProgress) {
  worker = new Worker(URL.createObjectURL(new Blob([textOf("worker")])));
  worker.onerror = () => waiting.splice(0).forEach((each) => each.reject());
  worker.onmessage = ({ data }) => {
    if (data && data.progress) {
      showProgress(data.progress);
      return;
    }
    const [first] = waiting.splice(0, 1);
    (data ? first.resolve : first.reject)(data);
  };
  return request("open", embedded("engine"));
}
