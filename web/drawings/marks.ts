/** A drawing as flat marks, from the back, with every style and transform worked out. */

interface Placed {
  /** From the mark's units to the drawing's, as in SVG's `matrix()`. Absent if they are the same. */
  matrix?: number[];
  /** `#rrggbb`, with two more digits if it is translucent. */
  fill?: string;
}

export interface Shape extends Placed {
  /** SVG path data. */
  outline: string;
  stroke?: { colour: string; width: number; cap: string; join: string };
}

/** Bold lettering, centred on its origin. */
export interface Lettering extends Placed {
  text: string;
  size: number;
  spacing: number;
}

export type Mark = Shape | Lettering;

export interface Traced {
  name: string;
  /** Left, top, width and height. */
  box: number[];
  marks: Mark[];
}
