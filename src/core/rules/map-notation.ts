// Rules that are spelled as their truth table: MAP rules, and Wolfram's one-dimensional ones.

import { MAX_STATES } from '../limits.ts';
import { ALL_NEIGHBOURS, COUNTED, type Neighbourhood, type Neighbours } from './neighbourhood.ts';
import type { Refuse } from './refusal.ts';
import type { LifeLikeRule } from './rule.ts';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Digits may be slashes too, so only their number tells where the count of states starts. */
const MAP = /^map([a-z\d+/]{86}|[a-z\d+/]{22}|[a-z\d+/]{6})(?:==)?(?:\/[cg]?(\d{1,3}))?$/i;

const NEIGHBOURHOODS: Record<number, Neighbourhood> = {
  86: 'moore',
  22: 'hexagonal',
  6: 'vonNeumann',
};

/** The cells that make up an index into the table, highest bit first, as bits of `Neighbours`. */
const MIDDLE = 256;
const READING_ORDER = [1, 2, 4, 8, MIDDLE, 16, 32, 64, 128];
/** How Golly takes a hexagonal rule of two states, and no other. */
const BOTTOM_UP = [32, 64, 128, 8, MIDDLE, 16, 1, 2, 4];

type Table = (alive: boolean, neighbours: Neighbours) => boolean;

/** Gives nothing for text that does not set out to be such a rule. */
export function parseMap(text: string, refuse: Refuse): LifeLikeRule | undefined {
  const spelled = text.replace(/\s/g, '');
  // A short word, such as Maple, is likelier to be the name of a rule file.
  if (!MAP.test(spelled) && !/^map.{20}/i.test(spelled)) return undefined;
  const [, digits = '', count = 2] =
    MAP.exec(spelled) ?? refuse('MAP is followed by 86, 22 or 6 digits of base 64');
  const states = Number(count);
  if (states < 2 || states > MAX_STATES) refuse(`a rule has 2 to ${MAX_STATES} states`);

  const neighbourhood = NEIGHBOURHOODS[digits.length]!;
  const values = [...digits].map((digit) => BASE64.indexOf(digit));
  const bitAt = (index: number): boolean =>
    Boolean(values[Math.floor(index / 6)]! & (32 >> (index % 6)));
  if (states > 2 && bitAt(0)) refuse('a Generations rule cannot have B0');

  // The last digit has only two bits of the table.
  const canonical = digits.slice(0, -1) + BASE64[values.at(-1)! & 0b110000];
  const notation = `MAP${canonical}${states > 2 ? `/${states}` : ''}`;
  const order = neighbourhood === 'hexagonal' && states === 2 ? BOTTOM_UP : READING_ORDER;
  const counted = order.filter((cell) => cell & (COUNTED[neighbourhood] | MIDDLE));
  return ruleOfTable(notation, states, neighbourhood, (alive, neighbours) => {
    const live = neighbours | (alive ? MIDDLE : 0);
    return bitAt(counted.reduce((index, cell) => 2 * index + (live & cell ? 1 : 0), 0));
  });
}

/** As in Golly, each generation is drawn a row below the last, and live cells stay. */
export function parseWolfram(text: string, refuse: Refuse): LifeLikeRule | undefined {
  const digits = /^w(\d+)$/i.exec(text.replace(/\s/g, ''))?.[1];
  if (!digits) return undefined;
  const code = Number(digits);
  if (code % 2 !== 0 || code > 254) refuse('a Wolfram rule has an even number from 0 to 254');
  return ruleOfTable(`W${code}`, 2, 'moore', (alive, neighbours) => {
    const above = ((neighbours & 1) << 2) | (neighbours & 2) | ((neighbours & 4) >> 2);
    return alive || Boolean((code >> above) & 1);
  });
}

function ruleOfTable(
  notation: string,
  states: number,
  neighbourhood: Neighbourhood,
  table: Table,
): LifeLikeRule {
  return {
    kind: 'life-like',
    notation,
    source: notation,
    states,
    range: 1,
    neighbourhood,
    birth: ALL_NEIGHBOURS.map((neighbours) => table(false, neighbours)),
    survival: ALL_NEIGHBOURS.map((neighbours) => table(true, neighbours)),
  };
}
