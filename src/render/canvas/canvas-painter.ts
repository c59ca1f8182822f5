import { scaleOf, similarity } from '../../camera/matrix.ts';
import { moved } from '../../camera/view.ts';
import { ALIVE } from '../../core/cells/cell.ts';
import type { Samples } from '../../engines/engine.ts';
import type { Afterglow } from '../afterglow.ts';
import { appearanceOfOwn, shadeOwn } from '../own-colours.ts';
import type { Paintable, Painter, Painting, ShownCells } from '../painter.ts';
import { PALETTES } from '../palette.ts';
import { plainlyTinted, shade } from '../shade.ts';
import { MARGIN, regionFor, type Viewport } from '../viewport.ts';
import { CLOSE_UP_FROM, CloseUp, type FrameContents } from './close-up.ts';
import { drawEdges } from './edges.ts';
import type { HexagonCloseUp } from './hexagon-close-up.ts';
import { Surface } from './surface.ts';

/** In device pixels. Smaller samples would come out in uneven sizes unless they are blurred. */
const BLOCKY_FROM = 2.5;

/** A board's edge from afar: its thickness in CSS pixels, and a dash with its gap in samples. */
const EDGE = { thickness: 2, dash: 6 };

/**
 * Where a sharp close-up takes longer, as without a GPU, a moving view gets fewer pixels. With the
 * sampling before it, a frame then stays within half a refresh.
 */
const SLOW_CLOSE_UP_MS = 6;

const REFRESH_MS = 16;

/**
 * Paints on an OffscreenCanvas. From afar the bitmap has a pixel for each sample, and the page's
 * compositor enlarges, turns and slants it for nothing. Close up it has the screen's own pixels.
 */
export class CanvasPainter implements Painter {
  private readonly picture = new Surface();
  private readonly screen = new Surface();
  private readonly closeUp = new CloseUp();
  private hexagonCloseUp?: HexagonCloseUp;
  private hexagons?: 'loading' | 'failed';
  private sharpCloseUpMs = 0;
  /** Kept from frame to frame: touching fresh memory costs more than the shading itself. */
  private buffer = new ArrayBuffer(0);

  paint(world: Paintable, viewport: Viewport, afterglow?: Afterglow): Painting {
    const region = regionFor(viewport, world.topology);
    if (!region) return this.paintNothing(viewport);

    const samples = world.sample(region);
    const [rule, palette] = [world.rule, viewport.palette ?? PALETTES[viewport.theme]];
    // Cells with colours of their own keep them.
    const glow = samples.colours ? undefined : afterglow;
    const scale = scaleOf(viewport.view.matrix);
    const sampleSize = scale * 2 ** samples.level;
    const tinted =
      glow?.tint(samples, world.generation, rule, viewport.theme, sampleSize) ??
      plainlyTinted(samples, rule, palette);
    const contents = { ...tinted, palette, topology: world.topology };
    if (scale < CLOSE_UP_FROM) return this.paintFromAfar(contents, viewport);
    if (viewport.view.lattice === 'hexagonal' && !this.hexagonCloseUp) {
      this.loadHexagons();
      return { ...this.paintFromAfar(contents, viewport), easing: this.hexagons === 'loading' };
    }
    const cells = cellsShown(samples, contents, world.ownColour);
    if (viewport.moving) this.screen.prepareNext();
    if (viewport.moving && this.sharpCloseUpMs > SLOW_CLOSE_UP_MS) {
      return this.paintCloseUp(contents, { ...viewport, pixelRatio: 1 }, cells);
    }
    const start = performance.now();
    const frame = this.paintCloseUp(contents, viewport, cells);
    // Averaged, so that one hiccup does not blur a whole gesture.
    this.sharpCloseUpMs += (performance.now() - start - this.sharpCloseUpMs) / 4;
    return frame;
  }

