/** Of a screen in pixels, or of a board in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}
