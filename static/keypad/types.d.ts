// What Python gives the keypad view: see py/knightrook/bridge/keypad.py and tools/precompute.py.

export interface Trace {
  rows: (string | null)[][];
  vowels: string[];
  vowelLimit: string;
  strict: boolean;
  vowelsUsed: string;
  keys: string[];
  next: string[];
  objection: string;
}

export type ByKey = Record<string, { short: string; shown: string; share: number }>;

export interface Count {
  shown: string;
  digits: string;
  caption: string;
  method: string;
  byKey: ByKey;
}

export interface Ways {
  text: string;
  byKey: ByKey;
}

export type Race =
  { shown: string; work: string; seconds: number } | { excuse: string; work: string };

/** The numbers are powers of ten. */
export interface Growth {
  longest: number;
  most: number;
  here: number;
  curves: Record<string, [number, number][]>;
  length: string;
  standard: boolean;
}

declare global {
  const PRECOMPUTED: {
    defaults: Record<string, string>;
    pads: Record<string, Trace>;
    counts: Record<string, string>;
  };
}
