// Runs the rules core, or the deck check, in Pyodide. It answers each request in turn and keeps no game of its own.

const ASSETS = new URL("../", import.meta.url);

/**
 * Counts what Pyodide downloads, and reports a failure: on a missing file it would wait for ever.
 * @param {number} total
 */
function watchDownloads(total) {
  const plainFetch = fetch;
  let received = 0;
  globalThis.fetch = async (resource, options) => {
    try {
      const response = await plainFetch(resource, options);
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      const counter = new WritableStream({
        write(chunk) {
          received += chunk.length;
          postMessage({ progress: received / total });
        },
      });
      response.clone().body?.pipeTo(counter).catch(fail);
      return response;
    } catch (error) {
      return fail(error);
    }
  };
}

/**
 * The page ends this worker on a failure, so nothing that waits for it goes on.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
function fail(error) {
  postMessage({ failure: String(error) });
  return new Promise(() => {});
}

function fetchDeckFiles() {
  return Promise.all([
    fetch(new URL("pyodide/decks.zip", ASSETS)).then((response) => response.arrayBuffer()),
    // A new ban changes no script, so these are not among the files that a cache may keep for good.
    fetch(new URL("../../../decks/facts.json", ASSETS), { cache: "no-cache" }).then((response) =>
      response.text(),
    ),
  ]);
}

/** @returns {Promise<(request: string) => string>} */
async function start() {
  /** @type {[typeof import("pyodide"), {places: unknown, runtimeBytes: number}]} */
  const [{ loadPyodide }, core] = await Promise.all([
    import(new URL("pyodide/pyodide.mjs", ASSETS).href),
    fetch(new URL("core.json", ASSETS)).then((response) => response.json()),
  ]);
  watchDownloads(core.runtimeBytes);
  const deckFiles = self.name === "decks" && fetchDeckFiles();
  // Its standard library is our own trimmed one, which holds the rules core too.
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", ASSETS).href });
  if (deckFiles) {
    const [code, facts] = await deckFiles;
    pyodide.FS.writeFile("/decks.zip", new Uint8Array(code));
    pyodide.pyimport("sys").path.append("/decks.zip");
    return pyodide.pyimport("runebook_decks.bridge").checker(facts);
  }
  const answer = pyodide.pyimport("runebook_board.bridge").answer;
  // The modules stay for good, so the collector need not look through them in the middle of a move.
  pyodide.pyimport("gc").freeze();
  const places = JSON.stringify(core.places);
  return (request) => answer(request, places);
}

const started = start().catch(fail);
started.then(() => postMessage({ isReady: true }));

addEventListener("message", async ({ data: { id, request } }) => {
  const answer = await started;
  try {
    const begun = performance.now();
    postMessage({ id, reply: answer(request), took: performance.now() - begun });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
});
