// Fetches a part that is too large to give to everyone, and keeps it where the service worker will find it.

import { cacheName } from "./cache-name.js";
import { digest } from "./digest.js";

/**
 * @param {string} path
 * @param {{ bytes: number, hash: string }} expected
 * @param {(share: number) => void} onProgress
 */
export async function download(path, { bytes, hash }, onProgress) {
  const { ok, body } = await fetch(`${path}?version=${VERSION}`);
  if (!(ok && body)) throw new Error(`${path} is missing`);
  let received = 0;
  // Content-Length would count compressed bytes.
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      onProgress(Math.min(received / bytes, 1));
      stream.enqueue(chunk);
    },
  });
  const contents = await new Response(body.pipeThrough(counter)).text();
  // A page served over plain HTTP has no caches, and cannot work offline.
  if (!isSecureContext) return;
  if ((await digest(contents)) !== hash) throw new OtherVersion();
  const script = new Response(contents, { headers: { "Content-Type": "text/javascript; charset=utf-8" } });
  // With no room to keep it, it still runs.
  await caches
    .open(cacheName(new URL(".", location.href).href, VERSION))
    .then((cache) => cache.put(path, script))
    .catch(() => {});
}

export class OtherVersion extends Error {
  message = "this part of tenpin does not match the page, as happens after an update; reload the page";
}
