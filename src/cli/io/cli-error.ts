import { getSystemErrorMap } from 'node:util';
import { FormatError, PetriError } from '../../core/errors.ts';
import { missingRuleOf } from '../../formats/file-rule.ts';

/** From sysexits.h. */
export const EXIT = {
  usage: 64,
  badInput: 65,
  noInput: 66,
  unavailable: 69,
  software: 70,
  cannotWrite: 73,
} as const;

/** An error put into words, with the status to exit with. */
export class CliError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly file?: string,
    readonly line?: number,
  ) {
    super(message);
  }

  /** Such as `gun.rle:3: …`. */
  get report(): string {
    const place = [this.file, this.line].filter(Boolean).join(':');
    return place ? `${place}: ${this.message}` : this.message;
  }
}

export function cliErrorOf(error: unknown, file?: string): CliError {
  if (error instanceof CliError) return error;
  if (error instanceof PetriError) {
    const { line, file: entry } = error instanceof FormatError ? error : {};
    const advice = missingRuleOf(error) ? ', beside the pattern or in a --rule-dir' : '';
    return new CliError(
      EXIT.badInput,
      error.message + advice,
      entry ? `${file}/${entry}` : file,
      line,
    );
  }
  return new CliError(EXIT.software, `internal error: ${systemMessageOf(error)}`, file);
}

/** Does some work, and names `file` in whatever goes wrong. */
export async function withFileInErrors<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw cliErrorOf(error, file);
  }
}

/** A system error in the system's words, such as "permission denied". */
export function systemMessageOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a directory';
  return getSystemErrorMap().get(errno)?.[1] ?? message ?? String(error);
}
