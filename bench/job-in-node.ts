// Each job gets a process of its own, so that its peak memory is its own too.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { LimitError } from '../src/core/errors.ts';
import { nodeEngines } from '../src/node/engines.ts';
import { timeJob, type Job, type Timing } from './job.ts';

export interface NodeTiming extends Timing {
  /** The process's peak, and how far that lies above its size before the job. */
  readonly peakMb: number;
  readonly growthMb: number;
}

export async function timeInNode(job: Job): Promise<NodeTiming> {
  const args = ['--expose-gc', '--import', 'tsx', import.meta.filename, JSON.stringify(job)];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  return JSON.parse(stdout) as NodeTiming;
}

/** A shared machine has slow spells, and three short runs in a row could all fall in one. */
const PAUSE_MS = 1000;

async function collectGarbage(): Promise<void> {
  gc!();
  await sleep(PAUSE_MS);
}

if (process.argv[1] === import.meta.filename) {
  const job = JSON.parse(process.argv[2]!) as Job;
  gc!();
  const beforeMb = process.resourceUsage().maxRSS / 1024;
  const timing = await timeJob(nodeEngines, readFileSync(job.file), job, collectGarbage).catch(
    (error: unknown) => {
      if (error instanceof LimitError) return { loadMs: 0, population: '' };
      throw error;
    },
  );
  const peakMb = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ ...timing, peakMb, growthMb: peakMb - beforeMb }));
}
