// Reads a folder that is dropped on the page, since Safari unpacks a backup as it downloads it.

/** A backup's own folders, the one that it was unpacked into, and one around that. */
const MAX_DEPTH = 3;
const MAX_FILES = 20_000;

/**
 * The files of a drop. Folders are opened only if they hold a backup.
 * @param {DataTransfer} transfer
 * @param {(fileName: string) => boolean} isIndex Whether it is the file that every backup has.
 * @returns {Promise<File[]>}
 */
export async function droppedFiles(transfer, isIndex) {
  // The browser empties the transfer at the first await.
  const files = [...transfer.files];
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return files;
  const found = await filesWithin(entries);
  if (!found.some((entry) => isIndex(entry.name))) return files;
  const opened = await Promise.allSettled(found.map((entry) => new Promise((done, fail) => entry.file(done, fail))));
  return opened.flatMap((file) => (file.status === "fulfilled" ? [file.value] : []));
}

/** @param {FileSystemEntry[]} entries */
async function filesWithin(entries) {
  const found = [...entries];
  for (const entry of found) {
    const depth = entry.fullPath.split("/").length - 1;
    if (entry.isDirectory && depth <= MAX_DEPTH && found.length < MAX_FILES) {
      found.push(...(await children(/** @type {FileSystemDirectoryEntry} */ (entry))));
    }
  }
  return /** @type {FileSystemFileEntry[]} */ (found.filter((entry) => entry.isFile));
}

/**
 * A reader gives a hundred at a time. What it cannot give, the import names as missing.
 * @param {FileSystemDirectoryEntry} folder
 */
async function children(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const all = [];
  while (all.length < MAX_FILES) {
    const batch = await new Promise((done) => reader.readEntries(done, () => done([])));
    if (batch.length === 0) break;
    all.push(...batch);
  }
  return all;
}
