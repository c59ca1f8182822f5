// Reads what rule-source.ts writes. It is apart so that the parsers load only when they are needed.

import { FormatError } from '../core/errors.ts';
import { UNBOUNDED } from '../core/geometry/topology.ts';
import { parseTopology } from '../core/geometry/topology-parser.ts';
import { parseRule, parseRulestring, type Rulestring } from '../core/rules/rule-notation.ts';
import { isRuleFile } from '../core/rules/rule-source.ts';
import type { Rule, TableRule } from '../core/rules/rule.ts';

let readRuleFile: ((source: string) => TableRule) | undefined;

/** Comes before decoding anything stored: it loads the table code if a rule file lies anywhere in it. */
export async function prepareToDecode(saved: unknown): Promise<void> {
  if (!holdsRuleFile(saved)) return;
  ({ readRuleFile } = await import('../formats/rule-file/rule-file.ts'));
}

export function decodeRule(source: string): Rule {
  return isRuleFile(source) ? decodeTable(source) : parseRule(source);
}

export function decodeTable(source: string): TableRule {
  if (!isRuleFile(source)) throw new FormatError('its rule is damaged');
  // No `PetriError`, which would be taken for damage to what is stored.
  if (!readRuleFile) throw new Error('a rule file was met before prepareToDecode');
  return readRuleFile(source);
}

export function decodeRulestring(text: string): Rulestring {
  if (!isRuleFile(text)) return parseRulestring(text);
  const end = text.lastIndexOf('\n') + 1;
  const board = text.slice(end + ':'.length);
  return {
    rule: decodeRule(text.slice(0, end)),
    topology: board ? parseTopology(board) : UNBOUNDED,
  };
}

/** Not by recursion, as an imported file may be nested to any depth. */
function holdsRuleFile(saved: unknown): boolean {
  const parts = new Set([saved]);
  for (const part of parts) {
    if (typeof part === 'string' && isRuleFile(part)) return true;
    if (typeof part !== 'object' || !part || ArrayBuffer.isView(part)) continue;
    for (const inner of Object.values(part)) parts.add(inner);
  }
  return false;
}
