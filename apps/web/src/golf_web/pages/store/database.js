// @ts-check
// The browser's IndexedDB, which holds the journal and the logs.

// Versions 1 and 2 kept everything in localStorage.
const VERSION = 3;

/** @typedef {Record<"facts" | "logs" | "damaged", IDBObjectStore>} Stores */

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/**
 * Resolves with the result of the request that `work` gives, once all of its work is stored.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => IDBRequest<Result>} work
 * @param {IDBTransactionOptions} [options]
 * @returns {Promise<Result>}
 */
export async function transact(mode, work, options) {
  const names = ["facts", "logs", "damaged"];
  const transaction = (await (opened ??= open())).transaction(names, mode, options);
  const [facts, logs, damaged] = names.map((name) => transaction.objectStore(name));
  const request = work({ facts, logs, damaged });
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("golf", VERSION);
    request.onupgradeneeded = () => {
      const database = request.result;
      database.createObjectStore("facts", { keyPath: "place", autoIncrement: true });
      database.createObjectStore("logs", { keyPath: "id" }).createIndex("open", "open");
      database.createObjectStore("damaged", { autoIncrement: true });
    };
    request.onsuccess = () => {
      const database = request.result;
      // A phone may close it behind a sleeping page, and a later release needs it closed.
      database.onclose = database.onversionchange = () => [database.close(), (opened = null)];
      resolve(database);
    };
    request.onerror = () => [reject(request.error), (opened = null)];
  });
}
