import { FormatError } from '../core/errors.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { DescriptionBuilder } from './description.ts';
import { readFileRule, UNSTATED_RULE } from './file-rule.ts';
import type { Warn } from './format.ts';
import { quote, readLines } from './lines.ts';
import { LEAF_SIZE, NodeTable } from './macrocell-nodes.ts';
import { parseGeneration } from './numbers.ts';

const BRANCH = /^([1-9]\d*)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

export function readMacrocell(text: string, warn: Warn): Pattern {
  const description = new DescriptionBuilder();
  const nodes = new NodeTable();
  let rule = UNSTATED_RULE;
  let generation = 0n;

  const readNode = (line: string): void => {
    if (/^[.*$]+$/.test(line)) return nodes.addLeaf(readLeaf(line));
    const [level, ...numbers] = BRANCH.exec(line)?.slice(1).map(Number) ?? [];
    if (!level) throw new FormatError(`${quote(line)} is neither a leaf nor "level nw ne sw se"`);
    if (level === 1) nodes.addStates(numbers.map(rule.stateOf));
    else nodes.addQuarters(level, numbers);
  };

  readLines(text, (line) => {
    if (/^\[M2\]/i.test(line) && nodes.isEmpty) return;
    if (!line.startsWith('#')) return readNode(line);
    if (/^#R\s/.test(line)) {
      if (!nodes.isEmpty) throw new FormatError('the rule must come before the nodes');
      rule = readFileRule(line.slice(2), warn);
    } else if (/^#G\s/.test(line)) generation = parseGeneration(line.slice(2));
    else if (line.startsWith('#FRAME')) warn('only the last frame of the timeline is read');
    else description.addTagged(line);
  });

  if (nodes.hasLooseNodes) warn('some nodes are no part of the last: the file may be cut short');
  const cells = nodes.build();
  return createPattern({ ...description.build(), ...rule.rulestring, generation, cells });
}

function readLeaf(line: string): number[] {
  const rows = new Array<number>(LEAF_SIZE).fill(0);
  let [x, y] = [0, 0];
  for (const mark of line) {
    if (mark === '$') {
      x = 0;
      y++;
    } else if (x >= LEAF_SIZE || y >= LEAF_SIZE) {
      throw new FormatError(`${quote(line)} is larger than a leaf's 8×8 cells`);
    } else {
      if (mark === '*') rows[y]! |= 1 << x;
      x++;
    }
  }
  return rows;
}
