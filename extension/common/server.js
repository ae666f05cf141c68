// The client of the local server, for the background and for the paste page.

import { Problem } from "./problems.js";

/** @param {string} version */
const release = (version) => version.split(".", 2).join(".");

/**
 * Resolves only once `health` has named this product, so that no text goes to another program.
 * @param {string} origin
 * @param {{timeoutMs: number, version?: string}} expected the time allowed covers every later call too
 */
export async function connect(origin, { timeoutMs, version }) {
  const { host } = new URL(origin);
  const signal = AbortSignal.timeout(timeoutMs);

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async function call(path, body) {
    const post = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    try {
      // A redirect could carry the text off this machine.
      const options = /** @type {const} */ ({
        signal,
        redirect: "manual",
        credentials: "omit",
        cache: "no-store",
      });
      const response = await fetch(`${origin}/api/v1/${path}`, { ...options, ...(body && post) });
      return { ok: response.ok, json: await response.json() };
    } catch (error) {
      if (signal.aborted) throw Problem.hung();
      if (error instanceof SyntaxError) return { ok: false, json: null };
      throw Problem.offline(host);
    }
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async function ask(path, body) {
    const { ok, json } = await call(path, body);
    if (json?.error === "busy") throw Problem.hung();
    if (!ok) throw Problem.refused(json?.detail ?? "The analyser failed. Its terminal shows why.");
    return json;
  }

  const { json: health } = await call("health");
  if (health?.name !== "textforensics") throw Problem.otherProgram(host);
  if (version && release(health.version) !== release(version))
    throw Problem.otherVersion(health.version, version);
  if (health.status !== "ready") throw Problem.loading();

  return {
    /** @type {string} */
    version: health.version,
    /** @type {(request: {html?: string, text?: string, url?: string, title?: string, reader_rating?: Rating}) => Promise<Analysis>} */
    analyse: (request) => ask("analyze", request),
    /** @type {(urls: string[]) => Promise<(Publisher | null)[]>} */
    publishers: (urls) => ask("publishers", { urls }),
    /** @type {() => Promise<NewsMap>} */
    map: () => ask("map"),
  };
}

/** @param {number} port */
export const serverOrigin = (port) => `http://127.0.0.1:${port}`;
