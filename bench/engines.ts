import { join } from 'node:path';
import type { Rule } from '../src/core/rules/rule.ts';
import { timeGolly, type GollyRun } from './golly.ts';
import { timeInNode, type NodeTiming } from './job-in-node.ts';
import type { Job } from './job.ts';
import { formatCount, ms, Table, times } from './table.ts';
import {
  GOLLY_PATTERNS,
  jobOf,
  nameOf,
  readPatternFile,
  type Trial,
  type Workload,
} from './workloads.ts';

export const AUTO_WITHIN = 1.5;
const SMALL_BUDGET_MB = 128;

export interface Comparison {
  readonly workload: Workload;
  readonly job: Job;
  readonly golly: GollyRun;
  readonly petri: NodeTiming;
}

/** Each workload beside bgolly. It holds if every population is equal and every floor is passed. */
export async function benchEngines(
  workloads: readonly Workload[],
  folder: string,
): Promise<[boolean, Comparison[]]> {
  const table = new Table('Beside bgolly: best of three, loading excluded');
  const rows: Comparison[] = [];
  for (const workload of workloads) {
    const { job, golly, petri } = await compareWithGolly(workload, folder);
    const ratio = golly.ms / petri.ms!;
    rows.push({ workload, job, golly, petri });
    table.add({
      Engine: job.engine,
      Pattern: nameOf(workload),
      Generations: formatCount(job.generations),
      'Golly, ms': ms(golly.ms),
      'Petri, ms': ms(petri.ms!),
      Ratio: times(ratio),
      Target: `${workload.target}×${ratio < workload.target ? ': short' : ''}`.padEnd(11),
      'Above its floor': ratio >= workload.floor,
      'Same population': petri.population === golly.population,
      'Golly, MB': golly.peakMb.toFixed(0),
      'Petri, MB': petri.peakMb.toFixed(0),
    });
  }
  return [table.holds, rows];
}

export async function compareWithGolly(
  trial: Trial,
  folder: string,
): Promise<Omit<Comparison, 'workload'>> {
  const job = jobOf(trial, folder);
  return { job, golly: await timeInGolly(job), petri: await timeInNode(job) };
}

async function timeInGolly({ file, engine, generations, memory }: Job): Promise<GollyRun> {
  const { rule, generation } = readPatternFile(file);
  const algorithm = algorithmFor(rule, engine);
  const budget = algorithm.length > 0 ? ['-M', `${memory}`] : [];
  const options = [...algorithm, ...budget, '-i', `${generations}`];
  const until = (end: bigint): string[] => [...options, '-m', `${end}`, file];
  const whole = await timeGolly(until(generation + BigInt(generations)));
  const loading = await timeGolly(until(0n));
  return { ...whole, ms: whole.ms - loading.ms };
}

function algorithmFor(rule: Rule, engine: Job['engine']): string[] {
  if (rule.kind === 'history' || rule.kind === 'table') {
    return ['-a', 'RuleLoader', '-s', join(GOLLY_PATTERNS, '../Rules/')];
  }
  if (rule.kind !== 'life-like') return ['-a', 'Larger than Life'];
  return rule.states > 2 ? ['-a', 'Generations'] : engine === 'hashlife' ? ['-h'] : [];
}

/** `auto` beside both engines; the second of them is given up on once it has clearly lost. */
export async function benchAuto(rows: readonly Comparison[]): Promise<boolean> {
  const table = new Table('auto beside the better engine');
  for (const { workload, job, petri } of rows) {
    if (job.engine === 'auto' || workload.rule?.includes(':')) continue;
    const engine = job.engine === 'tiles' ? 'hashlife' : 'tiles';
    const other = await timeInNode({ ...job, engine, patienceMs: 3 * petri.ms! });
    const auto = await timeInNode({ ...job, engine: 'auto' });
    const ratio = auto.ms! / Math.min(petri.ms!, other.ms ?? Infinity);
    const [tiles, hashLife] = engine === 'tiles' ? [other, petri] : [petri, other];
    const formatTime = (run: NodeTiming): string => (run.ms === undefined ? 'gave up' : ms(run.ms));
    table.add({
      Pattern: nameOf(workload),
      Generations: formatCount(job.generations),
      'tiles, ms': formatTime(tiles),
      'hashlife, ms': formatTime(hashLife),
      'auto, ms': formatTime(auto),
      Ratio: times(ratio),
      [`Within ${AUTO_WITHIN}×`]: ratio <= AUTO_WITHIN && auto.population === petri.population,
    });
  }
  return table.holds;
}

/** The HashLife rows that need more than a small budget, within that budget. */
export async function benchSmallBudget(rows: readonly Comparison[]): Promise<boolean> {
  const table = new Table(`HashLife in ${SMALL_BUDGET_MB} MB: one run`);
  for (const { workload, job, petri } of rows) {
    if (job.engine !== 'hashlife' || petri.growthMb < SMALL_BUDGET_MB) continue;
    const small = await timeInNode({
      ...job,
      memory: SMALL_BUDGET_MB,
      runs: 1,
      patienceMs: 300_000,
    });
    const time = small.ms ?? Infinity;
    table.add({
      Pattern: nameOf(workload),
      'Petri, ms': ms(time),
      'Slower by': times(time / petri.ms!),
      'Growth, MB': small.growthMb.toFixed(0),
      'Same population': small.population === petri.population,
    });
  }
  return table.holds;
}
