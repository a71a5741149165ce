import type { Box, Problem, Shown, Spot } from "../viewer/types";

export type { Box, Child, Problem } from "../viewer/types";

export type Path = (string | number)[];
export type Value = string | boolean | string[];
export type PaneName = "about" | "rules" | "look" | "text" | "pieces" | "play" | "balance" | "check" | "make";

export interface Option {
  value: string;
  label: string;
}

export interface Field {
  path: Path;
  kind:
    | "text"
    | "long"
    | "number"
    | "month"
    | "date"
    | "yes_no"
    | "choice"
    | "picture"
    | "list"
    | "table"
    | "absent"
    | "group"
    | "rule"
    | "entries";
  label: string;
  help: string;
  is_set: boolean;
  is_own: boolean;
  is_required: boolean;
  is_optional: boolean;
  shapes: { shape: "single" | "list" | "entries" | "group"; member: number; is_now: boolean }[];
  value?: Value;
  of?: Field["kind"];
  options?: Option[];
  takes_text?: boolean;
  min?: number | null;
  max?: number | null;
  children?: Field[];
  is_sparse?: boolean;
  asks_key?: boolean;
}

/** Where something that is printed is edited. */
export interface Target {
  setting?: Path;
  table?: Path;
  square?: number;
  word?: string;
  turn?: string;
  file?: string;
  line?: number | null;
  /** What was clicked on, or the finding that leads here. */
  text?: string;
}

export interface Reading {
  word: string;
  kana: string;
  reading: string;
  is_sure: boolean;
  before: string;
  after: string;
  file: string;
  line: number | null;
}

export interface PageMap {
  spots: { box: Box; file: string; line: number | null; text: string }[];
  readings: (Reading & { box: Box })[];
}

export interface Overview {
  folder: string;
  has_model: boolean;
  players: number[];
  can: { undo: boolean; redo: boolean };
}

export interface Start {
  id: string;
  title: string;
  tagline: string;
  month: string;
  is_classic: boolean;
  has_model: boolean;
  needs_permission: boolean;
  players: number[];
  age: number;
  minutes: number;
  needs: string[];
}

export interface Errand<Result> {
  status: "working" | "done" | "failed" | "cancelled";
  progress: number | null;
  errors: Problem[];
  result: Result | null;
  revision: string;
}

/** An issue that is open, for every pane. */
export interface Workshop {
  query: string;
  lang: string;
  overview: Overview;
  shown: Shown;
  target: Target | null;
  /** An empty target only lets go of the last. */
  go(target: Target): void;
  goToSource(file: string, line: number | null, text?: string): Promise<void>;
  openPane(pane: PaneName): void;
  show(document: string, spot?: Spot | null): void;
}
