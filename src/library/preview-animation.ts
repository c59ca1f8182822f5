import { boundsOf, countBlocks, moveCells, type Cells } from '../core/cells/cells.ts';
import { crop } from '../core/cells/crop.ts';
import { sameCells } from '../core/cells/same-cells.ts';
import { intersection, moveBox, union, widened, type Box } from '../core/geometry/box.ts';
import type { Pattern } from '../core/pattern.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { Engine } from '../engines/engine.ts';
import type { Claims } from './entry.ts';

/** A moving preview: a frame for each generation, to be shown in a loop. */
export interface PreviewAnimation {
  readonly frames: readonly Cells[];
  /** What the states mean; without it, those above 1 are dying. */
  readonly rule?: Rule;
  /** What the camera sees in the first frame. */
  readonly viewBox: Box;
  /** How far the camera travels in each frame: right, and down. */
  readonly drift: readonly [number, number];
}

const MOST_FRAMES = 160;
/** For a pattern that is not known to repeat. */
const OPEN_FRAMES = 96;
/** How far the view box reaches beyond the first frame, if the cells go that far. */
const MOST_GROWTH = 14n;
/** A pattern of more blocks than this gets a still picture. */
const MOST_BLOCKS = 32n;
/** A whole number of periods, but no more than about this, gives a gun or a puffer its wake. */
const WARM_UP = 240;

/** The cells just as they are. An animation would leave room for what they become. */
export function stillOf({ cells, rule }: Pick<Pattern, 'cells' | 'rule'>): PreviewAnimation {
  return { frames: [cells], rule, viewBox: boundsOf(cells), drift: [0, 0] };
}

/** Its period and shift, if it comes back whole soon enough for a preview to loop. */
export function findRepetition({ cells }: Pattern, createEngine: () => Engine): Claims | undefined {
  if (countBlocks(cells) > MOST_BLOCKS) return undefined;
  const engine = createEngine();
  const [start, population] = [engine.bounds(), engine.population()];
  for (let period = 1; period <= MOST_FRAMES; period++) {
    engine.advance(1n);
    if (engine.population() !== population) continue;
    const { x, y } = engine.bounds();
    const [dx, dy] = [x - start.x, y - start.y];
    if (sameCells(engine.snapshot(), moveCells(cells, dx, dy))) {
      return { period, shift: [Number(dx), Number(dy)] };
    }
  }
  return undefined;
}

/** Runs a pattern for its preview. What repeats is recorded for one period, and so loops seamlessly. */
export function animatePreview(
  pattern: Pattern,
  { period, shift = [0, 0], turn }: Claims,
  createEngine: (pattern: Pattern) => Engine,
): PreviewAnimation {
  if (countBlocks(pattern.cells) > MOST_BLOCKS) return stillOf(pattern);
  const start = boundsOf(pattern.cells);
  const drift = [shift[0] / (period ?? 1), shift[1] / (period ?? 1)] as const;
  const drifted = (box: Box, time: number): Box =>
    moveBox(box, BigInt(Math.round(drift[0] * time)), BigInt(Math.round(drift[1] * time)));
  // A reflector repeats only once its glider has gone.
  const loops = period !== undefined && period <= MOST_FRAMES && !turn;
  const first = loops ? period * Math.floor(WARM_UP / period) : 0;
  const length = loops ? period : turn ? MOST_FRAMES : OPEN_FRAMES;

  const engine = createEngine(pattern);
  engine.advance(BigInt(first));
  let viewBox = drifted(start, first);
  const furthest = widened(viewBox, turn ? 0n : MOST_GROWTH);
  const frames = Array.from({ length }, (_, time) => {
    const frame = engine.snapshot();
    viewBox = union(viewBox, intersection(drifted(boundsOf(frame), -time), furthest));
    engine.advance(1n);
    return frame;
  });

  // A square picture shows more than an oblong view box.
  const seen = widened(viewBox, (viewBox.width + viewBox.height) / 2n);
  return {
    frames: frames.map((frame, time) => crop(frame, drifted(seen, time))),
    rule: pattern.rule,
    viewBox,
    drift,
  };
}
