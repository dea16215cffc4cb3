// The database and the cookies, in IndexedDB. Each save is one transaction that waits for the
// disk, so a browser that is killed keeps either all of a change or none of it.

const BLOCK = 16384;
const CHANGE_COUNTER = 24; // This is where SQLite's header counts the commits.

export class Displaced extends Error {}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Displaced());
  });
}

/** Two sites on one host keep apart, by their addresses. */
function open() {
  const request = indexedDB.open(`fruitbowl-lite ${new URL("..", import.meta.url).pathname}`, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("blocks");
    request.result.createObjectStore("values");
  };
  return resultOf(request);
}

/** Runs `work(blocks, values)` in a transaction. Safari drops idle connections, so none is kept. */
async function transact(mode, work) {
  const connection = await open();
  try {
    const stores = ["blocks", "values"];
    const transaction = connection.transaction(stores, mode, { durability: "strict" });
    const result = work(...stores.map((name) => transaction.objectStore(name)));
    await endOf(transaction);
    return result;
  } finally {
    connection.close();
  }
}

export async function storedDatabase() {
  return new Blob((await transact("readonly", (blocks) => blocks.getAll())).result);
}

export class Storage {
  #owner = crypto.randomUUID();
  saved = new Uint8Array();
  cookies = "";

  /** Reads everything. From then on, no tab that loaded earlier can write. */
  async load() {
    const [blocks, cookies] = await transact("readwrite", (blocks, values) => {
      values.put(this.#owner, "owner");
      return [blocks.getAll(), values.get("cookies")];
    });
    this.saved = new Uint8Array(blocks.result.reduce((size, block) => size + block.length, 0));
    for (const [index, block] of blocks.result.entries()) this.saved.set(block, index * BLOCK);
    this.cookies = cookies.result ?? "";
  }

  async saveCookies(cookies) {
    await this.#write((_, values) => values.put(cookies, "cookies"));
    this.cookies = cookies;
  }

  /** Stores only the blocks that have changed. */
  async saveDatabase(file) {
    await this.#write((blocks) => {
      const count = Math.ceil(file.length / BLOCK);
      for (let index = 0; index < count; index++) {
        const block = blockOf(file, index);
        if (!same(block, blockOf(this.saved, index))) blocks.put(block.slice(), index);
      }
      blocks.delete(IDBKeyRange.lowerBound(count));
    });
    this.saved = file;
  }

  /** What was last saved, marked as newer than `unsaved`, so that SQLite forgets what it cached. */
  insteadOf(unsaved) {
    if (this.saved.length) {
      this.saved = this.saved.slice();
      new DataView(this.saved.buffer).setUint32(CHANGE_COUNTER, commitsIn(unsaved) + 1);
    }
    return this.saved;
  }

  close() {
    this.#owner = null;
  }

  #write(change) {
    return transact("readwrite", (blocks, values) => {
      const owner = values.get("owner");
      owner.onsuccess = () => {
        if (owner.result === this.#owner) change(blocks, values);
        else values.transaction.abort();
      };
    });
  }
}

export function commitsIn(header) {
  if (header.length <= CHANGE_COUNTER) return 0;
  return new DataView(header.buffer, header.byteOffset).getUint32(CHANGE_COUNTER);
}

function blockOf(file, index) {
  return file.subarray(index * BLOCK, (index + 1) * BLOCK);
}

function same(one, other) {
  if (one.length !== other.length) return false;
  const [these, those] = [one, other].map(
    (it) => new Int32Array(it.buffer, it.byteOffset, it.length / 4),
  );
  for (let at = 0; at < these.length; at++) if (these[at] !== those[at]) return false;
  return true;
}
