import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Pattern } from '../../../core/pattern.ts';
import { nodeEngines } from '../../../node/engines.ts';
import type { Theme } from '../../../render/palette.ts';
import { DEFAULT_GIF, PICTURE_TYPES, type PictureFormat } from '../../../render/picture/options.ts';
import { renderPicture } from '../../../render/picture/picture.ts';
import { withFileInErrors, EXIT, CliError } from '../../io/cli-error.ts';
import { readInput, STANDARD_STREAM } from '../../io/input.ts';
import { checkWritable, writeOutputFile } from '../../io/output-file.ts';
import { ProgressBar } from '../../io/progress-bar.ts';
import { parseRuleOption } from '../../options/rule-option.ts';
import type { RunningOptions } from '../../options/running-options.ts';
import { evolve } from '../../running/evolve.ts';
import { loadPattern } from '../../running/loaded-pattern.ts';

interface RenderCommandOptions extends RunningOptions {
  readonly output: string;
  readonly count?: bigint;
  readonly size: number;
  readonly theme: Theme;
  readonly frames?: number;
  readonly step?: bigint;
  readonly fps?: number;
}

export async function render(path = STANDARD_STREAM, options: RenderCommandOptions): Promise<void> {
  const format = formatOf(options);
  const change = await parseRuleOption(options, [path]);
  const input = await readInput(path, options);
  await checkWritable(options.output);
  const picture = await withFileInErrors(input.file, async () =>
    draw(await evolve(loadPattern(input, change), options.count ?? 0n, options), format, options),
  );
  await writeOutputFile(options.output, picture);
}

function formatOf({ output, frames, step, fps }: RenderCommandOptions): PictureFormat {
  const format = extname(output).slice(1).toLowerCase();
  if (!Object.hasOwn(PICTURE_TYPES, format)) {
    throw new CliError(EXIT.usage, "a picture's name must end in .png, .svg or .gif", output);
  }
  if (format !== 'gif' && (frames ?? step ?? fps) !== undefined) {
    throw new CliError(EXIT.usage, '--frames, --step and --fps are for a .gif', output);
  }
  if (step === 0n) throw new CliError(EXIT.usage, '--step must be at least 1');
  return format as PictureFormat;
}

async function draw(
  pattern: Pattern,
  format: PictureFormat,
  options: RenderCommandOptions,
): Promise<Uint8Array> {
  const { size, theme, frames = DEFAULT_GIF.frames, step = DEFAULT_GIF.step } = options;
  const animation = { frames, step, framesASecond: options.fps ?? DEFAULT_GIF.framesASecond };
  const createEngine = await nodeEngines([pattern.rule]);
  const work = renderPicture(pattern, (from) => createEngine(from, options), {
    format,
    size,
    theme,
    animation,
  });

  const bar = process.stderr.isTTY ? new ProgressBar(process.stderr, BigInt(frames)) : undefined;
  try {
    for (let next = work.next(); ; next = work.next()) {
      if (next.done) return next.value;
      bar?.show(BigInt(Math.floor(next.value * frames)));
      // Ctrl-C is heard only between turns of the event loop.
      await setImmediate();
    }
  } finally {
    bar?.hide();
  }
}
