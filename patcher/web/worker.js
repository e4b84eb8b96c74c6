// Runs the command line, compiled to WebAssembly, on the files of one request.
//
// It is a worker because only there can a file be read in ranges while the engine waits.
/* global FileReaderSync */
"use strict";

const NO_FILE = -1;
const A_FOLDER = -2;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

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
 * The names in each folder that the paths imply. The top one is ".".
 * @param {Iterable<string>} paths
 * @returns {Map<string, string[]>}
 */
function listFolders(paths) {
  const folders = new Map();
  for (const path of paths) {
    const parts = path.split("/");
    parts.forEach((name, depth) => {
      const folder = parts.slice(0, depth).join("/") || ".";
      folders.set(folder, (folders.get(folder) || new Set()).add(name));
    });
  }
  return new Map([...folders].map(([folder, names]) => [folder, [...names]]));
}

/**
 * @param {{wasm: Uint8Array, words: string[], files: Map<string, Blob | null>}} request
 * @returns {Promise<{report: any, written: Map<string, Uint8Array>}>}
 */
async function serve({ wasm, words, files }) {
  const folders = listFolders(files.keys());
  const written = new Map();
  let printed = "";
  /** @type {(address: number, size?: number) => Uint8Array} */
  const view = (address, size) => new Uint8Array(engine.memory.buffer, address >>> 0, size);
  /** @type {(address: number, size?: number) => string} */
  const text = (address, size = view(address).indexOf(0)) => decoder.decode(view(address, size));
  /** @type {(address: number) => string} */
  const pathAt = (address) => text(address).replace(/\/$/, "") || ".";
  /** @type {(path: string) => number} */
  const sizeOf = (path) => {
    const file = files.get(path);
    return file ? file.size : file === null || folders.has(path) ? A_FOLDER : NO_FILE;
  };
  const page = {
    /** @type {(isError: number, address: number, size: number) => void} */
    print(isError, address, size) {
      printed += isError ? "" : text(address, size);
    },
    /** @type {(path: number) => number} */
    size: (path) => sizeOf(pathAt(path)),
    /** @type {(path: number, offset: number, out: number, size: number) => boolean} */
    read(path, offset, out, size) {
      try {
        const part = /** @type {Blob} */ (files.get(pathAt(path))).slice(offset, offset + size);
        const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
        view(out).set(bytes);
        return bytes.length === size;
      } catch (error) {
        return false;
      }
    },
    /** @type {(folder: number, index: number, out: number, room: number) => number} */
    item(folder, index, out, room) {
      const name = (folders.get(pathAt(folder)) || [])[index];
      if (name === undefined) {
        return NO_FILE;
      }
      new TextEncoder().encodeInto(name, view(out, room).fill(0).subarray(0, -1));
      return sizeOf(pathAt(folder) === "." ? name : `${pathAt(folder)}/${name}`);
    },
    /** @type {(path: number, address: number, size: number) => void} */
    write(path, address, size) {
      written.set(text(path).split("/").pop(), view(address, size).slice());
    },
  };
  /** @type {any} */
  const engine = (await WebAssembly.instantiate(wasm, { page })).instance.exports;
  engine.run(words.length, storeArguments(engine, words));
  return { report: JSON.parse(printed), written };
}

onmessage = (event) => {
  serve(event.data).then((outcome) => postMessage(outcome), () => postMessage(null));
};
