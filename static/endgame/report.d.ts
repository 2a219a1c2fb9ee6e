// What Python says of a game: see py/knightrook/bridge/endgame/.

import type { Refusal } from "../solver/client.js";

export type Grade = "best" | "slower" | "thrown";
export type Standing = "win" | "draw" | "loss";

export type Move = { uci: string; san: string };
export type Numbered = { san: string; number: number; white: boolean };
export type Line = (Move & Numbered)[];
export type Result = { standing: Standing; moves: number | null };
export type Point = { ply: number; standing: Standing; moves: number; grade: Grade | "" };

export type Verdict = {
  ply: number;
  move: string;
  square: string;
  grade: Grade;
  cost: number;
  text: string;
  best: string[];
};

export type Review = { text: string; succeeded: boolean; perfect: boolean; points: Point[] };

export type Analysis = {
  groups: { standing: Standing; title: string; moves: (Move & { moves: number | null })[] }[];
  line: Line;
  cooperative: Line;
  men: { id: string; name: string }[];
};

/** The first part is of the whole game; from `ply` on it is of the position shown. */
export type Report = {
  start: string;
  side: "white" | "black" | "none";
  /** What the user's side should play for. */
  task: string;
  exercise: { ending: string; title: string; role: string };
  moves: string[];
  plies: (Numbered & { grade: Grade; cost: number })[];
  /** The position after each move that this request added. */
  played: string[];
  review: Review | null;
  refusal: Refusal | null;
  ply: number;
  fen: string;
  headline: string;
  detail: string;
  over: boolean;
  check: string | null;
  box: string[];
  legal: Move[];
  hint: { uci: string; piece: string; move: string } | null;
  verdict: Verdict | null;
  reply: string;
  warning: string;
  analysis: Analysis | null;
};

export type Heat = { squares: Record<string, Result>; legend: string };
export type Histogram = { caption: string; bars: (Result & { count: number; here: boolean })[] };

export type Step = { name: string; title: string; ending: string; moves: number; lesson: string };
export type Catalogue = {
  groups: { title: string; endings: { name: string; title: string }[] }[];
  ladder: Step[];
};
