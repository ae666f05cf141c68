// What the extension's processes say to each other, named by direction.

type PageToBackground =
  | { type: "article-found" }
  | { type: "page-left" }
  | { type: "open-report" }
  | { type: "rate-links"; urls: string[] };

type ViewToBackground =
  | { type: "analyse-tab"; tabId: number }
  | { type: "analyse-text"; text: string }
  | { type: "check-server" }
  | { type: "get-map" };

type ToPage =
  | { type: "status"; byReader: boolean }
  | { type: "settings-changed"; markLinks: boolean }
  | { type: "capture" }
  | ({ type: "show"; captureId: number } & Presentation)
  | { type: "reveal"; text: string; span: Span };

/** The background's answer to "article-found". */
type AutoResult = "done" | "retry" | "paused" | "not-allowed";

/** The answer to a view. */
type Reply<Value> = { value: Value } | { problem: ProblemText };

interface ProblemText {
  title: string;
  advice: string;
  command?: string;
  /** A match pattern for the reader to grant. */
  permission?: string;
  /** It may clear without any change to the page, so asking again is worthwhile. */
  passing: boolean;
}

interface Presentation {
  analysis: Analysis;
  settings: Settings;
  css: string;
}
interface PageStatus {
  visitId: number;
  invited: boolean;
  judged: boolean;
  /** Elsewhere, badges never appear by themselves. */
  isPublic: boolean;
}
/** The answer to "analyse-tab" and, with the analysis alone, to "analyse-text". */
interface Analysed {
  analysis: Analysis;
  url?: string;
  isPublic?: boolean;
}
interface Capture {
  captureId: number;
  html: string;
  title?: string;
  url: string;
}
interface LinkMark {
  label: string;
  detail: string;
  rating: Rating;
}
interface Story {
  headline: Element;
  root: Element;
}

interface Settings {
  version: number;
  port: number;
  auto: "all" | "chosen" | "none";
  chosenSites: string[];
  pausedSites: string[];
  hiddenBadges: string[];
  hiddenHighlights: string[];
  markLinks: boolean;
  ratings: Record<string, Rating>;
}
