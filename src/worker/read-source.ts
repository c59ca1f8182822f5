// What the worker makes of a file or a text: a world, patterns to choose from, or rules to keep.

import { FormatError, RuleError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { parseRule } from '../core/rules/rule-notation.ts';
import type { Rule } from '../core/rules/rule.ts';
import { choicesIn, namedAfter, type Choice } from '../formats/choices.ts';
import { contentsOf, loadTable } from '../formats/contents.ts';
import { missingRuleOf } from '../formats/file-rule.ts';
import type { Contents, RuleFile } from '../formats/format.ts';
import { namedIn } from '../formats/rule-file/find-rule-file.ts';
import { encodeKeptRule, keepRule, keptRuleFile } from '../storage/kept-rules.ts';
import { readGiven, type GivenPattern } from './board/read-given.ts';
import { causeOf } from './problems.ts';

export interface ReadOutcome {
  readonly warnings: readonly string[];
  /** With any of these, no world was opened. */
  readonly choices?: Choice[];
  readonly keptRules?: string[];
  readonly missingRule?: string;
}

/** Those that storage would not take, the latest first. They serve until the page closes. */
const notStored: RuleFile[] = [];

export async function readSource(
  source: Blob | string,
  fileName: string | undefined,
  open: (pattern: Pattern) => Promise<void>,
): Promise<ReadOutcome> {
  const contents = await contentsOfSource(source, fileName);
  if (contents.excerpts.length === 0) return keepAll(contents.ruleFiles);
  let choices: Choice[];
  try {
    choices = namedAfter(fileName, await choicesIn(contents, lookUp));
  } catch (error) {
    return askingForRule(error);
  }
  await keepNewRules(choices);
  const [only] = choices;
  if (choices.length > 1 || !only?.pattern) return { warnings: [], choices };
  await open(only.pattern);
  return { warnings: only.warnings };
}

export async function openGiven(
  given: GivenPattern,
  open: (pattern: Pattern) => Promise<void>,
): Promise<ReadOutcome> {
  try {
    const { pattern, warnings } = await readGiven(given, lookUp);
    await open(pattern);
    return { warnings };
  } catch (error) {
    return askingForRule(error);
  }
}

function askingForRule(error: unknown): ReadOutcome {
  const missingRule = missingRuleOf(error);
  if (missingRule) return { warnings: [], missingRule };
  throw error;
}

/** Keeps the rules in a file or a text, and passes over its patterns. */
export async function readRules(source: Blob | string, fileName?: string): Promise<ReadOutcome> {
  const contents = await contentsOfSource(source, fileName).catch((error) => {
    if (!(error instanceof FormatError && error.message.startsWith('no pattern'))) throw error;
  });
  if (contents?.ruleFiles.length) return keepAll(contents.ruleFiles);
  throw new FormatError('it is not a rule file, which has a line @RULE and a @TABLE or a @TREE');
}

async function contentsOfSource(source: Blob | string, fileName?: string): Promise<Contents> {
  const input = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
  return contentsOf(input, fileName);
}

async function lookUp(name: string): Promise<RuleFile | undefined> {
  return namedIn(notStored, name) ?? keptRuleFile(name);
}

/** Of several, a broken one does not keep the others out. */
async function keepAll(ruleFiles: readonly RuleFile[]): Promise<ReadOutcome> {
  const keptRules: string[] = [];
  const warnings = new Set<string>();
  for (const ruleFile of ruleFiles) {
    try {
      const warning = await keep(await loadTable(ruleFile));
      keptRules.push(ruleFile.name);
      if (warning) warnings.add(warning);
    } catch (error) {
      if (ruleFiles.length === 1 || !(error instanceof FormatError)) throw error;
      warnings.add(causeOf(error));
    }
  }
  return { keptRules, warnings: [...warnings] };
}

/** A rule that only came along with a pattern does not change what a known name means. */
async function keepNewRules(choices: readonly Choice[]): Promise<void> {
  for (const rule of new Set(choices.map(({ pattern }) => pattern?.rule))) {
    if (rule?.kind !== 'table' || isBuiltIn(rule.notation)) continue;
    if (!(await lookUp(rule.notation))) await keep(rule);
  }
}

/** @returns a warning if it could not be stored. */
async function keep(rule: Rule): Promise<string | undefined> {
  try {
    await keepRule(encodeKeptRule(rule));
    return undefined;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    notStored.unshift({ name: rule.notation, text: rule.source });
    return `rules are kept only until Petri closes: ${causeOf(error)}`;
  }
}

function isBuiltIn(name: string): boolean {
  try {
    return Boolean(parseRule(name));
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}
