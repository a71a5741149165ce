import type { Box } from "../types";

/** Its size is in points. */
export interface Picture {
  id: string;
  alt: string;
  width: number;
  height: number;
}

/** One button on the way to an option. With a `cell`, it lies over a scene's picture. */
export interface Step {
  pieces: Picture[];
  label: string;
  more: string;
  cell?: { scene: number; box: Box } | null;
}

export interface Turn {
  turn: number;
  words: string;
  is_recent: boolean;
  can_save: boolean;
}

export interface Game {
  moment: string;
  edition: string;
  is_current: boolean;
  asking: "choice" | "roll" | "draw" | "shuffle" | "go" | "watch" | "nothing";
  can_undo: boolean;
  round: string;
  seats: { name: string; is_own: boolean; points: string; pawns: Picture[] }[];
  scenes: { heading: string; picture: Picture; dice: Picture[]; held: { piece: string; box: Box }[] }[];
  question: string;
  options: { option: number; steps: Step[] }[];
  told: Turn[];
  verdict: string;
}
