// Starts Python with the game imported. The first start keeps a copy of its memory, and later ones begin from that.

/** @import { Plan } from "./plan.js" */

const GAME = "/game.zip";
const SNAPSHOT = "snapshot";

/** @param {Plan} plan @param {(share: number) => void} onProgress @returns {Promise<any>} the host's module */
export async function startPython(plan, onProgress) {
  const address = (/** @type {string} */ path) => new URL(path, plan.root).href;
  const cache = await globalThis.caches?.open(`${plan.name} ${plan.build}`).catch(() => null);
  let received = 0;

  /** @param {string} name */
  const kept = (name) =>
    cache
      ?.match(address(name))
      .then((found) => found?.arrayBuffer())
      .catch(() => undefined);
  /** With no room for it, starting is only slower. @param {string} name @param {ArrayBuffer} bytes */
  const keep = (name, bytes) => cache?.put(address(name), new Response(bytes)).catch(() => {});

  /** @param {string} path */
  async function unpacked(path) {
    const found = await kept(`${path}.unpacked`);
    const bytes = found ?? (await downloaded(path));
    if (!found) keep(`${path}.unpacked`, bytes);
    return bytes;
  }

  /** @param {string} path */
  async function downloaded(path) {
    const { ok, body } = await fetch(address(path));
    if (!ok || !body) throw new TypeError(`${path} is missing.`);
    const counter = new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        onProgress(received / plan.size);
        next.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  const indexURL = address(plan.pyodide);
  const [module, library, game, snapshot, lockFileContents, { loadPyodide }, emscripten] = await Promise.all([
    unpacked(plan.parts.wasm).then(WebAssembly.compile),
    unpacked(plan.parts.library),
    unpacked(plan.parts.game),
    kept(SNAPSHOT),
    fetch(`${indexURL}pyodide-lock.json`).then((response) => response.json()),
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);

  /** @param {object} options @returns {Promise<any>} */
  const load = (options) =>
    new Promise((resolve, reject) => {
      // Pyodide has no option to be handed its module, and it waits for ever if that cannot start.
      WebAssembly.instantiateStreaming = (unused, imports) => {
        Promise.resolve(unused).catch(() => {});
        const starting = WebAssembly.instantiate(module, imports);
        starting.catch(reject);
        return starting.then((instance) => ({ instance, module }));
      };
      const stdLibURL = URL.createObjectURL(new Blob([library]));
      const given = { indexURL, stdLibURL, lockFileContents, createPyodideModule: emscripten.default };
      const fsInit = (/** @type {any} */ disk) =>
        disk.writeFile(GAME, new Uint8Array(game), { canOwn: true });
      const env = { PYTHONPATH: GAME };
      loadPyodide({ ...given, fsInit, env, stderr: console.error, ...options }).then(resolve, reject);
    });

  /** @param {any} python */
  function hostIn(python) {
    Object.assign(globalThis, { python }); // for the browser's console
    return python.pyimport("rummy500.hosts.site.host");
  }

  if (snapshot) {
    // One that does not start is made again.
    const host = await load({ _loadSnapshot: snapshot }).then(hostIn).catch(console.warn);
    if (host) return host;
  }
  const python = await load({ _makeSnapshot: true });
  python.runPython("import gc, rummy500.hosts.site.host; gc.freeze()");
  await keep(SNAPSHOT, python.makeMemorySnapshot());
  return hostIn(python);
}
