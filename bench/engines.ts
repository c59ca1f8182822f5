import { timeGolly, type GollyRun } from './golly.ts';
import { timeInNode, type NodeTiming } from './job-in-node.ts';
import type { Job } from './job.ts';
import { ms, spellCount, table, times, verdict } from './table.ts';
import { jobOf, nameOf, readPatternFile, type Workload } from './workloads.ts';

const AUTO_WITHIN = 1.5;
const SMALL_BUDGET_MB = 128;

export interface Row {
  readonly workload: Workload;
  readonly job: Job;
  readonly golly: GollyRun;
  readonly petri: NodeTiming;
}

/** Each workload beside bgolly. It holds if every population is equal and every floor is passed. */
export async function benchEngines(
  workloads: readonly Workload[],
  folder: string,
): Promise<[boolean, Row[]]> {
  const print = table('Beside bgolly: best of three, loading excluded', {
    ...{ Engine: 8, Pattern: 28, Generations: 11, 'Golly, ms': 9, 'Petri, ms': 9, Ratio: 6 },
    ...{ Target: 6, Result: 18, 'Golly, MB': 9, 'Petri, MB': 9 },
  });
  const rows: Row[] = [];
  let holds = true;
  for (const workload of workloads) {
    const job = jobOf(workload, folder);
    const golly = await timeInGolly(job);
    const petri = await timeInNode(job);
    const ratio = golly.ms / petri.ms!;
    const fault =
      petri.population !== golly.population
        ? 'POPULATIONS DIFFER'
        : ratio < workload.floor
          ? 'BELOW ITS FLOOR'
          : '';
    holds &&= !fault;
    rows.push({ workload, job, golly, petri });
    print(
      ...[job.engine, nameOf(workload), spellCount(job.generations), ms(golly.ms), ms(petri.ms!)],
      ...[
        times(ratio),
        `${workload.target}×`,
        fault || (ratio >= workload.target ? 'met' : 'above its floor'),
      ],
      ...[golly.peakMb.toFixed(0), petri.peakMb.toFixed(0)],
    );
  }
  return [holds, rows];
}

async function timeInGolly({ file, engine, generations, memory }: Job): Promise<GollyRun> {
  const { rule, generation } = readPatternFile(file);
  const algorithm =
    rule.states > 2
      ? ['-a', 'Generations', '-M', `${memory}`]
      : engine === 'hashlife'
        ? ['-h', '-M', `${memory}`]
        : [];
  const until = (end: bigint): string[] => [
    ...algorithm,
    '-m',
    `${end}`,
    '-i',
    `${generations}`,
    file,
  ];
  const whole = await timeGolly(until(generation + BigInt(generations)));
  const loading = await timeGolly(until(0n));
  return { ...whole, ms: whole.ms - loading.ms };
}

/** `auto` beside both engines; the second of them is given up on once it has clearly lost. */
export async function benchAuto(rows: readonly Row[]): Promise<boolean> {
  const print = table('auto beside the better engine', {
    ...{ Pattern: 28, Generations: 11, 'tiles, ms': 9, 'hashlife, ms': 12, 'auto, ms': 8 },
    ...{ Ratio: 6, [`Within ${AUTO_WITHIN}×`]: 11 },
  });
  let holds = true;
  for (const { workload, job, petri } of rows) {
    if (workload.rule?.includes(':')) continue;
    const engine = job.engine === 'tiles' ? 'hashlife' : 'tiles';
    const other = await timeInNode({ ...job, engine, patienceMs: 3 * petri.ms! });
    const auto = await timeInNode({ ...job, engine: 'auto' });
    const ratio = auto.ms! / Math.min(petri.ms!, other.ms ?? Infinity);
    const met = ratio <= AUTO_WITHIN && auto.population === petri.population;
    const both = (engine === 'tiles' ? [other, petri] : [petri, other]).map((run) =>
      run.ms === undefined ? 'gave up' : ms(run.ms),
    );
    holds &&= met;
    print(
      nameOf(workload),
      spellCount(job.generations),
      ...both,
      ms(auto.ms!),
      times(ratio),
      verdict(met),
    );
  }
  return holds;
}

/** The HashLife rows that need more than a small budget, within that budget. */
export async function benchSmallBudget(rows: readonly Row[]): Promise<boolean> {
  const print = table(`HashLife in ${SMALL_BUDGET_MB} MB: one run`, {
    ...{ Pattern: 28, 'Petri, ms': 9, 'Slower by': 9, 'Growth, MB': 10, 'Same population': 15 },
  });
  let holds = true;
  for (const { workload, job, petri } of rows) {
    if (job.engine !== 'hashlife' || petri.growthMb < SMALL_BUDGET_MB) continue;
    const small = await timeInNode({
      ...job,
      memory: SMALL_BUDGET_MB,
      runs: 1,
      patienceMs: 300_000,
    });
    const same = small.population === petri.population;
    holds &&= same;
    const time = small.ms ?? Infinity;
    print(
      nameOf(workload),
      ms(time),
      times(time / petri.ms!),
      small.growthMb.toFixed(0),
      verdict(same),
    );
  }
  return holds;
}
