// The site's IndexedDB database: JSON texts by key. docs/contributing/storage.md has the format.

const VERSION = 1;
const VALUES = "values";

/** @typedef {Record<string, string | null>} Texts */

/** @param {string} name @returns {Promise<IDBDatabase>} */
function opened(name) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(VALUES);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/** @param {string} name @param {() => void} changedElsewhere */
export async function openStorage(name, changedElsewhere) {
  let database = await connect();
  const otherWorkers = new BroadcastChannel(name);
  otherWorkers.onmessage = changedElsewhere;

  async function connect() {
    const connection = await opened(name);
    // A later version of the game must not wait for this tab.
    connection.onversionchange = () => connection.close();
    return connection;
  }

  /** @param {IDBTransactionMode} mode */
  async function begin(mode) {
    // By default a browser confirms a write before it has reached the disk.
    const transaction = () => database.transaction(VALUES, mode, { durability: "strict" });
    try {
      return transaction();
    } catch {
      // Safari drops the connection of a tab that was long in the background.
      database = await connect();
      return transaction();
    }
  }

  /**
   * Reads the keys, then calls `work`. Its result is given once the transaction is complete.
   * @param {IDBTransactionMode} mode @param {string[]} keys @param {(found: Texts, store: IDBObjectStore) => unknown} work
   * @returns {Promise<{result?: unknown, failure?: string}>}
   */
  async function transact(mode, keys, work) {
    try {
      const transaction = await begin(mode);
      const store = transaction.objectStore(VALUES);
      return await new Promise((resolve, reject) => {
        const reads = keys.map((key) => store.get(key));
        function whenRead() {
          try {
            const found = Object.fromEntries(keys.map((key, index) => [key, reads[index].result ?? null]));
            const result = work(found, store);
            transaction.oncomplete = () => resolve({ result });
          } catch (error) {
            reject(error);
            transaction.abort();
          }
        }
        transaction.onabort = () => reject(transaction.error);
        if (reads.length) reads[reads.length - 1].onsuccess = whenRead;
        else whenRead();
      });
    } catch (error) {
      if (/** @type {Error | null} */ (error)?.name === "QuotaExceededError") return { failure: "full" };
      database.close();
      return { failure: "broken" };
    }
  }

  return {
    /** @param {string[]} keys */
    load: (keys) => transact("readonly", keys, (found) => found),

    /** Writes only if all that was read is unchanged, which settles races between tabs. @param {Texts} read @param {Texts} written */
    async commit(read, written) {
      const outcome = await transact("readwrite", Object.keys(read), (found, store) => {
        if (Object.keys(read).some((key) => found[key] !== read[key])) return false;
        for (const [key, text] of Object.entries(written))
          text === null ? store.delete(key) : store.put(text, key);
        return true;
      });
      if (outcome.result) otherWorkers.postMessage(null);
      return outcome;
    },
  };
}
