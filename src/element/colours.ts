import { blend, PALETTES, type Colour, type Palette, type Theme } from '../render/palette.ts';

let pen: OffscreenCanvasRenderingContext2D | undefined;

/** A theme's palette, with the colours that a page's style sheet has given to the `probe`. */
export function paletteFrom(probe: Element, theme: Theme): Palette {
  const usual = PALETTES[theme];
  const style = getComputedStyle(probe);
  const dead = colourOf(style.borderTopColor, usual.dead);
  const alive = colourOf(style.borderRightColor, dead ?? usual.dead) ?? usual.alive;
  const derived = dead && { dead, grid: blend(dead, alive, 0.14), bench: blend(dead, alive, 0.08) };
  const palette = { ...usual, ...derived, alive };
  return { ...palette, grid: colourOf(style.borderBottomColor, palette.dead) ?? palette.grid };
}

/** A canvas reads any colour that CSS can write. One that is transparent counts as not given. */
function colourOf(css: string, under: Colour): Colour | undefined {
  if (!css || css === 'rgba(0, 0, 0, 0)') return undefined;
  pen ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  for (const fill of [`rgb(${under.join()})`, css]) {
    pen.fillStyle = fill;
    pen.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return [red!, green!, blue!];
}
