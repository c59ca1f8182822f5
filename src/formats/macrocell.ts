import { FormatError } from '../core/errors.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import type { TableRule } from '../core/rules/rule.ts';
import { DescriptionBuilder } from './description.ts';
import { readFileRule, UNSTATED_RULE } from './file-rule.ts';
import type { Warn } from './format.ts';
import { quote, readLines } from './lines.ts';
import { LEAF_SIZE, NodeTable } from './macrocell-nodes.ts';
import { parseGeneration } from './numbers.ts';

const BRANCH = /^([1-9]\d*)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

export function readMacrocell(text: string, warn: Warn, table?: TableRule): Pattern {
  const description = new DescriptionBuilder();
  const nodes = new NodeTable();
  let rule = UNSTATED_RULE;
  let generation = 0n;

  const readNode = (line: string): void => {
    if ('.*$'.includes(line[0]!)) return nodes.addLeaf(readLeaf(line));
    const fields = BRANCH.exec(line);
    if (!fields) throw notANode(line);
    const [level, numbers] = [Number(fields[1]), fields.slice(2).map(Number)];
    if (level === 1) nodes.addStates(numbers.map(rule.stateOf));
    else nodes.addQuarters(level, numbers);
  };

  readLines(text, (line) => {
    if (nodes.isEmpty && /^\[M2\]/i.test(line)) return;
    if (!line.startsWith('#')) return readNode(line);
    if (/^#R\s/.test(line)) {
      if (!nodes.isEmpty) throw new FormatError('the rule must come before the nodes');
      rule = readFileRule(line.slice(2), table);
    } else if (/^#G\s/.test(line)) generation = parseGeneration(line.slice(2));
    else if (line.startsWith('#FRAME')) warn('only the last frame of the timeline is read');
    else description.addTagged(line);
  });

  if (nodes.hasLooseNodes) warn('some nodes are no part of the last: the file may be cut short');
  const cells = nodes.build();
  return createPattern({ ...description.build(), ...rule.rulestring, generation, cells });
}

function readLeaf(line: string): number[] {
  const rows = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let at = 0, x = 0, y = 0; at < line.length; at++) {
    const mark = line[at];
    if (mark === '$') {
      x = 0;
      y++;
      continue;
    }
    if (mark !== '.' && mark !== '*') throw notANode(line);
    if (x >= LEAF_SIZE || y >= LEAF_SIZE) {
      throw new FormatError(`${quote(line)} is larger than a leaf's 8×8 cells`);
    }
    rows[y]! |= Number(mark === '*') << x++;
  }
  return rows;
}

function notANode(line: string): FormatError {
  return new FormatError(`${quote(line)} is neither a leaf nor "level nw ne sw se"`);
}
