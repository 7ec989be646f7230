// Keeps a whole copy of the site. A new copy is used only once it is complete, so old and new never mix.
import { ROOT } from "../site.js";

/**
 * @typedef {{version: string, pages: Record<string, number>, boards: Record<string, number>}} FileList
 * @typedef {{cacheName: string, version: string, hasBoards: boolean}} Saved
 */

const SHELF = `runebook ${ROOT}`;
const POINTER = new URL("saved", ROOT).href;
const AT_ONCE = 6;

/** Tells other tabs to reload. */
export const updates = new BroadcastChannel(SHELF);

/** @param {string} path */
async function fresh(path) {
  const response = await fetch(new URL(path.split("/").map(encodeURIComponent).join("/"), ROOT), {
    cache: "no-store",
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

/** @returns {Promise<FileList>} */
export async function liveFiles() {
  return (await fresh("offline.json")).json();
}

/** @returns {Promise<Saved | undefined>} */
export async function savedCopy() {
  return (await caches.match(POINTER, { cacheName: SHELF }))?.json();
}

/**
 * @param {boolean} hasBoards
 * @param {(share: number) => void} onProgress
 */
export async function save(hasBoards, onProgress) {
  const { version, pages, boards } = await liveFiles();
  const waiting = Object.entries({ ...pages, ...(hasBoards && boards) });
  const total = waiting.reduce((sum, [, size]) => sum + size, 0);
  const cacheName = `${SHELF} ${version} ${Date.now()}`;
  const cache = await caches.open(cacheName);
  let done = 0;
  const work = async () => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const response = await fresh(next[0]);
      await cache.put(response.url, response);
      done += next[1];
      onProgress(done / total);
    }
  };
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    if ((await liveFiles()).version !== version) throw new Error("the site changed meanwhile");
    await navigator.serviceWorker.register(new URL("sw.js", ROOT));
    await navigator.serviceWorker.ready;
  } catch (error) {
    waiting.length = 0;
    await caches.delete(cacheName);
    throw error;
  }
  await (await caches.open(SHELF)).put(POINTER, Response.json({ cacheName, version, hasBoards }));
  await dropCaches((name) => name !== cacheName && name !== SHELF);
  void navigator.storage?.persist?.();
}

export async function remove() {
  await dropCaches(() => true);
  await (await navigator.serviceWorker.getRegistration(ROOT))?.unregister();
}

/** @param {(name: string) => boolean} isUnwanted */
async function dropCaches(isUnwanted) {
  const ours = (await caches.keys()).filter((name) => name === SHELF || name.startsWith(`${SHELF} `));
  await Promise.all(ours.filter(isUnwanted).map((name) => caches.delete(name)));
}
