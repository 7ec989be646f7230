// Runs the search engine under Node, on the files that a build would publish.
// node harness.mjs FOLDER: reads a JSON list of searches, and writes the list of their answers.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { inRows } from "../../interactive/web-ui/search/corpus.js";
import { Engine } from "../../interactive/web-ui/search/engine.js";

export async function engineFor(folder, edited = (index) => index) {
  const load = async (name) => JSON.parse(readFileSync(`${folder}/${name}.json`, "utf8"));
  return new Engine(edited(inRows(await load("index"))), load);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [engine, answers] = [await engineFor(process.argv[2]), []];
  for (const search of JSON.parse(readFileSync(0, "utf8"))) answers.push(await engine.search(search));
  process.stdout.write(JSON.stringify(answers));
}
