// Golly's `.rule` files, and the older `.table` and `.tree`.

import { DEAD } from '../../core/cells/cell.ts';
import { FormatError } from '../../core/errors.ts';
import type { TableRule } from '../../core/rules/rule.ts';
import { nextTableState, TREE_INPUTS } from '../../core/rules/table.ts';
import { decodeText } from '../decode.ts';
import { readColours, readNames } from './looks.ts';
import { sectionsOf, type Section } from './sections.ts';
import { compileTable } from './table-compiler.ts';
import { readTable } from './table-reader.ts';
import { readTree } from './tree-reader.ts';

/**
 * @param name is for an old `.table` or `.tree`, which does not say its own.
 * @throws a `FormatError`, with the line where one is at fault, or a `LimitError`.
 */
export function readRuleFile(input: Uint8Array | string, name = 'Unnamed'): TableRule {
  const text = decodeText(input);
  const found = sectionsOf(text);
  const sections = found.length > 0 ? found : [wholeFile(text)];
  const named = (...names: string[]): Section | undefined =>
    sections.find((section) => names.includes(section.name));

  const definition = named('TABLE', 'TREE');
  if (!definition) throw new FormatError('there is no @TABLE or @TREE section');
  const { states, neighbourhood, tree } = readDefinition(definition);
  const emptySpace = TREE_INPUTS[tree.neighbours].map(() => DEAD);
  if (nextTableState(tree, emptySpace) !== DEAD) {
    throw new FormatError('in this rule empty space comes alive, which a table cannot do');
  }
  const [heading, colours, names] = [named('RULE'), named('COLORS'), named('NAMES')];
  const notation = heading?.argument.split(/\s/, 1)[0] || name;
  const kept = [definition, colours, names].flatMap((each) =>
    each ? [`@${each.name}`, ...each.body] : [],
  );
  return {
    kind: 'table',
    notation,
    source: [`@RULE ${notation}`, ...(heading?.body ?? []), ...kept].join('\n').trimEnd() + '\n',
    states,
    range: 1,
    neighbourhood,
    tree,
    colours: readColours(colours, states),
    names: readNames(names, states),
  };
}

function wholeFile(text: string): Section {
  const body = text.split('\n').map((line) => line.trim());
  const name = body.some((line) => /^num_states/i.test(line)) ? 'TREE' : 'TABLE';
  return { name, argument: '', line: 0, body };
}

function readDefinition(section: Section): Pick<TableRule, 'states' | 'neighbourhood' | 'tree'> {
  if (section.name === 'TREE') {
    const { states, tree } = readTree(section);
    return { states, tree, neighbourhood: tree.neighbours === 4 ? 'vonNeumann' : 'moore' };
  }
  const table = readTable(section);
  const { states, shape } = table;
  return { states, neighbourhood: shape.neighbourhood, tree: compileTable(table) };
}
