// The parts of backend/textforensics/schema that the extension draws.

type Level = "neutral" | "info" | "caution" | "warning";
type Verdict = "likely_valid" | "unclear" | "likely_misinformation" | "satire" | "not_assessed";
type Rating = "reliable" | "mixed" | "unreliable" | "satire" | "unknown";

/** Code points of `article.text`, end exclusive. */
interface Span {
  start: number;
  end: number;
}
interface Finding extends Span {
  label: string;
  detail: string;
  score: number;
  quoted: boolean;
}
interface Badge {
  kind: string;
  label: string;
  level: Level;
  detail: string;
}
interface Reason {
  text: string;
  direction: "raises" | "lowers" | "neutral";
  spans: Span[];
}
interface Community {
  size: number;
  ratings: Partial<Record<Rating, number>>;
  peers: { domain: string; rating: Rating }[];
}
interface Publisher {
  domain: string;
  rating: Rating;
  basis: "rated" | "community" | "none";
  label: string;
  description: string;
  list_dates: Record<string, string>;
  dated: boolean;
  community: Community | null;
  reader_rating: Rating | null;
}
interface Bar {
  dimension: 0 | 1;
  birth: number;
  death: number;
  kind: "thread" | "outlier" | "loop" | "return";
  description: string;
  spans: Span[];
}
interface MapPlace {
  placed: boolean;
  nodes: number[];
  region: string | null;
  x: number | null;
  y: number | null;
  description: string;
}
interface MapNode {
  id: number;
  x: number;
  y: number;
  size: number;
  unreliable: number;
  satire: number;
  region: string;
}
interface NewsMap {
  nodes: MapNode[];
  edges: [number, number][];
}

interface Analysis {
  article: { title: string; text: string; is_article: boolean; word_count: number; sampled: boolean };
  badges: Badge[];
  credibility: {
    verdict: Verdict;
    label: string;
    description: string;
    caveat: string;
    obstacle: string | null;
    score: number | null;
    reasons: Reason[];
    passages: Finding[];
  };
  publisher: Publisher | null;
  tone: { polarity: number; label: string; intensity: number; description: string; words: Finding[] } | null;
  emotion: {
    label: string;
    scores: Record<string, number>;
    neutral: number;
    description: string;
    sentences: Finding[];
  } | null;
  persuasion: { share: number; description: string; passages: Finding[] } | null;
  subjectivity: { share: number; description: string; sentences: Finding[] } | null;
  clickbait: { score: number; flagged: boolean; description: string } | null;
  claims: (Finding & { search_url: string })[] | null;
  stance: { label: string; scores: Record<string, number>; description: string; evidence: Span[] } | null;
  lean: { label: string; scores: Record<string, number>; description: string } | null;
  summary: { sentences: Span[] } | null;
  topology: { persistence: { bars: Bar[]; description: string }; map: MapPlace } | null;
  model_version: string;
}
