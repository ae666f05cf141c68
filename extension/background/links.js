// Decides which links get a mark, from their addresses alone. No link is ever followed.

import { loadSettings } from "../common/settings.js";
import { accessTo } from "./access.js";
import { connectToServer } from "./analyse.js";

/**
 * Rejects when the server is away.
 * @param {string[]} urls
 * @param {import("./access.js").PageTab} tab
 * @returns {Promise<(LinkMark | null)[]>}
 */
export async function rateLinks(urls, tab) {
  const settings = await loadSettings();
  if (!settings.markLinks || (await accessTo(tab, settings)) !== "allowed") return [];
  const publishers = await (await connectToServer()).publishers(urls);
  return publishers.map((publisher) => {
    // An inferred or old rating needs the article beside it.
    const firm = publisher?.basis === "rated" && !publisher.dated;
    if (!firm || !["unreliable", "satire"].includes(publisher.rating)) return null;
    return { label: publisher.label, detail: publisher.description, rating: publisher.rating };
  });
}
