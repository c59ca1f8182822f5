import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { seededRandom, soup } from '../src/core/cells/soup.ts';
import { createPattern, type Pattern } from '../src/core/pattern.ts';
import { parseRulestring } from '../src/core/rules/rule-notation.ts';
import type { EngineName } from '../src/engines/engines.ts';
import { readPattern } from '../src/formats/read.ts';
import { writePattern } from '../src/formats/write.ts';
import type { Job } from './job.ts';

export const GOLLY_PATTERNS = process.env.GOLLY_PATTERNS ?? '/usr/share/golly/Patterns';

/** A pattern, and how it is to be run. */
export interface Trial {
  readonly engine: EngineName;
  /** The side of a soup, or a file in Golly's Patterns folder. */
  readonly source: number | string;
  readonly rule?: string;
  /** A file in Golly's Rules folder that the pattern needs. */
  readonly table?: string;
  readonly generations: number;
  /** In megabytes, for both programs. */
  readonly memory?: number;
}

export interface Workload extends Trial {
  /** Golly's time ÷ Petri's: the least that passes, and what is aimed for. */
  readonly floor: number;
  readonly target: number;
}

const LIDKA = 'Life/Methuselahs/lidka-predecessor.rle';

// prettier-ignore
export const WORKLOADS: readonly Workload[] = [
  { engine: 'tiles', source: 2048, generations: 1000, floor: 2.24, target: 4 },
  { engine: 'tiles', source: 512, generations: 10_000, floor: 1.12, target: 2.5 },
  { engine: 'tiles', source: 1024, rule: 'B3/S23:T1024,1024', generations: 1000, floor: 30.4, target: 40 },
  { engine: 'tiles', source: 'Life/Breeders/breeder.lif', generations: 10_000, floor: 2.32, target: 4 },
  { engine: 'tiles', source: LIDKA, generations: 100_000, floor: 0.8, target: 2 },
  { engine: 'tiles', source: 2048, rule: 'B36/S23', generations: 1000, floor: 1.5, target: 3 },
  { engine: 'tiles', source: 2048, rule: 'B3678/S34678', generations: 1000, floor: 1, target: 2 },
  { engine: 'tiles', source: 2048, rule: 'B3/S2-i34q', generations: 1000, floor: 0.5, target: 1 },
  { engine: 'tiles', source: 512, rule: '345/2/4', generations: 256, floor: 10, target: 20 },
  { engine: 'hashlife', source: 512, generations: 2 ** 16, floor: 8, target: 10 },
  { engine: 'hashlife', source: LIDKA, generations: 2 ** 30, floor: 3.6, target: 5 },
  { engine: 'hashlife', source: 'HashLife/metapixel-galaxy.mc.gz', generations: 2 ** 20, floor: 2.88, target: 4 },
  { engine: 'hashlife', source: 'HashLife/metapixel-p216-gun.mc.gz', generations: 2 ** 20, floor: 1.52, target: 3 },
  { engine: 'hashlife', source: 'HashLife/metacatacryst.mc', generations: 2 ** 30, floor: 1.52, target: 3 },
  { engine: 'hashlife', source: 'HashLife/gotts-dots.mc', generations: 2 ** 32, floor: 2.88, target: 4 },
  { engine: 'hashlife', source: 'HashLife/hexadecimal.mc.gz', generations: 2 ** 20, memory: 1000, floor: 0.8, target: 2 },
  { engine: 'auto', source: 512, rule: 'LifeHistory', generations: 1000, floor: 15, target: 30 },
  { engine: 'auto', source: 512, rule: 'R5,C0,M1,S34..58,B34..45,NM:T512,512', generations: 1000, floor: 2, target: 4 },
  { engine: 'auto', source: 512, rule: 'R10,C0,M1,S123..212,B123..170,NM:T512,512', generations: 1000, floor: 2, target: 4 },
  { engine: 'auto', source: 'Loops/Evoloop.rle', table: 'Evoloop.rule', generations: 8192, floor: 1, target: 2 },
  { engine: 'auto', source: 'WireWorld/primes.mc', generations: 2 ** 20, floor: 1, target: 2 },
  { engine: 'auto', source: 'Other-Rules/HPP-demo.rle', table: 'HPP.rule', generations: 1024, floor: 5, target: 10 },
];

export const DEFAULT_MEMORY = 2000;

export function nameOf({ source, rule }: Trial): string {
  const name = typeof source === 'number' ? `soup ${source}` : source.replace(/.*\/|\..*/g, '');
  return rule ? `${name}, ${rule}` : name;
}

/** Writes a square around 0,0, with each cell alive at probability ½, and gives its file. */
export function soupFile(side: number, folder: string, rule = 'B3/S23'): string {
  const file = join(folder, `soup-${side}-${rule.replace(/\W/g, '')}.rle`);
  if (existsSync(file)) return file;
  const [corner, size] = [BigInt(-(side >> 1)), BigInt(side)];
  const cells = soup({ x: corner, y: corner, width: size, height: size }, 0.5, seededRandom(side));
  writeFileSync(file, writePattern(createPattern({ cells, ...parseRulestring(rule) }), 'rle'));
  return file;
}

/** Writes a pattern with its rule table after it, and gives that file. */
function withTable(file: string, table: string, folder: string): string {
  const whole = join(folder, basename(file));
  const parts = [file, join(GOLLY_PATTERNS, '../Rules', table)];
  writeFileSync(whole, parts.map((part) => readFileSync(part, 'utf8')).join('\n'));
  return whole;
}

export function jobOf(trial: Trial, folder: string): Job {
  const { engine, source, rule, table, generations, memory = DEFAULT_MEMORY } = trial;
  const file =
    typeof source === 'number' ? soupFile(source, folder, rule) : join(GOLLY_PATTERNS, source);
  return { file: table ? withTable(file, table, folder) : file, engine, generations, memory };
}

export function readPatternFile(file: string): Pattern {
  return readPattern(readFileSync(file)).pattern;
}
