/**
 * The cache that holds one version of the page. Several copies of tenpin may share an origin.
 * @param {string} folder the address that the page is served from
 * @param {string} version
 */
export const cacheName = (folder, version) => `tenpin ${folder} ${version}`;
