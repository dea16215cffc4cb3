// Runs Python, apart from the pages. lite/browser.py says what `browser` does for it.

import { loadPyodide } from "./pyodide/pyodide.mjs";
import { commitsIn, Displaced, Storage } from "./storage.js";

const DATABASE = "/home/pyodide/tables.db";
const storage = new Storage();
let pyodide;
let host;

async function download(name) {
  const answer = await fetch(new URL(name, import.meta.url));
  if (!answer.ok) throw new Error(`${name}: ${answer.status}`);
  return new Uint8Array(await answer.arrayBuffer());
}

/** An archive is a line of JSON with each file's path and size, and then those files. */
function unpack(archive) {
  let at = archive.indexOf(10) + 1;
  const made = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) pyodide.FS.mkdirTree(folder);
    made.add(folder);
    pyodide.FS.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

async function succeeds(saving) {
  try {
    await saving;
    return true;
  } catch (error) {
    postMessage({ say: error instanceof Displaced ? "elsewhere" : "full" });
    return false;
  }
}

function hasChanged() {
  const header = new Uint8Array(100);
  const file = pyodide.FS.open(DATABASE, "r");
  pyodide.FS.read(file, header, 0, header.length);
  pyodide.FS.close(file);
  return commitsIn(header) !== commitsIn(storage.saved);
}

const browser = {
  database: DATABASE,
  get cookies() {
    return storage.cookies;
  },
  async save() {
    if (!hasChanged()) return true;
    const file = pyodide.FS.readFile(DATABASE);
    if (await succeeds(storage.saveDatabase(file))) return true;
    pyodide.FS.writeFile(DATABASE, storage.insteadOf(file));
    return false;
  },
  save_cookies: (cookies) => succeeds(storage.saveCookies(cookies)),
  async replace_database(path) {
    if (!(await succeeds(storage.saveDatabase(pyodide.FS.readFile(path))))) return false;
    storage.close();
    return true;
  },
  restart: (address) => postMessage({ restart: address }),
  is_persistent: async () => Boolean(await navigator.storage?.persisted?.()),
  async load_language(language) {
    try {
      unpack(await download(`languages/${language}.archive`));
      return true;
    } catch {
      postMessage({ say: "no-language" });
      return false;
    }
  },
};

async function start({ root, language }) {
  const [python] = await Promise.all([download("python.archive"), storage.load(), loadPython()]);
  postMessage({ progress: 0.3 });
  unpack(python);
  pyodide.FS.writeFile(DATABASE, storage.saved.length ? storage.saved : await download("empty.db"));
  pyodide.runPython("import gc; gc.disable()"); // Starting makes many objects, and little garbage.
  const { Host } = pyodide.pyimport("fruitbowl.lite.host");
  postMessage({ progress: 0.85 });
  host = Host(browser, root, language);
  if (!(await browser.save())) throw new Error("The database cannot be saved.");
  await host.start();
  pyodide.runPython("gc.freeze(); gc.enable()");
  postMessage({ ready: true, isNew: !storage.cookies });
}

async function loadPython() {
  pyodide = await loadPyodide({
    indexURL: new URL("pyodide/", import.meta.url).href,
    env: { PYTHONOPTIMIZE: "2" }, // The libraries are compiled so, and some of them ask.
  });
  globalThis.pyodide = pyodide; // This is for the browser's console, and for tests.
}

async function answer({ method, address, headers, body }, port) {
  const content = pyodide.toPy(new Uint8Array(body));
  const result = await host.fetch(method, address, JSON.stringify(headers), content);
  const [status, answered, bytes] = result.toJs();
  content.destroy();
  result.destroy();
  port.postMessage({ status, headers: answered, body: bytes }, [bytes.buffer]);
}

function connect(address, port) {
  const send = host.connect(address, (text) => {
    port.postMessage(text ?? null);
    if (text) return;
    port.close();
    send.destroy();
  });
  port.onmessage = ({ data }) => send(data ?? undefined);
}

self.onmessage = ({ data, ports: [port] }) => {
  if (data.start) start(data.start).catch((error) => postMessage({ failure: String(error) }));
  else if (data.request) answer(data.request, port);
  else connect(data.socket, port);
};
