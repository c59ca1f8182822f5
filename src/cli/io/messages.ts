import { printable } from '../../core/printable.ts';

/** Everything but results goes to stderr. Files' names and contents cannot steer the terminal. */
export function printMessage(message: string): void {
  process.stderr.write(`petri: ${printable(message)}\n`);
}

export function warnAbout(file: string, warning: string): void {
  printMessage(`${file}: warning: ${warning}`);
}
