import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, soup } from '../src/core/cells/soup.ts';
import { createPattern } from '../src/core/pattern.ts';
import { writePattern } from '../src/formats/write.ts';
import { timeGolly } from './golly.ts';
import { timeInNode, type NodeTiming } from './job-in-node.ts';
import { formatCount, ms, Table, times } from './table.ts';
import { DEFAULT_MEMORY, soupFile } from './workloads.ts';

const memory = DEFAULT_MEMORY;
const MOST_FOR_TENFOLD = 12;
/** What compiling and collecting garbage add to a process, whatever it does. */
const NOISE_MB = 8;

export async function benchScaling(folder: string): Promise<boolean> {
  return [await tenfold(folder), await gliderFlight(folder)].every(Boolean);
}

async function tenfold(folder: string): Promise<boolean> {
  const table = new Table('Ten times the cells');
  for (const [engine, small, large, generations] of [
    ['tiles', 2048, 6476, 1000],
    ['hashlife', 1024, 3238, 1024],
  ] as const) {
    const time = (side: number): Promise<NodeTiming> =>
      timeInNode({ file: soupFile(side, folder), engine, generations, memory });
    const [a, b] = [await time(small), await time(large)];
    const [slower, larger] = [b.ms! / a.ms!, b.growthMb / a.growthMb];
    table.add({
      Engine: engine,
      Soups: `${small} → ${large}`,
      Generations: formatCount(generations),
      'Time, ms': `${ms(a.ms!)} → ${ms(b.ms!)}`,
      Ratio: times(slower),
      'Growth, MB': `${a.growthMb.toFixed(0)} → ${b.growthMb.toFixed(0)}`,
      'Its ratio': times(larger),
      [`At most ${MOST_FOR_TENFOLD}×`]: Math.max(slower, larger) <= MOST_FOR_TENFOLD,
    });
  }
  return table.holds;
}

async function gliderFlight(folder: string): Promise<boolean> {
  const table = new Table('A glider on tiles');
  const file = join(folder, 'glider.rle');
  writeFileSync(file, 'bo$2bo$3o!');
  let firstMb: number | undefined;
  for (const generations of [1e5, 1e6, 1e8]) {
    const flight = await timeInNode({ file, engine: 'tiles', generations, memory, runs: 1 });
    firstMb ??= flight.growthMb;
    table.add({
      Generations: formatCount(generations),
      'Time, ms': ms(flight.ms!),
      'Growth, MB': flight.growthMb.toFixed(1),
      Constant: flight.growthMb < firstMb + NOISE_MB,
    });
  }
  return table.holds;
}

/** From a file to an engine that is ready to step; for bgolly, less a run on a tiny file. */
export async function benchLoading(folder: string): Promise<boolean> {
  const table = new Table('Loading a large RLE: best of three');
  const file = join(folder, 'large.rle');
  writeFileSync(file, 'o!');
  const start = await timeGolly(['-m', '0', file]);
  for (const [name, side, density] of [
    ['soup at ½', 2600n, 0.5],
    ['soup at 1/16', 4800n, 1 / 16],
    ['soup at 1/200', 15_000n, 1 / 200],
  ] as const) {
    const cells = soup({ x: 0n, y: 0n, width: side, height: side }, density, seededRandom(1));
    writeFileSync(file, writePattern(createPattern({ cells }), 'rle'));
    const golly = await timeGolly(['-m', '0', file]);
    const petri = await timeInNode({ file, engine: 'tiles', generations: 0, memory });
    const ratio = (golly.ms - start.ms) / petri.loadMs;
    table.add({
      Pattern: name,
      MB: (statSync(file).size / 1e6).toFixed(1),
      'Golly, ms': ms(golly.ms - start.ms),
      'Petri, ms': ms(petri.loadMs),
      Ratio: times(ratio),
      'No slower': ratio >= 1 && petri.population === golly.population,
    });
  }
  return table.holds;
}
