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
 * @param {boolean} afresh Whether to pass over the browser's cache, which may hold a damaged file.
 * @param {(fraction: number) => void} onProgress
 */
export async function startPython(afresh, onProgress) {
  if (typeof WebAssembly === "undefined") throw new StartError("unsupported");
  const { module, wasm, library, lock } = RUNTIME;
  const cache = afresh ? "reload" : "default";
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / (wasm.bytes + library.bytes));
  };

  /** @param {Asset} asset */
  function download(asset) {
    const copies = request(asset, cache).then((body) => body.tee());
    return {
      stream: copies.then(([forPyodide]) => forPyodide),
      whole: copies.then(([, forUs]) => readWhole(forUs, asset, count)),
    };
  }
  const downloads = [download(wasm), download(library)];
  const factory = (
    afresh ? request(module, cache).then((body) => new Response(body).blob()) : Promise.resolve()
  )
    .then(() => import(addressOf(module)))
    .catch(() => Promise.reject(new StartError("missing")));

  // Pyodide fetches for itself, and reports neither progress nor failure. So it is handed the
  // downloads above, and the wasm is compiled as it arrives.
  self.fetch = async (address) => {
    const { stream } = downloads[String(address).endsWith(".wasm") ? 0 : 1];
    return new Response(await stream, { headers: { "Content-Type": "application/wasm" } });
  };
  const wholes = Promise.all(downloads.map(({ whole }) => whole));
  const instantiate = WebAssembly.instantiateStreaming;
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    wholes.catch(reject);
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(() => wholes.then(() => reject(new StartError("unsupported")), reject));
      return instance;
    };
  });

  const starting = loadPyodide({
    indexURL: new URL("./", location.href).href,
    lockFileContents: lock,
    createPyodideModule: async (settings) => (await factory).default(settings),
  });
  const pyodide = await Promise.race([failure, starting]);
  return { pyodide, handOver: async () => handOver([wasm, library], await wholes) };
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
