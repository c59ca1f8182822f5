import { Observable } from '../core/observable.ts';
import { CrashError } from '../worker/bridge.ts';
import { spellFailure } from './failure.ts';

interface Offer {
  readonly label: string;
  run(): void;
}

export interface Notice {
  readonly text: string;
  readonly tone: 'news' | 'trouble';
  readonly offer?: Offer;
}

const NEWS_MS = 5000;
const MOST_SHOWN = 3;

/** Messages to the user. News passes; trouble and questions stay until they are dismissed. */
export class Notices {
  readonly shown = new Observable<readonly Notice[]>([]);
  private news?: Notice;
  private readonly failures: Notice[] = [];

  tell(text: string, offer?: Offer): void {
    if (this.news) this.dismiss(this.news);
    const notice = (this.news = this.add({ text, tone: 'news', offer }));
    setTimeout(() => this.dismiss(notice), NEWS_MS);
  }

  ask(text: string, offer: Offer): void {
    this.add({ text, tone: 'news', offer });
  }

  warn(text: string, offer?: Offer): void {
    this.add({ text, tone: 'trouble', offer });
  }

  /** Passes on what a reader had to guess or leave out, if anything. */
  note(warnings: readonly string[]): void {
    if (warnings.length > 0) this.warn(`Note: ${warnings.join('; ')}.`);
  }

  /** Says what is being waited for, as long as it lasts. */
  async during(text: string, task: Promise<unknown>): Promise<void> {
    const notice = this.add({ text, tone: 'news' });
    await task.finally(() => this.dismiss(notice));
  }

  dismiss(notice: Notice): void {
    this.shown.set(this.shown.value.filter((other) => other !== notice));
  }

  /** Runs a task and says whether it worked. If not, the user reads `failure` and the cause. */
  async attempt(failure: string, task: () => Promise<unknown>, offer?: Offer): Promise<boolean> {
    try {
      await task();
      return true;
    } catch (error) {
      if (error instanceof CrashError) return false;
      this.failures.push(this.add({ text: spellFailure(failure, error), tone: 'trouble', offer }));
      return false;
    }
  }

  /** What an attempt ran into is stale once the user turns to something else. Warnings stay. */
  dismissFailures(): void {
    for (const failure of this.failures.splice(0)) this.dismiss(failure);
  }

  private add(notice: Notice): Notice {
    const others = this.shown.value.filter(({ text }) => text !== notice.text);
    this.shown.set([...others, notice].slice(-MOST_SHOWN));
    return notice;
  }
}
