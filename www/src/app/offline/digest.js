/**
 * The hash by which a script or a style sheet is known to be of one version. On its way to a host, git or an editor may
 * change the ends of its lines, so those do not count.
 * @param {string} text
 */
export async function digest(text) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text.replace(/\s+$/gm, "")));
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}
