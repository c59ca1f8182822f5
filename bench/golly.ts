import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

export interface GollyRun {
  readonly ms: number;
  readonly population: string;
  /** 0 where the system does not tell. */
  readonly peakMb: number;
}

/** The fastest of three runs of `bgolly`, from start to exit. */
export async function timeGolly(args: readonly string[]): Promise<GollyRun> {
  const runs = [await runGolly(args), await runGolly(args), await runGolly(args)];
  return runs.reduce((best, run) => (run.ms < best.ms ? run : best));
}

async function runGolly(args: readonly string[]): Promise<GollyRun> {
  const child = spawn('bgolly', args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const began = performance.now();
  let output = '';
  let peakMb = 0;
  child.stdout.on('data', (chunk: Buffer) => (output += chunk.toString()));
  const watcher = setInterval(() => (peakMb = Math.max(peakMb, peakOf(child.pid!))), 20);
  const [code] = (await once(child, 'close')) as [number];
  const ms = performance.now() - began;
  clearInterval(watcher);
  if (code !== 0) throw new Error(`bgolly ${args.join(' ')} failed:\n${output}`);
  const lastCount = [...output.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)?.[1] ?? '';
  return { ms, population: lastCount.replaceAll(',', ''), peakMb };
}

function peakOf(pid: number): number {
  try {
    return (
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024
    );
  } catch {
    return 0;
  }
}
