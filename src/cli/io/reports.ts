import { printable } from '../../core/printable.ts';
import { withFileInErrors, EXIT, cliErrorOf } from './cli-error.ts';
import { orStdin, readInput, type InputOptions, type PatternInput } from './input.ts';
import { printMessage } from './messages.ts';

/** What a line of JSON says, after the file's name. */
export type ReportFields = Record<string, unknown>;

/**
 * Prints what `report` returns for each file: fields as a line of JSON, or lines of text. A bad
 * file does not stop the rest.
 */
export async function reportOnEach(
  paths: readonly string[],
  { json, ...options }: InputOptions & { readonly json?: boolean },
  report: (input: PatternInput) => ReportFields | string[] | Promise<ReportFields | string[]>,
): Promise<void> {
  for (const path of orStdin(paths)) {
    try {
      const input = await readInput(path, options);
      const result = await withFileInErrors(input.file, () => report(input));
      printReport(Array.isArray(result) ? result : { file: path, ...result });
    } catch (error) {
      const { report, status } = cliErrorOf(error);
      if (json) process.stdout.write(jsonLine({ file: path, error: report }));
      else printMessage(report);
      process.exitCode ||= json ? EXIT.badInput : status;
    }
  }
}

/** Lines of text, or fields as a line of JSON. */
export function printReport(report: ReportFields | string[]): void {
  process.stdout.write(
    Array.isArray(report) ? `${report.map(printable).join('\n')}\n` : jsonLine(report),
  );
}

/** A bigint is a string, as it may pass 2^53. JSON escapes only some control characters. */
function jsonLine(fields: ReportFields): string {
  const json = JSON.stringify(fields, (_, value) =>
    typeof value === 'bigint' ? `${value}` : value,
  );
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(/\p{Cc}/gu, escape)}\n`;
}
