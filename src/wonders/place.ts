/** A place on the board, in cells. It may lie between them. */
export interface Place {
  readonly x: number;
  readonly y: number;
}
