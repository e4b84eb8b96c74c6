// Turns what was chosen or dropped into things for the session: files, and folders with their contents.
/* exported chosenThings, droppedItem, droppedThings */
"use strict";

/**
 * @typedef {File | "folder" | "unreadable"} Item
 * @typedef {{name: string, item: Item, inside: Map<string, Item>}} Thing
 * @typedef {{kind: string, name: string, getFile: () => Promise<File>, values: () => AsyncIterable<Handle>}} Handle
 */

/**
 * Any file beside a table, or below it, may be part of that mod.
 * @type {(file: {name: string}) => boolean}
 */
const isTable = (file) => /\.(patch|build|game)$/i.test(file.name);

/**
 * Whether a search could want this file of a folder.
 * @param {Sought} sought
 * @param {string} path Within the folder.
 * @returns {boolean}
 */
function isSought(sought, path) {
  const parts = path.toLowerCase().split("/");
  const depth = parts.length - 1;
  return (depth <= sought.namesDepth && sought.names.includes(parts[depth])) ||
    (depth <= sought.endingsDepth && sought.endings.some((ending) => parts[depth].endsWith(ending)));
}

/** @type {(name: string, item: Item) => Thing} */
const thingOf = (name, item) => ({ name, item, inside: new Map() });

/**
 * @param {File[]} files Of either chooser.
 * @param {Sought} sought
 * @returns {Thing[]}
 */
function chosenThings(files, sought) {
  if (!files[0].webkitRelativePath) {
    return files.map((file) => thingOf(file.name, file));
  }
  const folder = thingOf(files[0].webkitRelativePath.split("/")[0], "folder");
  const modFolders = files.filter(isTable).map((file) => file.webkitRelativePath.slice(0, -file.name.length));
  for (const file of files) {
    const path = file.webkitRelativePath.slice(folder.name.length + 1);
    if (isSought(sought, path) || modFolders.some((mod) => file.webkitRelativePath.startsWith(mod))) {
      folder.inside.set(path, file);
    }
  }
  return [folder];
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
 * @param {Map<string, Item>} inside
 * @param {Handle} folder
 * @param {string} prefix "" for the top folder, and otherwise its path and a slash.
 * @param {Sought} sought
 * @param {boolean} isInMod
 */
async function addFolder(inside, folder, prefix, sought, isInMod) {
  const handles = [];
  for await (const handle of folder.values()) {
    handles.push(handle);
  }
  const takesAll = isInMod || handles.some(isTable);
  const goesDown = prefix.split("/").length <= sought.namesDepth;
  await Promise.all(handles.map(async (handle) => {
    const path = prefix + handle.name;
    try {
      if (handle.kind === "directory" && goesDown) {
        await addFolder(inside, handle, `${path}/`, sought, takesAll);
      } else if (handle.kind === "file" && (takesAll || isSought(sought, path))) {
        inside.set(path, await handle.getFile());
      }
    } catch (error) {
      inside.set(path, "unreadable");
    }
  }));
}

/**
 * @param {(File | Handle | Promise<Handle>)[]} items
 * @param {Sought} sought
 * @returns {Promise<Thing[]>}
 */
async function droppedThings(items, sought) {
  const things = [];
  for await (const item of items) {
    const thing = thingOf(item.name, item instanceof File ? item : "folder");
    if (!(item instanceof File)) {
      await addFolder(thing.inside, item, "", sought, false);
    }
    things.push(thing);
  }
  return things;
}
