import { soup } from '../../core/cells/soup.ts';
import { firstOf, isUnbounded, plane, torus, type Topology } from '../../core/geometry/topology.ts';
import { createPattern, type Pattern } from '../../core/pattern.ts';
import { nodeEngines } from '../../node/engines.ts';
import { concerning, EXIT, Failure } from '../failure.ts';
import { readInput, STANDARD_STREAM } from '../input.ts';
import { tell } from '../messages.ts';
import { changeRule, parseRuleOption, type RuleChange } from '../rule-option.ts';
import { subjectOf } from '../subject.ts';
import type { WatchOptions } from '../syntax/watch.ts';
import { pictureSize, play } from '../watch/play.ts';
import { SoloShow } from '../watch/solo-show.ts';

const SOUP_DENSITY = 0.35;
/** On a larger board, the soup lies in the middle. */
const MAX_SOUP_SIDE = 4096;

/** @param typed the names of the options that the user gave, as against those with defaults. */
export async function watch(
  path: string | undefined,
  options: WatchOptions,
  typed: readonly string[],
): Promise<void> {
  if (path !== undefined && /^(http|ws)s?:\/\//.test(path)) return watchRoom(path, options, typed);
  const change = parseRuleOption(options.rules);
  if (path !== undefined && options.random) {
    throw new Failure(EXIT.usage, 'give either a file or --random, not both');
  }
  const isRandom = options.random || (path === undefined && process.stdin.isTTY);
  const pattern = isRandom
    ? randomPattern(change, options)
    : await patternOfFile(path ?? STANDARD_STREAM, change, options);
  needTerminal('"petri FILE -c N" prints a generation');

  const engine = (await nodeEngines())(pattern, { engine: options.engine, memory: options.memory });
  await play(new SoloShow(engine, options.speed));
}

async function watchRoom(
  link: string,
  { size, wrap, random, rules }: WatchOptions,
  typed: readonly string[],
): Promise<void> {
  if (size || wrap || random || rules) {
    throw new Failure(EXIT.usage, 'a room has its own board and rule, so give its link alone');
  }
  for (const name of typed) {
    tell(`--${name} is ignored: a room runs on its server, at its own speed`);
  }
  if (!URL.canParse(link)) throw new Failure(EXIT.usage, 'it is not a link to a room', link);
  needTerminal("a room's /cells call gives its board as text");
  const { RoomShow } = await import('../watch/room-show.ts');
  const show = await RoomShow.join(link);
  try {
    await play(show);
  } finally {
    show.stop();
  }
}

function needTerminal(instead: string): void {
  if (!process.stdout.isTTY) throw new Failure(EXIT.usage, `watch needs a terminal; ${instead}`);
}

async function patternOfFile(
  path: string,
  change: RuleChange,
  options: WatchOptions,
): Promise<Pattern> {
  const input = await readInput(path, options.nth);
  return concerning(input.file, () => {
    const { pattern } = subjectOf(input, change);
    const topology = boardFor(pattern.topology, options);
    return changeRule(pattern, { topology }, input.file);
  });
}

function randomPattern(change: RuleChange, options: WatchOptions): Pattern {
  const blank = createPattern(change);
  const topology = boardFor(blank.topology, options);
  const width = Math.min(topology.width || pictureSize().width, MAX_SOUP_SIDE);
  const height = Math.min(topology.height || pictureSize().height, MAX_SOUP_SIDE);
  const [x, y] = [BigInt(firstOf(width)), BigInt(firstOf(height))];
  const box = { x, y, width: BigInt(width), height: BigInt(height) };
  return { ...blank, topology, cells: soup(box, SOUP_DENSITY, Math.random) };
}

/** `--wrap` alone joins the edges of the pattern's own board, or else those of the screen. */
function boardFor(own: Topology, { size, wrap }: WatchOptions): Topology {
  if (size) return (wrap ? torus : plane)(size.width, size.height);
  if (!wrap || own.wraps) return own;
  const { width, height } = isUnbounded(own) ? pictureSize() : own;
  return torus(width, height);
}
