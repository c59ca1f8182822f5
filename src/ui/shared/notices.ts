import { signal, type ReadonlySignal } from '@preact/signals-core';
import { CrashError, type WorkerEvents } from '../../rpc/worker-bridge.ts';
import type { WarningCause } from '../../worker/board/protocol.ts';
import type { AppEvents } from '../../worker/protocol.ts';
import { formatFailure } from '../../client/failure.ts';

interface Offer {
  readonly label: string;
  run(): void;
}

/** What a notice is about. `attempt` ends when the user turns to something else; `app` never. */
type NoticeCause = WarningCause | 'unsent' | 'attempt' | 'app';

export interface Notice {
  readonly text: string;
  readonly tone: 'news' | 'error';
  readonly cause: NoticeCause;
  readonly offer?: Offer;
}

const NEWS_MS = 5000;
const MOST_SHOWN = 3;

/** A stroke may fail and its very next part succeed, long before the failure has been read. */
const READING_MS = 3000;

/** Messages to the user. News passes; the rest stay until dismissed, or until their cause ends. */
export class Notices {
  private readonly list = signal<readonly Notice[]>([]);
  readonly shown: ReadonlySignal<readonly Notice[]> = this.list;
  private news?: Notice;
  /** For each kind of attempt whose last try failed, what takes that failure away. */
  private readonly retractions = new Map<string, () => void>();

  /** Shows the worker's warnings, and ends what was about a world when another takes its place. */
  listenTo(bridge: WorkerEvents<AppEvents>): void {
    bridge.on('problem', (text) => this.warn(text));
    bridge.on('warning', ({ text, cause }) => this.warn(text, undefined, cause));
    bridge.on('ended', (cause) => this.end(cause));
    bridge.on('switched', () => this.end('world', 'stopped', 'refused', 'drafted', 'attempt'));
  }

  /** What it offers to do, it offers for the present world. */
  tell(text: string, offer?: Offer): void {
    if (this.news) this.dismiss(this.news);
    const notice = this.add({ text, tone: 'news', offer, cause: offer ? 'world' : 'app' });
    this.news = notice;
    setTimeout(() => this.dismiss(notice), NEWS_MS);
  }

  /** Unless it has another cause, a question is about the present world, and goes with it. */
  ask(text: string, offer: Offer, cause: NoticeCause = 'world'): void {
    this.add({ text, tone: 'news', offer, cause });
  }

  warn(text: string, offer?: Offer, cause: NoticeCause = 'app'): void {
    this.add({ text, tone: 'error', offer, cause });
  }

  /** Passes on what a reader had to guess or leave out, if anything. */
  note(warnings: readonly string[]): void {
    if (warnings.length > 0) this.warn(`Note: ${warnings.join('; ')}.`, undefined, 'world');
  }

  /** Says what is being waited for, as long as it lasts. */
  async during(text: string, task: Promise<unknown>): Promise<void> {
    const notice = this.add({ text, tone: 'news', cause: 'app' });
    await task.finally(() => this.dismiss(notice));
  }

  dismiss(notice: Notice): void {
    this.list.value = this.shown.value.filter((other) => other !== notice);
  }

  /** Takes away every notice that has one of these causes. */
  end(...causes: NoticeCause[]): void {
    const lasting = this.shown.value.filter(({ cause }) => !causes.includes(cause));
    if (lasting.length < this.shown.value.length) this.list.value = lasting;
  }

  /** Runs a task and says whether it worked. If not, the user reads `failure` and the cause. */
  async attempt(failure: string, task: () => Promise<unknown>, offer?: Offer): Promise<boolean> {
    try {
      await task();
      this.retractions.get(failure)?.();
      this.retractions.delete(failure);
      return true;
    } catch (error) {
      if (!(error instanceof CrashError)) this.fail(failure, error, offer);
      return false;
    }
  }

  /** What an attempt ran into is stale once the user turns to something else. Warnings stay. */
  dismissFailures(): void {
    this.end('attempt');
  }

  private fail(failure: string, error: unknown, offer?: Offer): void {
    const text = formatFailure(failure, error);
    const notice = this.add({ text, tone: 'error', offer, cause: 'attempt' });
    const readAt = Date.now() + READING_MS;
    this.retractions.get(failure)?.();
    this.retractions.set(failure, () =>
      setTimeout(() => this.dismiss(notice), readAt - Date.now()),
    );
  }

  private add(notice: Notice): Notice {
    const others = this.shown.value.filter(({ text }) => text !== notice.text);
    this.list.value = [...others, notice].slice(-MOST_SHOWN);
    return notice;
  }
}
