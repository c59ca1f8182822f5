import type { Census } from '../analysis/census.ts';
import type { ObjectIdentity } from '../analysis/identity.ts';
import { countShips } from '../analysis/wording.ts';
import { blankLessonBoard, lessonBoardOf, type LessonBoard } from './lesson-board.ts';

/** What the engine made of an answer. */
export interface ChallengeAttempt {
  /** How many cells the learner placed. */
  readonly placed: number;
  readonly identity: ObjectIdentity;
  readonly census: Census;
}

export interface Challenge {
  /** Saved progress names it, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly task: string;
  readonly hint: string;
  readonly board: LessonBoard;
  readonly mostCells: number;
  isMetBy(attempt: ChallengeAttempt): boolean;
}

const BLANK = blankLessonBoard(3);

const leavesOnly = ({ rows }: Census, name: string, count: number): boolean =>
  rows.length === 1 && rows[0]!.identity.name === name && rows[0]!.sightings.length === count;

/** The easiest first. */
export const CHALLENGES: readonly Challenge[] = [
  {
    id: 'still',
    title: 'Stand still',
    task: 'Make something that never changes.',
    hint: 'Each cell needs two or three neighbours. Four cells, close together, are enough.',
    board: BLANK,
    mostCells: 8,
    isMetBy: ({ identity }) => identity.kind === 'still life',
  },
  {
    id: 'blink',
    title: 'Blink',
    task: 'Make something that changes, and is back after two generations.',
    hint: 'Three cells will do, if they keep in line.',
    board: BLANK,
    mostCells: 8,
    isMetBy: ({ identity }) => identity.period === 2,
  },
  {
    id: 'mend',
    title: 'Mend the glider',
    task: 'Add the one cell that makes these four fly.',
    hint: 'Its bottom row was three cells long.',
    board: lessonBoardOf('....... ....... ...#... ....#.. ...##.. ....... .......'),
    mostCells: 1,
    isMetBy: ({ identity }) => identity.kind === 'spaceship',
  },
  {
    id: 'five-still',
    title: 'Odd one out',
    task: 'Make something of exactly five cells that never changes.',
    hint: 'Put four cells around an empty one, then fill in a corner.',
    board: BLANK,
    mostCells: 5,
    isMetBy: ({ identity, placed }) => identity.kind === 'still life' && placed === 5,
  },
  {
    id: 'fade',
    title: 'Fade away',
    task: 'Make something that takes at least four generations to vanish without a trace.',
    hint: 'A diagonal line loses both its ends in each generation.',
    board: BLANK,
    mostCells: 8,
    isMetBy: ({ census }) => census.outcome === 'died' && census.generation >= 4n,
  },
  {
    id: 'traffic-light',
    title: 'Traffic light',
    task: 'Grow four blinkers from four cells.',
    hint: 'Try the shape of a letter.',
    board: BLANK,
    mostCells: 4,
    isMetBy: ({ census }) => leavesOnly(census, 'Blinker', 4),
  },
  {
    id: 'homeward',
    title: 'Homeward',
    task: 'Launch a glider towards the top left.',
    hint: 'Take the glider that you mended, and turn it half around.',
    board: BLANK,
    mostCells: 5,
    isMetBy: ({ identity }) => identity.dx < 0 && identity.dy < 0,
  },
  {
    id: 'stop',
    title: 'Stop the glider',
    task: 'Put something in its way, so that no ship ever leaves.',
    hint: 'Whatever you place has to last until the glider comes. Move it about.',
    board: lessonBoardOf(`
      -#-------
      --#------
      ###------
      ---------
      ---------
      -----....
      -----....
      -----....
      -----....`),
    mostCells: 4,
    isMetBy: ({ census }) => census.outcome !== 'unsettled' && countShips(census) === 0,
  },
  {
    id: 'honey-farm',
    title: 'Honey farm',
    task: 'Grow four beehives, and nothing else.',
    hint: 'A straight line does it. But how long?',
    board: BLANK,
    mostCells: 7,
    isMetBy: ({ census }) => leavesOnly(census, 'Beehive', 4),
  },
  {
    id: 'long-life',
    title: 'The longest life',
    task: 'Keep five cells busy for more than a thousand generations.',
    hint: 'They all touch, inside three by three, and have no symmetry at all.',
    board: BLANK,
    mostCells: 5,
    isMetBy: ({ census }) => census.generation > 1000n,
  },
  {
    id: 'slow-beat',
    title: 'A slower beat',
    task: 'Grow something that takes more than two generations to repeat, and stays where it is.',
    hint: 'Another straight line, and a longer one.',
    board: blankLessonBoard(5),
    mostCells: 10,
    isMetBy: ({ census }) => census.period > 2,
  },
];
