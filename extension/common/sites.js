// Addresses, the sites they belong to, and the browser's permission to read them.

export const LOOPBACK = "http://127.0.0.1/*";
export const ALL_SITES = ["http://*/*", "https://*/*"];

/**
 * The web address in what a reader typed, with or without its scheme.
 * @param {string} typed
 */
export function parseAddress(typed) {
  const text = typed.trim();
  const url = /\s/.test(text) ? null : URL.parse(/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`);
  return url && /^https?:$/.test(url.protocol) && /^[\w-]+(\.[\w-]+)+\.?$/.test(url.hostname) ? url : null;
}

/** @param {string | URL} address */
export function siteOf(address) {
  return new URL(address).hostname.replace(/^www\d*\.(?=.+\..)|\.$/g, "");
}

/**
 * The most specific of the sites that covers the address. A site covers its subdomains.
 * @param {string[]} sites
 * @param {string} address
 * @returns {string | undefined}
 */
export function findSite(sites, address) {
  const host = `.${siteOf(address)}`;
  return sites.filter((site) => host.endsWith(`.${site}`)).sort((a, b) => b.length - a.length)[0];
}

/**
 * The match pattern for an address's own host.
 * @param {string} address
 */
export function originOf(address) {
  const { protocol, hostname } = new URL(address);
  return `${protocol}//${hostname}/*`;
}

/** @param {string} site */
export function originsOf(site) {
  return [`http://*.${site}/*`, `https://*.${site}/*`];
}

/** The match patterns that the reader has granted, which excludes the server's. */
export async function grantedSites() {
  const { origins = [] } = await chrome.permissions.getAll();
  return origins.filter((origin) => origin !== LOOPBACK);
}

/**
 * The address without credentials, query or fragment, any of which can identify the reader.
 * @param {string} address
 */
export function shareableAddress(address) {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}