  /** Until they have come, cells are slanted squares, each where its hexagon will be. */
  private loadHexagons(): void {
    if (this.hexagons) return;
    this.hexagons = 'loading';
    void import('./hexagon-close-up.ts')
      .then(({ HexagonCloseUp }) => (this.hexagonCloseUp = new HexagonCloseUp()))
      .catch(() => (this.hexagons = 'failed'));
  }

  private imageOf(
    { samples, colours, palette }: FrameContents,
    values = samples.values,
  ): ImageData {
    const { columns, rows } = samples;
    const bytes = 4 * columns * rows;
    if (this.buffer.byteLength < bytes) this.buffer = new ArrayBuffer(2 * bytes);
    const pixels = shade({ ...samples, values }, colours, this.buffer);
    shadeOwn(pixels, samples, palette);
    return new ImageData(pixels, columns, rows);
  }

  private paintNothing({ view }: Viewport): Painting {
    this.picture.blank(1, 1);
    return { bitmap: this.picture.take(), paintedFor: view, blocky: false };
  }

  private paintFromAfar(contents: FrameContents, { view, pixelRatio }: Viewport): Painting {
    const image = this.imageOf(contents);
    const { x, y, level } = contents.samples;
    const sampleSize = scaleOf(view.matrix) * 2 ** level;
    // A rim of one pixel holds the board's edges.
    const [right, bottom] = [image.width + 1.5, image.height + 1.5];
    const context = this.picture.blank(image.width + 2, image.height + 2);
    context.putImageData(image, 1, 1);
    const thickness = Math.min(EDGE.thickness / sampleSize, 1);
    drawEdges(context, contents, {
      left: 0.5,
      top: 0.5,
      right,
      bottom,
      thickness,
      dash: EDGE.dash,
    });
    return {
      bitmap: this.picture.take(),
      paintedFor: { origin: { x, y }, matrix: similarity(2 ** -level, 0, [0, 0], [1, 1]) },
      blocky: sampleSize * pixelRatio >= BLOCKY_FROM,
    };
  }

  private paintCloseUp(
    contents: FrameContents,
    viewport: Viewport,
    cells: Omit<ShownCells, 'beads'>,
  ): Painting {
    const { view, pixelRatio } = viewport;
    // A margin of whole pixels puts the bitmap's pixels exactly on the screen's.
    const margin = Math.floor(MARGIN * pixelRatio);
    const width = viewport.width * pixelRatio + 2 * margin;
    const height = viewport.height * pixelRatio + 2 * margin;
    const toBitmap = similarity(pixelRatio, 0, [0, 0], [width / 2, height / 2]);
    const paintedFor = moved(view, toBitmap);
    const closeUp = view.lattice === 'hexagonal' ? this.hexagonCloseUp! : this.closeUp;
    const layers = closeUp.draw(this.screen.blank(Math.ceil(width), Math.ceil(height)), {
      ...contents,
      pictureOf: (tones) => this.pictureOf(this.imageOf(contents, tones)),
      timing: { now: performance.now(), frameMs: Math.max(this.sharpCloseUpMs, REFRESH_MS) },
      paintedFor,
      pixelRatio,
    });
    return {
      bitmap: this.screen.take(),
      paintedFor,
      blocky: false,
      easing: layers > 1,
      cells: { ...cells, beads: layers > 0 },
    };
  }

  private pictureOf(image: ImageData): OffscreenCanvas {
    this.picture.blank(image.width, image.height).putImageData(image, 0, 0);
    return this.picture.canvas;
  }
}

function cellsShown(
  { x, y, level, columns, rows, values }: Samples,
  { colours, newbornTone, wash, palette }: FrameContents,
  ownColour?: number,
): Omit<ShownCells, 'beads'> {
  return {
    ...{ x, y, level, columns, rows },
    states: values.slice(0, columns * rows),
    drawn: ownColour ? appearanceOfOwn(ownColour, palette) : colours[newbornTone || ALIVE]!,
    wash: wash && { tones: wash, colours },
  };
}
