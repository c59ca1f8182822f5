import { soup } from '../../../core/cells/soup.ts';
import type { Size } from '../../../core/geometry/size.ts';
import {
  firstOf,
  hasJoinedEdges,
  isUnbounded,
  plane,
  torus,
  type Topology,
} from '../../../core/geometry/topology.ts';
import { createPattern, type Pattern } from '../../../core/pattern.ts';
import { nodeEngines } from '../../../node/engines.ts';
import { withFileInErrors, EXIT, CliError } from '../../io/cli-error.ts';
import { readInput, STANDARD_STREAM } from '../../io/input.ts';
import { printMessage } from '../../io/messages.ts';
import { changeRule, parseRuleOption, type RuleChange } from '../../options/rule-option.ts';
import type { RunningOptions } from '../../options/running-options.ts';
import { loadPattern } from '../../running/loaded-pattern.ts';
import { LocalSimulation } from './local-simulation.ts';
import { pictureSize, play } from './play.ts';

interface WatchOptions extends RunningOptions {
  readonly size?: Size;
  readonly wrap?: boolean;
  readonly random?: boolean;
  readonly speed: number;
}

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
  const change = await parseRuleOption(options, path ? [path] : []);
  if (path !== undefined && options.random) {
    throw new CliError(EXIT.usage, 'give either a file or --random, not both');
  }
  const isRandom = options.random || (path === undefined && process.stdin.isTTY);
  const pattern = isRandom
    ? randomPattern(change, options)
    : await patternOfFile(path ?? STANDARD_STREAM, change, options);
  needTerminal('"petri FILE -c N" prints a generation');

  const engine = (await nodeEngines([pattern.rule]))(pattern, {
    engine: options.engine,
    memory: options.memory,
  });
  await play(new LocalSimulation(engine, options.speed));
}

async function watchRoom(
  link: string,
  { size, wrap, random, rules }: WatchOptions,
  typed: readonly string[],
): Promise<void> {
  if (size || wrap || random || rules) {
    throw new CliError(EXIT.usage, 'a room has its own board and rule, so give its link alone');
  }
  for (const name of typed) {
    printMessage(`--${name} is ignored: a room runs on its server, at its own speed`);
  }
  if (!URL.canParse(link)) throw new CliError(EXIT.usage, 'it is not a link to a room', link);
  needTerminal("a room's /cells call gives its board as text");
  const { RoomSimulation } = await import('./room-simulation.ts');
  const simulation = await RoomSimulation.join(link);
  try {
    await play(simulation);
  } finally {
    simulation.stop();
  }
}

function needTerminal(instead: string): void {
  if (!process.stdout.isTTY) throw new CliError(EXIT.usage, `watch needs a terminal; ${instead}`);
}

async function patternOfFile(
  path: string,
  change: RuleChange,
  options: WatchOptions,
): Promise<Pattern> {
  const input = await readInput(path, options);
  return withFileInErrors(input.file, () => {
    const { pattern } = loadPattern(input, change);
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
  if (!wrap || hasJoinedEdges(own)) return own;
  const { width, height } = isUnbounded(own) ? pictureSize() : own;
  return torus(width, height);
}
