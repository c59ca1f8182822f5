import { FormatError, PetriError } from '../../../core/errors.ts';
import { decodeText } from '../../../formats/decode.ts';
import { writePattern } from '../../../api/public-functions.ts';
import {
  emptyTallyOf,
  mergeTallies,
  searchSoups,
  soupOf,
} from '../../../api/search/search-soups.ts';
import type { SoupSymmetry } from '../../../search/symmetries.ts';
import { checkTally } from '../../../search/tally-schema.ts';
import type { Tally } from '../../../search/tally.ts';
import { CliError, EXIT, withFileInErrors } from '../../io/cli-error.ts';
import { nameOfInput, readBytes } from '../../io/input.ts';
import { onInterrupt } from '../../io/interrupt.ts';
import { printReport } from '../../io/reports.ts';
import { SearchProgress } from './search-progress.ts';
import { formatTally } from './tally-text.ts';

interface SearchFlags {
  readonly rules: string;
  readonly seed: string;
  readonly symmetry: SoupSymmetry;
  readonly from: number;
  readonly count: number;
  readonly threads?: number;
  readonly json?: boolean;
  readonly soup?: number;
  readonly merge?: readonly string[];
}

export async function search(flags: SearchFlags): Promise<void> {
  const print = (tally: Tally): void => printReport(flags.json ? { ...tally } : formatTally(tally));
  if (flags.merge) return print(await merge(flags.merge));

  const options = { ...flags, rule: flags.rules };
  let tally = withUsageErrors(() => emptyTallyOf(options));
  if (flags.soup !== undefined) {
    process.stdout.write(writePattern(soupOf(flags.soup, options), 'rle'));
    return;
  }
  if (!Number.isSafeInteger(flags.from + flags.count)) {
    throw new CliError(EXIT.usage, 'the numbers of the soups must stay below 2^53');
  }

  const progress = new SearchProgress(flags.count);
  const interrupted = new AbortController();
  const printed = searchSoups({
    ...options,
    signal: interrupted.signal,
    onProgress: (soFar) => progress.show((tally = soFar)),
  }).finally(() => {
    // After a failure too, since hours may have gone into it.
    progress.end();
    print(tally);
    // A pipe takes only 64 KB at once, and the rest would die with the process.
    return new Promise((resolve) => process.stdout.write('', resolve));
  });
  const stopListening = onInterrupt(() => {
    interrupted.abort();
    return printed;
  });
  await printed.finally(stopListening);
}

async function merge(paths: readonly string[]): Promise<Tally> {
  let total: Tally[] = [];
  for (const path of paths) {
    total = await withFileInErrors(nameOfInput(path), async () => {
      const text = decodeText(await readBytes(path, nameOfInput(path)));
      return [mergeTallies([...total, ...parseTallies(text).map(checkTally)])];
    });
  }
  return total[0]!;
}

/** A tally starts a line, however it is indented: so a file may hold several, joined by `cat`. */
function parseTallies(text: string): unknown[] {
  try {
    return text
      .trim()
      .split(/(?<=\})\s*^(?=\{)/m)
      .map((json) => JSON.parse(json));
  } catch {
    throw new FormatError('this is not the JSON that `petri search --json` prints');
  }
}

function withUsageErrors<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof PetriError ? new CliError(EXIT.usage, error.message) : error;
  }
}
