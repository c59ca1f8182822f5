import { DEAD } from '../../../core/cells/cell.ts';
import type { Size } from '../../../core/geometry/size.ts';
import { firstOf } from '../../../core/geometry/topology.ts';
import type { Rulestring } from '../../../core/rules/rule-notation.ts';
import { isAlive } from '../../../core/rules/rule.ts';
import type { Samples } from '../../../engines/engine.ts';
import { RESET, trueColour } from '../../io/ansi.ts';

/** By the upper dot, plus twice the lower. */
const HALF_BLOCKS = ' ▀▄█';
/** Dying cells, and dead marks. */
const FAINT = '░';
const OFF_BOARD = '·';

/** Two rows of samples to a line of text, which makes cells about square. */
export function drawHalfBlocks(
  samples: Samples,
  { rule, topology }: Rulestring,
  size: Size,
): string[] {
  const { values, states = values, columns, level } = samples;
  const colours = process.env.NO_COLOR ? undefined : samples.colours;
  const isLit = (value: number): number => Number(level ? value > 0 : isAlive(rule, value));
  const columnOnBoard = onBoard(samples.x, level, topology.width);
  const rowOnBoard = onBoard(samples.y, level, topology.height);

  return Array.from({ length: size.height / 2 }, (_, line) => {
    const y = line * 2;
    const lineOnBoard = rowOnBoard(y) || rowOnBoard(y + 1);
    let text = '';
    for (let x = 0; x < size.width; x++) {
      const [upper, lower] = [values[y * columns + x]!, values[(y + 1) * columns + x]!];
      const lit = isLit(upper) + 2 * isLit(lower);
      if (!lineOnBoard || !columnOnBoard(x)) text += OFF_BOARD;
      else if (colours && lit) {
        text += inColour(colours[y * columns + x]!, colours[(y + 1) * columns + x]!);
      } else {
        text +=
          !lit && (states[y * columns + x] !== DEAD || states[(y + 1) * columns + x] !== DEAD)
            ? FAINT
            : HALF_BLOCKS[lit];
      }
    }
    return text;
  });
}

/** A character has two colours, so where both dots are lit, the lower one is its background. */
function inColour(upper: number, lower: number): string {
  const background = upper && lower ? trueColour('background', lower) : '';
  return trueColour('text', upper || lower) + background + HALF_BLOCKS[upper ? 1 : 2] + RESET;
}

/** Tells, along one side of the board, whether a sample touches it. */
function onBoard(start: bigint, level: number, side: number): (index: number) => boolean {
  const indexOf = (cell: number): number => Number((BigInt(cell) - start) >> BigInt(level));
  const [first, last] = [indexOf(firstOf(side)), indexOf(firstOf(side) + side - 1)];
  return (index) => side === 0 || (index >= first && index <= last);
}
