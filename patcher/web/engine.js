// Runs the command line, compiled to WebAssembly, on one file in memory.
/* exported Input, runPatcher */
"use strict";

/** A file that the user chose. Its bytes are read only once the engine has agreed to its size. */
class Input {
  /** @param {File} file */
  constructor(file) {
    this.file = file;
    /** @type {Uint8Array | null} */
    this.bytes = null;
  }

  /** @returns {Promise<void>} */
  async load() {
    this.bytes = new Uint8Array(await this.file.arrayBuffer());
  }
}

/**
 * @typedef {object} Outcome
 * @property {any} report What the command printed with --json.
 * @property {Uint8Array | null} written The file that it wrote.
 */

/** Thrown through the engine when it asks for bytes that have not been read yet. */
const UNREAD = new Error("the file has not been read");

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @returns {Promise<WebAssembly.Module>} */
function engineModule() {
  if (!compiled) {
    const text = /** @type {HTMLElement} */ (document.getElementById("engine")).textContent || "";
    compiled = WebAssembly.compile(Uint8Array.from(atob(text), (c) => c.charCodeAt(0)));
  }
  return compiled;
}

/**
 * Copies the words into the module's memory, and returns their argv.
 * @param {any} engine
 * @param {string[]} words
 * @returns {number}
 */
function storeArguments(engine, words) {
  const addresses = words.map((word) => {
    const bytes = new TextEncoder().encode(word + "\0");
    const address = engine.allocate(bytes.length);
    new Uint8Array(engine.memory.buffer).set(bytes, address);
    return address;
  });
  const argv = engine.allocate(4 * words.length);
  new Uint32Array(engine.memory.buffer, argv).set(addresses);
  return argv;
}

/**
 * @param {string[]} words
 * @param {Input | null} input
 * @returns {Promise<Outcome>}
 */
async function runOnce(words, input) {
  let printed = "";
  /** @type {Uint8Array | null} */
  let written = null;
  /** @type {(address: number, size?: number) => Uint8Array} */
  const view = (address, size) => new Uint8Array(engine.memory.buffer, address, size);
  /** @type {(address: number, size: number) => string} */
  const text = (address, size) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(view(address, size));
  const page = {
    /** @type {(isError: number, address: number, size: number) => void} */
    print(isError, address, size) {
      printed += isError ? "" : text(address, size);
    },
    /** @type {(path: number) => number} */
    size: (path) => (input && text(path, view(path).indexOf(0)) === input.file.name ? input.file.size : -1),
    /** @type {(address: number) => void} */
    read(address) {
      if (!input || !input.bytes) {
        throw UNREAD;
      }
      view(address).set(input.bytes);
    },
    /** @type {(address: number, size: number) => void} */
    write(address, size) {
      written = view(address, size).slice();
    },
  };
  /** @type {any} */
  const engine = (await WebAssembly.instantiate(await engineModule(), { page })).exports;
  engine.run(words.length, storeArguments(engine, words));
  return { report: JSON.parse(printed), written };
}

/**
 * Runs `patcher --json WORDS -- FILE`.
 * @param {string[]} words
 * @param {Input | null} input
 * @returns {Promise<Outcome>}
 */
async function runPatcher(words, input) {
  const line = ["patcher", "--json", ...words, ...(input ? ["--", input.file.name] : [])];
  try {
    return await runOnce(line, input);
  } catch (error) {
    if (error !== UNREAD || !input) {
      throw error;
    }
    await input.load();
    return runOnce(line, input);
  }
}
