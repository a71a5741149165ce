export type Child = import("preact").ComponentChildren;

export interface Problem {
  code: string;
  place: string;
  file: string | null;
  line: number | null;
  cause: string;
  hint: string;
  /** With settings by their keys, where `cause` has their labels. */
  cause_as_typed?: string;
  /** Of words that were reworded under other rules. */
  stamps?: { was: string; now: string };
}

/** In points. Each guide is its distance from the top, right, bottom and left edges. */
export interface Shape {
  width: number;
  height: number;
  bleed: number[];
  trim: number[];
  safe: number[];
}

export interface Printed {
  name: string;
  label: string;
  spreads: boolean;
  id: string | null;
  pages: Shape[];
  bleed: number;
  safe: number;
}

export interface Shown {
  title: string;
  lang: string;
  words: Record<string, string>;
  widths: number[];
  documents: Printed[];
  errors: Problem[];
  warnings: Problem[];
  building: boolean;
  revision: string;
  version: string;
}

/** Left, top, width and height, as shares of a page. */
export type Box = [number, number, number, number];

export interface Spot {
  page: number;
  box: Box;
}

export type Overlay = (page: { id: string; number: number; isInView: boolean }) => Child;
