// The page that the server shows at `/`.

import { byId, field } from "../common/dom.js";
import { Problem, toReply } from "../common/problems.js";
import { connect } from "../common/server.js";
import { parseAddress, shareableAddress } from "../common/sites.js";
import { offerExport } from "../report/export.js";
import { drawReport } from "../report/report.js";
import { showStatus } from "../common/status.js";

const TIMEOUT_MS = 60_000;
const RETRY_MS = 1000;
const MESSAGES = {
  working: { title: "Analysing…", advice: "" },
  link: {
    title: "That is a link, and pages are not fetched here",
    advice:
      "The analyser never goes online. Open the page and paste its text above, or use the extension. The link is now in the address field.",
  },
  address: {
    title: "That address cannot be read",
    advice: "Enter one such as example.com/story, or leave it empty.",
  },
};

let submissions = 0;
let retryTimer = 0;

const server = () => connect(location.origin, { timeoutMs: TIMEOUT_MS });
const loadMap = () =>
  server()
    .then(({ map }) => map())
    .catch(() => null);

/** @param {{text: string, title?: string, url?: string}} request */
async function analyse(request) {
  const submission = submissions;
  const reply = await toReply(server().then(({ analyse }) => analyse(request)));
  if (submission !== submissions) return;
  if ("problem" in reply) {
    showStatus(byId("status"), "caution", reply.problem);
    if (reply.problem.passing) retryTimer = setTimeout(analyse, RETRY_MS, request);
    return;
  }
  const report = drawReport(reply.value, { loadMap, origin: location.origin });
  byId("status").replaceChildren();
  byId("source").textContent = request.url ? shareableAddress(request.url) : "";
  byId("report").replaceChildren(report);
  offerExport({ analysis: reply.value, url: request.url, report });
  byId("result").hidden = false;
  byId("result").focus({ preventScroll: true });
  byId("result").scrollIntoView();
}

function submit() {
  submissions++;
  clearTimeout(retryTimer);
  byId("result").hidden = true;
  const [text, title, address] = ["text", "title", "address"].map((id) => field(id).value.trim());
  if (parseAddress(text)) {
    field("address").value = text;
    field("text").value = "";
    return showStatus(byId("status"), "neutral", MESSAGES.link);
  }
  const url = parseAddress(address)?.href;
  if (address && !url) return showStatus(byId("status"), "caution", MESSAGES.address);
  showStatus(byId("status"), "neutral", MESSAGES.working);
  analyse({ text, title: title || undefined, url });
}

/** @param {string} name of a file whose first line is the headline */
async function tryExample(name) {
  const response = await fetch(new URL(`examples/${name}.txt`, import.meta.url)).catch(() => null);
  if (!response) return showStatus(byId("status"), "caution", Problem.offline(location.host).text);
  const [title, ...body] = (await response.text()).split("\n");
  field("title").value = title;
  field("text").value = body.join("\n").trim();
  field("address").value = "";
  submit();
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
byId("print").addEventListener("click", () => print());
for (const button of document.querySelectorAll("button")) {
  const { example } = button.dataset;
  if (example) button.addEventListener("click", () => tryExample(example));
}
