// The last input, kept in IndexedDB because it may be far larger than `localStorage` allows.

/** Version 1 of the stored format. `earlier` is the person's last own text, if something
 * replaced it whole. A later version takes another key, so no release overwrites a newer one.
 * @typedef {{ text: string, own: boolean, caseIndex: number, puzzle?: string, earlier?: string }} Saved */
const KEY = "input.v1";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function store(mode) {
  if (!database) {
    const request = indexedDB.open("gridlapse");
    request.onupgradeneeded = () => request.result.createObjectStore("saved");
    database = result(request);
  }
  return (await database).transaction("saved", mode).objectStore("saved");
}

/** @returns {Promise<Saved | undefined>} */
export const restore = () =>
  store("readonly")
    .then((saved) => result(saved.get(KEY)))
    .catch(() => undefined);

/** @param {Saved} record */
export async function save(record) {
  const saved = await store("readwrite");
  saved.put(record, KEY);
  saved.transaction.commit();
  await new Promise((resolve, reject) => {
    saved.transaction.oncomplete = resolve;
    saved.transaction.onabort = reject;
  });
}
