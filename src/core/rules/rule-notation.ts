import { countBits } from '../cells/block.ts';
import { RuleError, UnknownRuleError } from '../errors.ts';
import { parseTopology } from '../geometry/topology-parser.ts';
import { UNBOUNDED, type Topology } from '../geometry/topology.ts';
import { topologySuffix } from '../geometry/topology-suffix.ts';
import { MAX_RULE_LENGTH, MAX_STATES } from '../limits.ts';
import { historyOf, whyNoHistory } from './history.ts';
import { boardFor } from './board-for.ts';
import { LIFE } from './life.ts';
import { builtInTable } from './built-in/built-in-tables.ts';
import { parseLargerThanLife } from './larger-than-life-notation.ts';
import { parseMap, parseWolfram } from './map-notation.ts';
import { ruleNamed } from './named-rules.ts';
import {
  ALL_NEIGHBOURS,
  COUNTED,
  countNeighbours,
  letterOf,
  lettersFor,
  type Neighbourhood,
} from './neighbourhood.ts';
import { whyOtherFamily, type Refuse } from './refusal.ts';
import type { Rule } from './rule.ts';

export { LIFE };

const SUFFIXES: Record<Neighbourhood, string> = { moore: '', vonNeumann: 'V', hexagonal: 'H' };

/** Counts, each with the Hensel letters that narrow it. */
const LIST = String.raw`(?:\d(?:-?[ac-gi-rt-z]+)?)*`;
const STATES = String.raw`(?:/[cg]?(?<states>\d+))?`;
/** As in Golly, one letter is enough: the 23 of `B36/23` is the other list, and never states. */
const SPELLINGS = [
  `b(?<birth>${LIST})(?:(?:[/_]?s|/)(?<survival>${LIST}))?${STATES}`,
  `s(?<survival>${LIST})(?:(?:[/_]?b|/)(?<birth>${LIST}))?${STATES}`,
  `(?<survival>${LIST})(?:/b|[/_])(?<birth>${LIST})${STATES}`,
  `(?<birth>${LIST})/s(?<survival>${LIST})${STATES}`,
].map((spelling) => new RegExp(`^${spelling}$`));

/** Longer than any Life-like rule that names each shape once. */
const MAX_LENGTH = 300;

/** Reads a rule by name or in any usual spelling, without a bounded-grid suffix. */
export function parseRule(text: string): Rule {
  const refuse: Refuse = (cause) => {
    const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
    throw new RuleError(`"${shown.trim()}" is not a rule: ${cause}`);
  };
  if (text.length > MAX_RULE_LENGTH) refuse('it is too long');
  const table = builtInTable(text);
  if (table) return table;
  const [, base, suffix] = /^(.+?)(history|super)$/i.exec(text.trim()) ?? [];
  if (base) return parseHistory(text.trim(), base, suffix!, refuse);

  const written = ruleNamed(text)?.notation ?? text;
  return (
    parseLargerThanLife(written, refuse) ??
    parseMap(written, refuse) ??
    parseWolfram(written, refuse) ??
    parseLifeLike(written, refuse)
  );
}

function parseLifeLike(text: string, refuse: Refuse): Rule {
  if (text.length > MAX_LENGTH) refuse('it is too long');
  const spelled = text.replace(/\s/g, '').toLowerCase();
  const otherFamily = whyOtherFamily(spelled);
  if (otherFamily) refuse(otherFamily);
  const last = spelled.at(-1);
  const neighbourhood = last === 'v' ? 'vonNeumann' : last === 'h' ? 'hexagonal' : 'moore';
  const body = neighbourhood === 'moore' ? spelled : spelled.slice(0, -1);
  const parts =
    SPELLINGS.map((spelling) => spelling.exec(body)?.groups).find(Boolean) ??
    refuseUnknown(text.trim(), refuse);

  const birth = parseList(parts.birth ?? '', neighbourhood, refuse);
  const survival = parseList(parts.survival ?? '', neighbourhood, refuse);
  const states = Number(parts.states ?? 2);
  if (states < 2 || states > MAX_STATES) refuse(`a rule has 2 to ${MAX_STATES} states`);
  if (states > 2 && birth[0]) refuse('a Generations rule cannot have B0');

  const [b, s] = [formatList(birth, neighbourhood), formatList(survival, neighbourhood)];
  const notation = (states > 2 ? `${s}/${b}/${states}` : `B${b}/S${s}`) + SUFFIXES[neighbourhood];
  return {
    kind: 'life-like',
    notation,
    source: notation,
    states,
    range: 1,
    neighbourhood,
    birth,
    survival,
  };
}

