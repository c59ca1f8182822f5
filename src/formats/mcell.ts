import { ALIVE } from '../core/cells/cell.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { boundsOf, moveCells, type Cells } from '../core/cells/cells.ts';
import { FormatError } from '../core/errors.ts';
import { firstOf, UNBOUNDED, type Topology } from '../core/geometry/topology.ts';
import { parseTopology } from '../core/geometry/topology-parser.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { boardFor } from '../core/rules/board-for.ts';
import type { TableRule } from '../core/rules/rule.ts';
import { DescriptionBuilder } from './description.ts';
import { readFileRule, STATES_PER_PREFIX, UNSTATED_RULE, type FileRule } from './file-rule.ts';
import { splitAtHashes } from './flattened.ts';
import { atLine, linesOf, quote, startOfLine, withoutMarkup, type TextLine } from './lines.ts';

/** The families whose `#RULE` is written as other programs write it. */
const FAMILIES = /^(?:life|generations|larger\s*than\s*life)$/i;

const TAGGED = /^#(GAME|RULE|GOLLY|BOARD|WRAP|[LD](?!\S))\s?(.*)/is;
const RUN = /(\d*)(?:([.$])|([a-j]?)([A-X])|.)/gs;
const UNFINISHED_RUN = /\d*[a-j]?$/;

/** Each tag's lines, without the tag. */
type Sections = Map<string, TextLine[]>;

/** Its first line may follow prose. An RLE that was made from one keeps that line, but no `#L`. */
export function isMcell(text: string): boolean {
  const sign = text.search(/#MCell\b/i);
  if (sign < 0 || withoutMarkup(text.slice(startOfLine(text, sign), sign))) return false;
  return /\s#L\s/i.test(text);
}

/** Reads a file of Mirek's Cellebration. */
export function readMcell(text: string, table?: TableRule): Pattern {
  const sections = sectionsOf(text);
  const { rulestring, states } = ruleOf(sections, table);
  const board = boardOf(sections);
  const description = new DescriptionBuilder();
  for (const line of sections.get('D') ?? []) description.addLabelled(line.text);
  return createPattern({
    ...description.build(),
    rule: rulestring.rule,
    topology: board ? boardFor(rulestring.rule, board) : rulestring.topology,
    cells: centredOn(board ?? rulestring.topology, cellsOf(sections.get('L') ?? [], states)),
  });
}

function sectionsOf(text: string): Sections {
  const sections: Sections = new Map();
  const lostBreaks = !text.trim().includes('\n');
  for (const line of linesOf(lostBreaks ? splitAtHashes(text).join('\n') : text)) {
    const [, tag, rest = ''] = TAGGED.exec(withoutMarkup(line.text)) ?? [];
    if (tag === undefined) continue;
    const key = tag.toUpperCase();
    if (!sections.has(key)) sections.set(key, []);
    sections.get(key)!.push({ ...line, text: rest });
  }
  return sections;
}

function ruleOf(sections: Sections, table?: TableRule): FileRule {
  const [game, rule, golly] = ['GAME', 'RULE', 'GOLLY'].map((tag) => sections.get(tag)?.[0]);
  const isOtherFamily = game && !FAMILIES.test(game.text.trim());
  if (isOtherFamily && !golly) {
    const family = quote(game.text.trim());
    throw new FormatError(`Petri does not run MCell's ${family} family of rules`, game.number);
  }
  const line = golly && (isOtherFamily || !rule || golly.number < rule.number) ? golly : rule;
  return line ? atLine(line.number, () => readFileRule(line.text.trim(), table)) : UNSTATED_RULE;
}

function boardOf(sections: Sections): Topology | undefined {
  const line = sections.get('BOARD')?.at(-1);
  if (!line) return undefined;
  const kind = Number(sections.get('WRAP')?.at(-1)?.text) ? 'T' : 'P';
  const [, width, height] = /^\s*(\d+)\s*x\s*(\d+)$/i.exec(line.text) ?? [];
  if (!width) {
    throw new FormatError(`${quote(line.text)} is not a board's size, like 80x60`, line.number);
  }
  return atLine(line.number, () => parseTopology(`${kind}${width},${height}`));
}

function cellsOf(lines: readonly TextLine[], states: number): Cells {
  const builder = new CellsBuilder();
  let [x, y] = [0, 0];
  let unfinished = '';
  const readRuns = (line: string): void => {
    const runs = unfinished + line;
    unfinished = UNFINISHED_RUN.exec(runs.slice(-20))![0];
    const whole = runs.slice(0, runs.length - unfinished.length);
    for (const [run, count, sign, prefix, letter] of whole.matchAll(RUN)) {
      const length = Number(count) || 1;
      if (letter) {
        const state = stateOf(prefix!, letter);
        // As in MCell itself, where some files rely on it.
        builder.setRun(x, y, length, state < states ? state : ALIVE);
      } else if (!sign) {
        throw new FormatError(`${quote(run)} is not a run of cells, like 12. or 3A`);
      }
      if (sign === '$') [x, y] = [0, y + length];
      else x += length;
    }
  };
  for (const { text, number } of lines) {
    atLine(number, () => readRuns(text.replace(/\s|\[\/code\].*/g, '')));
  }
  return builder.build();
}

/** States 1 to 24 are `A` to `X`, 25 to 48 are `aA` to `aX`, and so on. */
function stateOf(prefix: string, letter: string): number {
  const place = (character: string): number => character.charCodeAt(0) % 32;
  return (prefix ? place(prefix) * STATES_PER_PREFIX : 0) + place(letter);
}

function centredOn(board: Topology, cells: Cells): Cells {
  if (board === UNBOUNDED) return cells;
  const { width, height } = boundsOf(cells);
  const shift = (side: number, taken: bigint): bigint =>
    side ? BigInt(firstOf(side)) + ((BigInt(side) + 1n - taken) >> 1n) : 0n;
  return moveCells(cells, shift(board.width, width), shift(board.height, height));
}
