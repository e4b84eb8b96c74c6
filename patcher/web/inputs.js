// Turns what was chosen or dropped into the files of a command line.
/* exported chosenInputs, droppedInputs */
"use strict";

/**
 * @typedef {{operands: string[], files: Files}} Inputs
 * @typedef {(name: string) => boolean} Wanted Which files in a folder are worth opening.
 */

/** As deep as the engine searches. */
const FOLDER_DEPTH = 4;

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
  for (const file of files) {
    const folder = file.webkitRelativePath && file.webkitRelativePath.split("/")[0];
    if (!folder || !inputs.files.has(folder)) {
      addOperand(inputs, folder || file.name, folder ? null : file);
    }
    if (folder && isWanted(file.name)) {
      inputs.files.set(file.webkitRelativePath, file);
    }
  }
  return inputs;
}

/** @type {(entry: FileSystemEntry) => Promise<File>} */
const fileOf = (entry) => new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));

/**
 * What cannot be read in a folder is passed over, as a drive always has some.
 * @param {Files} files
 * @param {FileSystemEntry} folder
 * @param {string} path
 * @param {Wanted} isWanted
 * @param {number} depth
 */
async function addFolder(files, folder, path, isWanted, depth) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readMore = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let entries = await readMore(); entries.length; entries = await readMore()) {
    for (const entry of entries) {
      if (entry.isDirectory && depth < FOLDER_DEPTH) {
        await addFolder(files, entry, `${path}/${entry.name}`, isWanted, depth + 1);
      } else if (entry.isFile && isWanted(entry.name)) {
        files.set(`${path}/${entry.name}`, await fileOf(entry));
      }
    }
  }
}

/**
 * @param {(FileSystemEntry | File)[]} items
 * @param {Wanted} isWanted
 * @returns {Promise<Inputs>}
 */
async function droppedInputs(items, isWanted) {
  /** @type {Inputs} */
  const inputs = { operands: [], files: new Map() };
  for (const item of items) {
    if (item instanceof File) {
      addOperand(inputs, item.name, item);
    } else {
      await addFolder(inputs.files, item, addOperand(inputs, item.name, null), isWanted, 0);
    }
  }
  return inputs;
}
