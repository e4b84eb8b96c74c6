// Runs the session, compiled to WebAssembly, and keeps the files that have been given to it.
//
// It is a worker because only there can a file be read in ranges while the engine waits.
/* global FileReaderSync */
"use strict";

/**
 * @typedef {File | "folder" | "unreadable"} Item
 * @typedef {{name: string, item: Item, inside: Map<string, Item>}} Thing A file, or a folder and its contents.
 */

const NO_FILE = -1;
const SIZE_OF = { folder: -2, unreadable: -3 };
const PROGRESS_PAUSE = 100; // In milliseconds.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @type {any} */
let engine;
/** @type {Map<string, Thing>} By the path that the session knows it by. */
const things = new Map();
/** @type {Map<string, Item>} */
let items = new Map();
/** @type {Map<string, string[]>} The names in each folder. The top one is ".". */
let folders = new Map();
/** @type {Map<string, Uint8Array>} */
let written = new Map();
let printed = "";
let lastProgress = 0;

/** @type {(address: number, size?: number) => Uint8Array} */
const view = (address, size) => new Uint8Array(engine.memory.buffer, address >>> 0, size);
/** @type {(address: number, size?: number) => string} */
const text = (address, size = view(address).indexOf(0)) => decoder.decode(view(address, size));
/** @type {(address: number) => string} */
const pathAt = (address) => text(address).replace(/\/$/, "") || ".";

/** @type {(path: string) => number} */
function sizeOf(path) {
  const item = folders.has(path) ? "folder" : items.get(path);
  if (!item) {
    return NO_FILE;
  }
  return typeof item === "string" ? SIZE_OF[item] : item.size;
}

/** What the module imports. os.c and requests.c describe each. */
const page = {
  /** @type {(isError: number, address: number, size: number) => void} */
  print(isError, address, size) {
    printed += text(address, size);
  },
  /** @type {(path: number) => number} */
  size: (path) => sizeOf(pathAt(path)),
  /** @type {(path: number, offset: number, out: number, size: number) => boolean} */
  read(path, offset, out, size) {
    try {
      const part = /** @type {Blob} */ (items.get(pathAt(path))).slice(offset, offset + size);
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
    written.set(text(path).replace(/.*\//, ""), view(address, size).slice());
  },
  /** @type {(input: number, member: number) => void} */
  progress(input, member) {
    if (Date.now() - lastProgress > PROGRESS_PAUSE) {
      lastProgress = Date.now();
      postMessage({ progress: `${text(input)}/${text(member)}` });
    }
  },
};

/** Works out `items` and `folders` from `things`. */
function listThings() {
  items = new Map();
  things.forEach((thing, path) => {
    items.set(path, thing.item);
    thing.inside.forEach((item, inner) => items.set(`${path}/${inner}`, item));
  });
  /** @type {Map<string, Set<string>>} */
  const names = new Map();
  for (const path of items.keys()) {
    const parts = path.split("/");
    parts.forEach((name, depth) => {
      const folder = parts.slice(0, depth).join("/") || ".";
      names.set(folder, (names.get(folder) || new Set()).add(name));
    });
  }
  folders = new Map([...names].map(([folder, set]) => [folder, [...set]]));
}

/** @type {(a: Item, b: Item) => boolean} */
const isSameFile = (a, b) => a instanceof File && b instanceof File && a.size === b.size &&
  a.lastModified === b.lastModified;

/**
 * A browser does not say where a file is, so two of one name are told apart by a number.
 * @param {Thing} thing
 * @param {string[]} others The paths of those that came with it.
 * @returns {string} Its path.
 */
function keep(thing, others) {
  let path = thing.name;
  for (let number = 2; things.has(path); number++) {
    if (!others.includes(path) && isSameFile(/** @type {Thing} */ (things.get(path)).item, thing.item)) {
      break;
    }
    path = `(${number})/${thing.name}`;
  }
  things.set(path, thing);
  return path;
}

/**
 * Calls the module. A string is passed by its address, and a list of them as an array and its length.
 * @param {string} action
 * @param {(number | string | string[])[]} values
 */
function call(action, values) {
  /** @type {number[]} */
  const blocks = [];
  /** @type {(bytes: Uint8Array) => number} */
  const store = (bytes) => {
    const address = engine.allocate(bytes.length);
    view(address).set(bytes);
    blocks.push(address);
    return address;
  };
  /** @type {(strings: string[]) => number[]} */
  const storeStrings = (strings) => {
    let next = store(new TextEncoder().encode(strings.join("\0") + "\0"));
    return strings.map(() => {
      const address = next;
      next += view(address).indexOf(0) + 1;
      return address;
    });
  };
  engine[action](...values.flatMap((value) => {
    if (Array.isArray(value)) {
      return [store(new Uint8Array(new Uint32Array(storeStrings(value)).buffer)), value.length];
    }
    return typeof value === "string" ? storeStrings([value]) : [value];
  }));
  blocks.forEach((address) => engine.release(address));
}

/** @param {{action: string, values: any[]}} request */
async function serve({ action, values }) {
  printed = "";
  written = new Map();
  if (action === "open") {
    engine = (await WebAssembly.instantiate(/** @type {Uint8Array} */ (values.pop()), { page })).instance.exports;
  } else if (action === "add") {
    /** @type {string[]} */
    const paths = [];
    values.forEach((thing) => paths.push(keep(thing, paths)));
    listThings();
    values = [paths];
  }
  call(action, values);
  engine.describe();
  const state = JSON.parse(printed);
  if (state.given && state.given.length < things.size) {
    const kept = new Set(state.given.map((/** @type {{path: string}} */ given) => given.path));
    [...things.keys()].filter((path) => !kept.has(path)).forEach((path) => things.delete(path));
    listThings();
  }
  return { state, written };
}

// The page waits for the answer to "open" before it asks for more, and all else is done at once.
onmessage = (event) => {
  serve(event.data).then((reply) => postMessage(reply), () => postMessage(null));
};
