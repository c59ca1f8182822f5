// A pattern that a page or a link gives. Whatever this one does not need stays unloaded.

import { PetriError } from '../../core/errors.ts';
import type { Pattern } from '../../core/pattern.ts';
import { contentsOf, loadTable } from '../../formats/contents.ts';
import { patternsOf } from '../../formats/excerpts.ts';
import type { RuleFile } from '../../formats/format.ts';
import { readExcerpt } from '../../formats/readers.ts';
import { findHeaders } from '../../formats/rle-header.ts';
import { findRuleFile, mayBeTable } from '../../formats/rule-file/find-rule-file.ts';
import { loadEntry } from '../../library/load-entry.ts';
import { patternOf } from '../../library/pattern-of.ts';

export interface GivenPattern {
  /** A pattern of the library. Without it, `source` counts. */
  readonly name?: string;
  readonly source?: string | Uint8Array;
  readonly fileName?: string;
  /** In place of the pattern's own rule, or board, or both. */
  readonly rule?: string;
}

interface GivenReading {
  readonly pattern: Pattern;
  readonly warnings: string[];
}

type LookUp = (name: string) => Promise<RuleFile | undefined> | undefined;

/** Comments, and then cells that end in `!` on some line. */
const BARE_RLE = /^((?:[ \t]*(?:#.*)?\n)*)(?=[\d\s.$a-zA-X]+!)/;

/** @param lookUp finds a rule file that did not come with it. */
export async function readGiven(
  { name, source = '', fileName, rule }: GivenPattern,
  lookUp: LookUp = () => undefined,
): Promise<GivenReading> {
  const [ruleAlone, board] = partsOf(rule ?? '');
  const ruled = ruleAlone && typeof source === 'string' ? namingRule(source, ruleAlone) : undefined;
  const reading = await (name ? readNamed(name) : readFirst(ruled ?? source, fileName, lookUp));
  const change = ruled ? board : rule;
  return change ? underRule(reading, change, lookUp) : reading;
}

/** The board has its colon, and either may be empty. */
function partsOf(rulestring: string): [rule: string, board: string] {
  const [, rule, board] = /^([^:]*)(.*)/s.exec(rulestring.trim())!;
  return [rule!, board!];
}

/** Only a rule says what the letters of RLE mean. Nothing, unless the text is RLE that names none. */
function namingRule(text: string, rule: string): string | undefined {
  const [header] = findHeaders(text);
  if (header) {
    if (header.rest.trim()) return undefined;
    return `${text.slice(0, header.end)}, rule = ${rule} ${text.slice(header.end)}`;
  }
  if (!BARE_RLE.test(text)) return undefined;
  return text.replace(BARE_RLE, (comments) => `${comments}x = 0, y = 0, rule = ${rule}\n`);
}

async function readNamed(name: string): Promise<GivenReading> {
  const entry = await loadEntry(name);
  if (entry) return { pattern: patternOf(entry), warnings: [] };
  const [nearest] = (await import('../../library/search.ts')).searchLibrary(name);
  const advice = nearest ? `; try "${nearest.id}"` : '';
  throw new PetriError(`no pattern is called "${name.slice(0, 60)}"${advice}`);
}

async function readFirst(
  source: string | Uint8Array,
  fileName: string | undefined,
  lookUp: LookUp,
): Promise<GivenReading> {
  const [first, ...others] = patternsOf(await contentsOf(source, fileName));
  const ruleFile = await findRuleFile(first, lookUp);
  const reading = readExcerpt({ ...first, table: ruleFile && (await loadTable(ruleFile)) });
  if (others[0]) {
    reading.warnings.push(`there are ${others.length + 1} patterns, and this is the first`);
  }
  return reading;
}

async function underRule(
  { pattern, warnings }: GivenReading,
  text: string,
  lookUp: LookUp,
): Promise<GivenReading> {
  const { parseRuleChange, withRuleChange } = await import('../../world/change-rule.ts');
  const [name, board] = partsOf(text);
  const ruleFile = name && mayBeTable(name) ? await lookUp(name) : undefined;
  const change = ruleFile
    ? { ...(board && parseRuleChange(board)), rule: await loadTable(ruleFile) }
    : parseRuleChange(text);
  const changed = withRuleChange(pattern, change, (each) => warnings.push(each));
  return { pattern: changed, warnings };
}
