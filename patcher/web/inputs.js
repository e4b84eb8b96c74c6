// Turns what was chosen or dropped into the files of a command line.
/* exported chosenInputs, droppedInputs, droppedItem */
"use strict";

/**
 * @typedef {{operands: string[], files: Files}} Inputs
 * @typedef {(name: string) => boolean} Wanted Which files in a folder are worth opening.
 * @typedef {{kind: string, name: string, getFile: () => Promise<File>, values: () => AsyncIterable<Handle>}} Handle
 */

/** As deep as the engine searches. */
const FOLDER_DEPTH = 4;

/**
 * Any file beside a patch table, or below it, may be part of that mod.
 * @type {(file: {name: string}) => boolean}
 */
const isTable = (file) => /\.patch$/i.test(file.name);

/**
 * Adds a file or folder, under a name that no other has.
 * @param {Inputs} inputs
 * @param {string} name
 * @param {Blob | null} file
 * @returns {string}
 */
function addOperand(inputs, name, file) {
  const path = inputs.files.has(name) ? `(${inputs.operands.length + 1})/${name}` : name;
  inputs.operands.push(path);
  inputs.files.set(path, file);
  return path;
}

/**
 * @param {File[]} files Of either chooser.
 * @param {Wanted} isWanted
 * @returns {Inputs}
 */
function chosenInputs(files, isWanted) {
  /** @type {Inputs} */
  const inputs = { operands: [], files: new Map() };
  const modFolders = files.filter(isTable).map((file) => file.webkitRelativePath.slice(0, -file.name.length));
  for (const file of files) {
    const folder = file.webkitRelativePath && file.webkitRelativePath.split("/")[0];
    if (!folder || !inputs.files.has(folder)) {
      addOperand(inputs, folder || file.name, folder ? null : file);
    }
    if (folder && (isWanted(file.name) || modFolders.some((mod) => file.webkitRelativePath.startsWith(mod)))) {
      inputs.files.set(file.webkitRelativePath, file);
    }
  }
  return inputs;
}

/**
 * @param {any} entry A FileSystemEntry.
 * @returns {Handle}
 */
function handleOf(entry) {
  return {
    kind: entry.isDirectory ? "directory" : "file",
    name: entry.name,
    getFile: () => new Promise((resolve, reject) => entry.file(resolve, reject)),
    async *values() {
      const reader = entry.createReader();
      /** @type {() => Promise<FileSystemEntry[]>} */
      const readMore = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      for (let entries = await readMore(); entries.length; entries = await readMore()) {
        yield* entries.map(handleOf);
      }
    },
  };
}

/**
 * Chrome cannot list an entry for a page that was opened from disk, and only Chrome has handles.
 * @param {any} item A DataTransferItem.
 * @returns {File | Handle | Promise<Handle>}
 */
function droppedItem(item) {
  const entry = item.webkitGetAsEntry();
  if (!entry || !entry.isDirectory) {
    return item.getAsFile();
  }
  return item.getAsFileSystemHandle ? item.getAsFileSystemHandle() : handleOf(entry);
}

/**
 * A subfolder that cannot be read is passed over, as a drive always has some.
 * @param {Files} files
 * @param {Handle} folder
 * @param {string} path
 * @param {Wanted} isWanted
 * @param {number} depth
 */
async function addFolder(files, folder, path, isWanted, depth) {
  const items = [];
  for await (const item of folder.values()) {
    items.push(item);
  }
  const isWantedHere = items.some(isTable) ? () => true : isWanted;
  for (const item of items) {
    if (item.kind === "directory" && depth < FOLDER_DEPTH) {
      await addFolder(files, item, `${path}/${item.name}`, isWantedHere, depth + 1).catch(() => {});
    } else if (item.kind === "file" && isWantedHere(item.name)) {
      files.set(`${path}/${item.name}`, await item.getFile());
    }
  }
}

/**
 * @param {(File | Handle | Promise<Handle>)[]} items
 * @param {Wanted} isWanted
 * @returns {Promise<Inputs>}
 */
async function droppedInputs(items, isWanted) {
  /** @type {Inputs} */
  const inputs = { operands: [], files: new Map() };
  for await (const item of items) {
    if (item instanceof File) {
      addOperand(inputs, item.name, item);
    } else {
      await addFolder(inputs.files, item, addOperand(inputs, item.name, null), isWanted, 0);
    }
  }
  return inputs;
}
