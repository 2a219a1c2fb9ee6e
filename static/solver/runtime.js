// Downloads Pyodide and starts it, in the worker.

import { loadPyodide } from "pyodide";
import { handoverCache } from "../site/cache-names.js";

/** A fault in starting, of a kind that the page has words for. */
export class StartError extends Error {
  /** @param {import("./client.js").Fault} fault */
  constructor(fault) {
    super(fault);
    this.fault = fault;
  }
}

const networkFetch = fetch;

/** @param {Asset} asset */
const addressOf = (asset) => new URL(asset.name, location.href).href;

/**
 * @param {Asset} asset
 * @param {RequestCache} cache
 */
async function request(asset, cache) {
  const response = await networkFetch(addressOf(asset), { cache }).catch(() => {
    throw new StartError("unreachable");
  });
  if (!response.ok || !response.body) throw new StartError("missing");
  return response.body;
}

/**
 * Reads a body to its end. The length is known from the build, whatever the server claims.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @param {Asset} asset
 * @param {(bytes: number) => void} onBytes
 */
async function readWhole(body, asset, onBytes) {
  const reader = body.getReader();
  const chunks = [];
  for (;;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    chunks.push(value);
    onBytes(value.length);
  }
  const whole = new Blob(chunks);
  if (whole.size !== asset.bytes) throw new StartError("damaged");
  return whole;
}

/**
 * Pyodide's own script, which makes its WebAssembly module.
 * @param {RequestCache} cache
 */
async function importFactory(cache) {
  // An import cannot pass over the cache, so the cache is mended first.
  if (cache === "reload") await new Response(await request(RUNTIME.module, cache)).blob();
  const script = await import(addressOf(RUNTIME.module)).catch(() => {
    throw new StartError("missing");
  });
  return script.default;
}

/**
 * Pyodide waits for ever if its WebAssembly is refused, so this watches for that.
 * @returns {Promise<unknown>} Settles only then.
 */
function wasmRefusal() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(resolve);
      return instance;
    };
  });
}

/**
 * @param {boolean} afresh Whether to pass over the browser's cache, which may hold a damaged file.
 * @param {(fraction: number) => void} onProgress
 */
export async function startPython(afresh, onProgress) {
  if (typeof WebAssembly === "undefined") throw new StartError("unsupported");
  const { wasm, library, lock } = RUNTIME;
  const cache = afresh ? "reload" : "default";
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / (wasm.bytes + library.bytes));
  };

  const wasmCopies = request(wasm, cache).then((body) => body.tee());
  const wholeWasm = wasmCopies.then(([copy]) => readWhole(copy, wasm, count));
  const wholeLibrary = request(library, cache).then((body) => readWhole(body, library, count));
  const factory = importFactory(cache);
  const downloads = Promise.all([wholeWasm, wholeLibrary, factory]);

  // Pyodide fetches for itself, and reports neither progress nor failure. So it is handed the
  // downloads above: the wasm as a stream, to be compiled as it arrives. A failed one it never gets.
  self.fetch = (address) => {
    const body = String(address).endsWith(".wasm")
      ? wasmCopies.then(([, copy]) => copy)
      : wholeLibrary;
    const headers = { "Content-Type": "application/wasm" };
    return new Promise((resolve) =>
      body.then(
        (got) => resolve(new Response(got, { headers })),
        () => {},
      ),
    );
  };
  const refusal = wasmRefusal();
  const failure = downloads
    .then(() => refusal)
    .then(() => Promise.reject(new StartError("unsupported")));
  const starting = loadPyodide({
    indexURL: new URL("./", location.href).href,
    lockFileContents: lock,
    createPyodideModule: async (settings) => (await factory)(settings),
  });
  const pyodide = await Promise.race([failure, starting]);
  return {
    pyodide,
    handOver: async () => handOver([wasm, library], [await wholeWasm, await wholeLibrary]),
  };
}

/**
 * @param {Asset[]} assets
 * @param {Blob[]} contents
 */
async function handOver(assets, contents) {
  for (const [index, asset] of assets.entries()) {
    if (await caches.match(addressOf(asset))) continue;
    const cache = await caches.open(handoverCache(new URL("../", location.href)));
    await cache.put(addressOf(asset), new Response(contents[index]));
  }
}
