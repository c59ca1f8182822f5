import { openSync, writeSync } from 'node:fs';
import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { ReadStream } from 'node:tty';
import { ENTER_FULL_SCREEN, ERASE_TO_END, LEAVE_FULL_SCREEN, startOfRow } from '../../io/ansi.ts';
import { EXIT, CliError } from '../../io/cli-error.ts';
import { onInterrupt } from '../../io/interrupt.ts';

/** How long a lone Esc waits to see whether it starts an arrow key. */
const ESCAPE_TIMEOUT_MS = 50;

interface ScreenListeners {
  /** Gets a key's name, such as `up`, `space` or `ctrl+c`, or else its character. */
  key(name: string): void;
  resize(): void;
}

/** Takes over the terminal, and gives it back however the process ends. */
export class FullScreen {
  private readonly keyboard = openKeyboard();
  private readonly stopListening = onInterrupt(() => this.close());
  private shown: readonly string[] = [];

  constructor(private readonly listeners: ScreenListeners) {
    process.on('exit', this.close);
    process.stdout.on('resize', this.resize);
    emitKeypressEvents(this.keyboard, {
      escapeCodeTimeout: ESCAPE_TIMEOUT_MS,
    } as unknown as Interface);
    this.keyboard.setRawMode(true).on('keypress', (_, { name, ctrl, sequence = '' }: Key) => {
      listeners.key(ctrl ? `ctrl+${name}` : (name ?? sequence));
    });
    process.stdout.write(ENTER_FULL_SCREEN);
  }

  /** Sends only the lines that changed, which matters over a slow link. */
  draw(lines: readonly string[]): void {
    const changes = lines.map((line, row) =>
      line === this.shown[row] ? '' : startOfRow(row) + ERASE_TO_END + line,
    );
    this.shown = lines;
    process.stdout.write(changes.join(''));
  }

  readonly close = (): void => {
    this.stopListening();
    process.off('exit', this.close);
    process.stdout.off('resize', this.resize);
    // Keys that arrived together with the last one must not start anything again.
    this.keyboard.removeAllListeners('keypress').setRawMode(false).destroy();
    writeSync(process.stdout.fd, LEAVE_FULL_SCREEN);
  };

  private readonly resize = (): void => {
    this.shown = [];
    this.listeners.resize();
  };
}

/** When the pattern came down a pipe, the keys are still on the terminal. */
function openKeyboard(): ReadStream {
  if (process.stdin.isTTY && process.stdin.readable) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? 'CONIN$' : '/dev/tty', 'r+'));
  } catch {
    throw new CliError(EXIT.usage, 'watch needs a terminal to read keys from');
  }
}
