import type { Point } from '../core/cells/cell.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { boundsOf, populationInSlices } from '../core/cells/cells.ts';
import { runsOf } from '../core/cells/runs.ts';
import { FormatError } from '../core/errors.ts';
import { MAX_LISTED_CELLS, MAX_OFFSET } from '../core/limits.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { formatRulestring, LIFE } from '../core/rules/rule-notation.ts';
import type { TableRule } from '../core/rules/rule.ts';
import { requireAtMost, requireTwoStates } from './capacity.ts';
import { DescriptionBuilder } from './description.ts';
import { readFileRule, UNSTATED_RULE } from './file-rule.ts';
import type { Lines, Warn } from './format.ts';
import { quote, readLines } from './lines.ts';
import { parsePoint } from './numbers.ts';
import { readRow } from './rows.ts';

/** What Life 1.05 and 1.06 share: their `#` lines, and cells at absolute places. */
class LifeFile {
  readonly builder = new CellsBuilder();
  private readonly description = new DescriptionBuilder();
  private rulestring = UNSTATED_RULE.rulestring;
  private origin: Point | undefined;

  constructor(private readonly table?: TableRule) {}

  readHashLine(line: string): void {
    if (/^#(?:Life\s*1\.0|N$)/i.test(line)) return;
    if (/^#R(?![a-z]{2})/.test(line)) {
      this.rulestring = readFileRule(line.slice(2), this.table).rulestring;
    } else if (/^#[DC]/.test(line)) this.description.addLabelled(line.replace(/^#. ?/, ''));
    else this.description.addTagged(line);
  }

  /** A place as the builder counts: from the file's first, however far out that lies. */
  offsetOf(text: string): [x: number, y: number] {
    const point = parsePoint(text);
    if (!point) throw new FormatError(`${quote(text.trim())} is not a position like -5 7`);
    this.origin ??= point;
    return [Number(point.x - this.origin.x), Number(point.y - this.origin.y)];
  }

  build(): Pattern {
    const cells = this.builder.build(this.origin);
    return createPattern({ ...this.description.build(), ...this.rulestring, cells });
  }
}

export function readLife105(text: string, _warn: Warn, table?: TableRule): Pattern {
  const file = new LifeFile(table);
  let next: [x: number, y: number] | undefined;
  readLines(text, (line) => {
    if (/^#P(?![a-z])/.test(line)) next = file.offsetOf(line.slice(2) || '0 0');
    else if (line.startsWith('#')) file.readHashLine(line);
    else {
      next ??= file.offsetOf('0 0');
      readRow(file.builder, line, next[0], next[1]++);
    }
  });
  return file.build();
}

export function readLife106(text: string, _warn: Warn, table?: TableRule): Pattern {
  const file = new LifeFile(table);
  readLines(text, (line) => {
    // In the dialects that have it, #P moves the cells after it.
    if (/^#P\s/.test(line)) throw new FormatError('#P belongs to Life 1.05, not to Life 1.06');
    if (line.startsWith('#')) file.readHashLine(line);
    else file.builder.set(...file.offsetOf(line));
  });
  return file.build();
}

export function* life106Lines(pattern: Pattern): Lines {
  const { cells } = pattern;
  const box = boundsOf(cells);
  requireTwoStates('life106', pattern.rule);
  requireAtMost('life106', yield* populationInSlices(cells), MAX_LISTED_CELLS, 'cells');
  requireAtMost('life106', box.width, MAX_OFFSET, 'columns');
  requireAtMost('life106', box.height, MAX_OFFSET, 'rows');

  yield '#Life 1.06';
  // The format proper has no rule, but Golly reads this line, and without it would run Life.
  const rulestring = formatRulestring(pattern);
  if (rulestring !== LIFE.notation) yield `#R ${rulestring}`;
  for (const { x, y, length } of runsOf(cells, box)) {
    const row = box.y + BigInt(y);
    for (let at = x; at < x + length; at++) yield `${box.x + BigInt(at)} ${row}`;
  }
}
