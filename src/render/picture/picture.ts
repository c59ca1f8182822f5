import { EMPTY_BOX, union, type Box } from '../../core/geometry/box.ts';
import { latticeOf } from '../../core/geometry/lattice.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { Engine, Samples } from '../../engines/engine.ts';
import { PALETTES } from '../palette.ts';
import { toningFor } from '../tones.ts';
import { Gif } from './gif.ts';
import { layOutHexagons, uprightAround, uprightBounds } from './hexagon-layout.ts';
import { boxToShow, layOut, type Layout } from './layout.ts';
import { DEFAULT_GIF, type GifOptions, type PictureOptions } from './options.ts';
import { encodePng } from './png.ts';
import { Raster } from './raster.ts';
import { encodeSvg } from './svg.ts';

/** Work that pauses often to say how far it is, from 0 to 1. To cancel it, stop asking. */
export type Task<Result> = Generator<number, Result>;

/** An engine, or a world that has one. */
type Subject = Pick<Engine, 'rule' | 'topology' | 'bounds' | 'sample'>;

const SLICE_MS = 20;

/** The share of a GIF's progress that goes on finding the box to show. */
const MEASURING_SHARE = 0.2;

/** Makes the file of a picture, for the app and the command line alike. */
export function* renderPicture(
  pattern: Pattern,
  createEngine: (pattern: Pattern) => Engine,
  options: PictureOptions,
): Task<Uint8Array> {
  const engine = createEngine(pattern);
  if (options.format === 'gif') return yield* renderGif(pattern, engine, options);
  return yield* beginStill(engine, options, pattern.name);
}

/** An SVG, or else a PNG. It takes what it needs at once, so the subject may change before the task is done. */
export function beginStill(
  subject: Subject,
  options: PictureOptions,
  title?: string,
): Task<Uint8Array> {
  const layout = layoutFor(subject, options.box ? EMPTY_BOX : measure(subject), options);
  const palette = PALETTES[options.theme];
  const toning = toningFor(layout, subject.rule, palette);
  const { values, states, ...region } = subject.sample(layout);
  const samples = { ...region, values: values.slice(), states: states?.slice() };
  if (options.format === 'svg') return encodeSvg({ samples, layout, toning, palette, title });
  return paintPng(new Raster(layout, toning, palette), samples, layout);
}

function* paintPng(raster: Raster, samples: Samples, layout: Layout): Task<Uint8Array> {
  return yield* encodePng(raster.paint(samples), layout, raster.colours);
}

function* renderGif(pattern: Pattern, engine: Engine, options: PictureOptions): Task<Uint8Array> {
  const { theme, animation = DEFAULT_GIF } = options;
  let bounds = EMPTY_BOX;
  if (!options.box) {
    yield* play(
      engine,
      animation,
      [0, MEASURING_SHARE],
      () => (bounds = union(bounds, measure(engine))),
    );
    engine.load(pattern.cells, pattern.generation);
  }
  const [layout, palette] = [layoutFor(engine, bounds, options), PALETTES[theme]];
  const raster = new Raster(layout, toningFor(layout, engine.rule, palette), palette);
  const gif = new Gif(layout, raster.colours, animation.framesASecond);
  yield* play(engine, animation, [MEASURING_SHARE, 1], () =>
    gif.add(raster.paint(engine.sample(layout))),
  );
  return gif.finish();
}

function measure(subject: Subject): Box {
  return latticeOf(subject.rule) === 'hexagonal' ? uprightBounds(subject) : subject.bounds();
}

/** @param measured is shown unless the options name a box. */
function layoutFor({ rule, topology }: Subject, measured: Box, options: PictureOptions): Layout {
  const { box, turned, size } = options;
  if (latticeOf(rule) === 'square' || (box && turned)) {
    return layOut(box ?? boxToShow(measured, topology), options);
  }
  return layOutHexagons(box ? uprightAround(box) : measured, topology, size);
}

function* play(
  engine: Engine,
  { frames, step }: GifOptions,
  [from, to]: readonly [number, number],
  atFrame: () => void,
): Task<void> {
  const start = engine.generation;
  for (let frame = 0; frame < frames; frame++) {
    const goal = start + BigInt(frame) * step;
    while (engine.generation < goal) {
      engine.advance(goal - engine.generation, SLICE_MS);
      yield from + ((to - from) * frame) / frames;
    }
    atFrame();
  }
}
