import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const PETRI = fileURLToPath(new URL('../../dist/node/petri.js', import.meta.url));

/** Starts a program, which is ended with the test at the latest. */
export function start(program, args, { whenDone = onTestFinished, ...options } = {}) {
  const child = spawn(program, args, options);
  whenDone(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  // A program may well end without reading its input.
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([status, signal]) => ({ ...output, status, signal }));

  /** Waits until stdout matches, from `from` on. */
  const prints = async (pattern, from = 0) => {
    for (let over = false; !pattern.test(output.stdout.slice(from));) {
      if (over) throw new Error(`it ended without ${pattern}: ${JSON.stringify(output)}`);
      over = await Promise.race([once(child.stdout, 'data').then(() => false), ended]);
    }
    return pattern.exec(output.stdout.slice(from));
  };
  return { child, output, ended, prints };
}

/** Runs the built command to its end. */
export function petri(args, { input = '', ...options } = {}) {
  const { child, ended } = start(process.execPath, [PETRI, ...args], options);
  child.stdin.end(input);
  return ended;
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
