/** A floor plan on a grid. `x` grows to the right and `y` downwards; doors join neighbouring squares. */
export interface Chart {
  title: string;
  rooms: ChartRoom[];
  /** `from` and `to` are indexes into `rooms`. */
  doors: { from: number; to: number; locked?: boolean }[];
  /** Indexes into `rooms`, in the order walked. The last is where the player stands. */
  route: number[];
}

export interface ChartRoom {
  x: number;
  y: number;
  /** Absent for a room that was only glimpsed through a door. */
  name?: string;
  /** What is still there. */
  mark?: 'foe' | 'character' | 'treasure' | 'master';
  /** A key is still to be had there. */
  hasKey?: boolean;
}