function parseHistory(text: string, baseText: string, suffix: string, refuse: Refuse): Rule {
  let base: Rule;
  try {
    base = parseRule(baseText);
  } catch (error) {
    if (!(error instanceof UnknownRuleError)) throw error;
    return refuseUnknown(text, refuse);
  }
  const cause = whyNoHistory(base);
  if (cause && /^[a-z]+$/i.test(text)) {
    throw new UnknownRuleError(`"${text}" is not a rule: ${cause}`, text);
  }
  return cause ? refuse(cause) : historyOf(base, /^h/i.test(suffix) ? 'History' : 'Super');
}

/** A single word may yet be the name of a rule file. */
function refuseUnknown(text: string, refuse: Refuse): never {
  const cause = 'write one like B3/S23, name one like HighLife, or give its rule file';
  if (!/^[^\s/\\,]{1,60}$/.test(text)) refuse(cause);
  throw new UnknownRuleError(`"${text}" is not a rule: ${cause}`, text);
}

function parseList(list: string, neighbourhood: Neighbourhood, refuse: Refuse): boolean[] {
  const most = countBits(COUNTED[neighbourhood]);
  const terms = [...list.matchAll(/(\d)(-?)([a-z]*)/g)].map(([, digit, minus, letters = '']) => {
    const count = Number(digit);
    if (count > most) refuse(`a cell has at most ${most} neighbours`);
    if (letters && neighbourhood !== 'moore') refuse('letters need all eight neighbours');
    const unknown = [...letters].find((letter) => !lettersFor(count).includes(letter));
    if (unknown) refuse(`there is no shape ${count}${unknown}`);
    return { count, letters, except: Boolean(minus) };
  });
  return ALL_NEIGHBOURS.map((neighbours) =>
    terms.some(
      ({ count, letters, except }) =>
        count === countNeighbours(neighbours, neighbourhood) &&
        (!letters || letters.includes(letterOf(neighbours)) !== except),
    ),
  );
}

function formatList(table: readonly boolean[], neighbourhood: Neighbourhood): string {
  let list = '';
  for (let count = 0; count <= 8; count++) {
    const shapes = ALL_NEIGHBOURS.filter((each) => countNeighbours(each, neighbourhood) === count);
    const chosen = shapes.filter((shape) => table[shape]);
    if (chosen.length === 0) continue;
    list += count;
    if (chosen.length === shapes.length) continue;
    const present = new Set(chosen.map(letterOf));
    const only = lettersFor(count).filter((letter) => present.has(letter));
    const except = lettersFor(count).filter((letter) => !present.has(letter));
    list += except.length + 1 < only.length ? `-${except.join('')}` : only.join('');
  }
  return list;
}

/** What a file's `rule =` says: a rule, and the board that it runs on. */
export interface Rulestring {
  readonly rule: Rule;
  readonly topology: Topology;
}

/** Reads a rule with its optional bounded-grid suffix, such as `B3/S23:T30,20`. */
export function parseRulestring(text: string): Rulestring {
  const colon = text.indexOf(':');
  if (colon < 0) return { rule: parseRule(text), topology: UNBOUNDED };
  const rule = text.slice(0, colon).trim() ? parseRule(text.slice(0, colon)) : LIFE;
  return { rule, topology: boardFor(rule, parseTopology(text.slice(colon + 1))) };
}

export function formatRulestring({ rule, topology }: Rulestring): string {
  return rule.notation + topologySuffix(topology);
}
