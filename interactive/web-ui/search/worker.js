// Builds the index and searches it, off the main thread.
import { inRows } from "./corpus.js";
import { Engine } from "./engine.js";

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(`${name}.json`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

const engine = load("index").then((file) => new Engine(inRows(file), load));
engine.catch(() => {});

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    port.postMessage({ answer: await (await engine).search(data) });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
});
