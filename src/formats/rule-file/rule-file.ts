// Golly's `.rule` files, and the older `.table` and `.tree`.

import { DEAD } from '../../core/cells/cell.ts';
import { FormatError } from '../../core/errors.ts';
import { printable } from '../../core/printable.ts';
import { RULE_FILE_HEADING } from '../../core/rules/rule-source.ts';
import type { TableRule } from '../../core/rules/rule.ts';
import { nextTableState, TREE_INPUTS } from '../../core/rules/table.ts';
import { checkRuleFileSize, decodeText } from '../decode.ts';
import type { RuleFile } from '../format.ts';
import { inFile, quote } from '../lines.ts';
import { readColours, readNames } from './looks.ts';
import { sectionsOf, type Section } from './sections.ts';
import { compileTable } from './table-compiler.ts';
import { readTable } from './table-reader.ts';
import { readTree } from './tree-reader.ts';

/** What an RLE header can hold, and give back. */
const NAME = /^[^\s:$!#=,;]{1,200}$/;

/** The last few, by source: each frame of a saved timeline has its rule, and each pattern of a zip. */
const recent = new Map<string, TableRule>();
const MOST_RECENT = 8;

/** Like `readRuleFile`, with errors that say where in which file. */
export function tableOf({ text, name, file, linesBefore }: RuleFile): TableRule {
  try {
    return readRuleFile(text, name);
  } catch (error) {
    throw inFile(error, file, linesBefore);
  }
}

/**
 * @param name is what patterns call it, if not what its `@RULE` line does.
 * @throws a `FormatError`, with the line where one is at fault, or a `LimitError`.
 */
export function readRuleFile(input: Uint8Array | string, name?: string): TableRule {
  checkRuleFileSize(input.length);
  const sections = sectionsOf(decodeText(input));
  const named = (...names: string[]): Section | undefined =>
    sections.find((section) => names.includes(section.name));
  const [heading, definition] = [named('RULE'), named('TABLE', 'TREE')];
  const [colours, names] = [named('COLORS', 'COLOURS'), named('NAMES')];
  if (!definition) throw new FormatError('there is no @TABLE or @TREE section');

  const notation = name ?? heading?.argument.split(/\s/, 1)[0] ?? 'Unnamed';
  if (!NAME.test(notation) || notation !== printable(notation)) {
    throw new FormatError(`${quote(notation)} cannot be a rule's name`, heading?.line);
  }
  const source = sourceOf(notation, heading, [definition, colours, names]);
  const known = recent.get(source);
  if (known) return known;

  const { states, neighbourhood, tree } = readDefinition(definition);
  const emptySpace = TREE_INPUTS[tree.neighbours].map(() => DEAD);
  if (nextTableState(tree, emptySpace) !== DEAD) {
    const cause = 'in this table empty space comes alive, which Petri does not run';
    throw new FormatError(cause, definition.line);
  }
  const rule: TableRule = {
    kind: 'table',
    notation,
    source,
    states,
    range: 1,
    neighbourhood,
    tree,
    colours: readColours(colours, states),
    names: readNames(names, states),
  };
  if (recent.size === MOST_RECENT) recent.delete(recent.keys().next().value!);
  recent.set(source, rule);
  return rule;
}

/** A `.rule` file with the authors' words, less the icons, which are most of its size. */
function sourceOf(
  name: string,
  heading: Section | undefined,
  sections: readonly (Section | undefined)[],
): string {
  const lines = [
    [RULE_FILE_HEADING + name],
    heading?.body ?? [],
    ...sections.flatMap((section) => (section ? [[`@${section.name}`], section.body] : [])),
  ];
  return `${lines.flat().map(printable).join('\n').trimEnd()}\n`;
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
