// Starting Python from the parts inside the page, on the main thread or in a worker.

const NOWHERE = "page:/parts/"; // Pyodide asks for its files there, and we answer
const SITE = "/site";
export const FILES = "/files"; // the person's own

/** A line of JSON with the names and sizes, and then the bytes. @param {ArrayBuffer} part */
export function readSite(part) {
  const bytes = new Uint8Array(part);
  let at = bytes.indexOf(10) + 1;
  /** @type {Site} */
  const site = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    site.set(path, bytes.subarray(at, (at += size)));
  }
  return site;
}

/** @param {string} script */
export function addressOf(script) {
  // WebKit lets no worker of a page on disk read a blob.
  if (!("document" in globalThis)) return `data:text/javascript,${encodeURIComponent(script)}`;
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/** @param {ArrayBuffer} script */
function moduleOf(script) {
  return import(addressOf(new TextDecoder().decode(script)));
}

/** Pyodide only logs a failure to instantiate its WebAssembly, and then waits for ever. This
 * promise rejects with that failure. @returns {Promise<never>} */
function failureToInstantiate() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

/** @param {Parts} parts @param {Site | Promise<Site>} site @returns {Promise<Pyodide>} */
export async function startPython(parts, site) {
  /** @type {Parts} */
  const served = { "pyodide.asm.wasm": parts.wasm, "python_stdlib.zip": parts.stdlib };
  globalThis.fetch = async (address) => {
    const body = await served[String(address).slice(NOWHERE.length)];
    if (!body) throw new TypeError("This page fetches nothing.");
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
  const loader = await moduleOf(await parts.loader);
  const glue = await moduleOf(await parts.glue);
  const failure = failureToInstantiate();
  const loading = loader.loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule: glue.default,
    lockFileContents: new TextDecoder().decode(await parts.lock),
    env: { HOME: FILES, PYTHONPATH: SITE, PYTHONDONTWRITEBYTECODE: "1" },
  });
  const python = await Promise.race([loading, failure]);
  const folders = new Set();
  for (const [path, bytes] of await site) {
    const folder = `${SITE}/${path.slice(0, path.lastIndexOf("/") + 1)}`;
    if (!folders.has(folder)) python.FS.mkdirTree(folder);
    folders.add(folder);
    python.FS.writeFile(`${SITE}/${path}`, bytes, { canOwn: true });
  }
  // A person's file must never be taken for a module of ours.
  python.runPython("import sys; sys.path.remove(''); sys.path_importer_cache.clear()");
  return python;
}

/** Python's bytes, as ours. @param {any} proxy @returns {Uint8Array<ArrayBuffer>} */
export function bytesOf(proxy) {
  return proxy.toJs();
}


/** Our bytes, as Python's. @param {Pyodide} python @param {Uint8Array} bytes */
export function forPython(python, bytes) {
  const view = python.toPy(bytes);
  queueMicrotask(() => view.destroy());
  return view;
}
