// The tables that need no file, since their names define them. The names are Golly's.

import { RuleError } from '../../errors.ts';
import type { TableRule } from '../rule.ts';
import { turmiteRule, type Action, type Turmite } from './turmite.ts';
import { wireWorld } from './wireworld.ts';

/** The moves of 0 to 3 quarter turns, as an ant's name and an absolute turmite's spell them. */
const TURNS = 'NRUL';
const COMPASS = 'NESW';

/** Ignores case, spaces and punctuation. */
export function builtInTable(name: string): TableRule | undefined {
  const key = name.toUpperCase().replace(/[\s_'’-]/g, '');
  if (key === 'WIREWORLD') return wireWorld();
  const turmite = antNamed(key) ?? turmiteNamed(key) ?? absoluteTurmiteNamed(key);
  return turmite && turmiteRule(turmite);
}

/** `LangtonsAnt_LLRR` has a turn for each colour, and paints each square the next colour. */
function antNamed(key: string): Turmite | undefined {
  const match = /^LANGTONSANT([NRUL]{2,})?$/.exec(key);
  if (!match) return undefined;
  const turns = [...(match[1] ?? 'RL')];
  return {
    name: match[1] ? `LangtonsAnt_${match[1]}` : 'Langtons-Ant',
    noun: 'ant',
    facings: 4,
    colours: turns.length,
    actions: turns.map((turn, colour) => ({
      colour: (colour + 1) % turns.length,
      moves: [TURNS.indexOf(turn)],
      state: 0,
    })),
  };
}

/** `Turmite_120080` has three hex digits for each action: colour, a bit for each turn, and state. */
function turmiteNamed(key: string): Turmite | undefined {
  const digits = /^TURMITE((?:[\dA-F]{3})+)$/.exec(key)?.[1];
  if (!digits) return undefined;
  const actions = digits.match(/.../g)!.map((triple) => {
    const [colour = 0, turns = 0, state = 0] = [...triple].map((digit) => parseInt(digit, 16));
    return { colour, moves: [0, 1, 2, 3].filter((move) => turns & (1 << move)), state };
  });
  return withActions(`Turmite_${digits.toLowerCase()}`, 4, actions);
}

/** `AbsoluteTurmite_1N10S1…` has points of the compass in place of turns. */
function absoluteTurmiteNamed(key: string): Turmite | undefined {
  const text = /^ABSOLUTETURMITE((?:\d[NESW]*\d)+)$/.exec(key)?.[1];
  if (!text) return undefined;
  const actions = [...text.matchAll(/(\d)(\D*)(\d)/g)].map(([, colour, points = '', state]) => ({
    colour: Number(colour),
    moves: [...points].map((point) => COMPASS.indexOf(point)),
    state: Number(state),
  }));
  return withActions(`AbsoluteTurmite_${text}`, 1, actions);
}

/** The name does not say where one state's actions end, so it has the fewest colours that fit. */
function withActions(name: string, facings: Turmite['facings'], actions: Action[]): Turmite {
  for (let colours = 2; colours <= actions.length; colours++) {
    const states = actions.length / colours;
    const fits = actions.every(({ colour, state }) => colour < colours && state < states);
    if (fits && Number.isInteger(states)) {
      return { name, noun: 'turmite', facings, colours, actions };
    }
  }
  throw new RuleError(`${name} is not a turmite: it lacks an action for some colour or state`);
}
