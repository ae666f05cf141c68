// Everything that can come between a reader and an analysis, each with its next step.

import { LOOPBACK } from "./sites.js";

const SERVE = "textforensics serve";

export class Problem extends Error {
  /** @param {ProblemText} text */
  constructor(text) {
    super(text.title);
    this.text = text;
  }

  /** @param {string} host */
  static offline(host) {
    return new Problem({
      title: "The analyser is not running",
      advice: `Text Forensics works on your own computer, and nothing answers at ${host}. Start it in a terminal:`,
      command: host.endsWith(":8477") ? SERVE : `${SERVE} --port ${host.split(":").at(-1)}`,
      passing: true,
    });
  }

  static blocked() {
    return new Problem({
      title: "The browser is blocking the analyser",
      advice: "Withdrawing site access also withdraws access to 127.0.0.1, which is your own computer.",
      permission: LOOPBACK,
      passing: true,
    });
  }

  static loading() {
    return new Problem({
      title: "The analyser is starting",
      advice: "It is loading its models, which takes a few seconds. There is nothing you need to do.",
      passing: true,
    });
  }

  static hung() {
    return new Problem({
      title: "The analyser did not answer in time",
      advice: "If this keeps happening, stop it with Ctrl+C in its terminal and start it again.",
      passing: true,
    });
  }

  /** @param {string} host */
  static otherProgram(host) {
    return new Problem({
      title: "Another program is using the port",
      advice: `What answers at ${host} is not Text Forensics, so nothing was sent to it. Start the analyser on a free port, and enter that port in the options:`,
      command: `${SERVE} --port ${Number(host.split(":").at(-1)) + 1}`,
      passing: true,
    });
  }

  /**
   * @param {string} server
   * @param {string} extension
   */
  static otherVersion(server, extension) {
    const serverIsOlder = server.localeCompare(extension, "en", { numeric: true }) < 0;
    const step = serverIsOlder
      ? "Upgrade Text Forensics, then start the analyser again."
      : "Reload the extension on your browser's extensions page.";
    return new Problem({
      title: "The versions do not match",
      advice: `The analyser is version ${server} and this extension is ${extension}. ${step}`,
      passing: true,
    });
  }

  /** @param {string} detail the server's own words */
  static refused(detail) {
    return new Problem({ title: "This could not be analysed", advice: detail, passing: false });
  }

  static unreadable() {
    return new Problem({
      title: "This page cannot be read",
      advice:
        "Browsers keep extensions out of their own pages, add-on stores and PDF files. Open a news article, or copy the text into the paste page.",
      passing: false,
    });
  }

  static pageChanged() {
    return new Problem({ title: "The page changed", advice: "Reading it again.", passing: true });
  }
}

/**
 * @template Value
 * @param {Promise<Value>} work
 * @returns {Promise<Reply<Value>>}
 */
export async function toReply(work) {
  try {
    return { value: await work };
  } catch (error) {
    return { problem: (error instanceof Problem ? error : Problem.refused(String(error))).text };
  }
}
