// Opens files and text, however they came. Each pattern becomes a world of My worlds, and the last
// stays on the board. What goes wrong is told at the end, as a world takes its notices with it.

import type { Choice, Readable } from '../../../formats/choices.ts';
import { isZipped } from '../../../formats/decode.ts';
import { CrashError } from '../../../rpc/worker-bridge.ts';
import { isWorldsFile } from '../../../storage/is-worlds-file.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { formatFailure } from '../../../client/failure.ts';
import { showHandLink } from './hand-link.ts';
import { handLinkIn, linksIn } from './links.ts';
import { showLinkedWorld } from './open-link.ts';
import type { Source } from './source.ts';

/** Some apps share a message as a small text file. */
const MESSAGE_FILE = { name: /\.(?:txt|url)$/i, mostBytes: 2 ** 16 };

const MOST_FAILURES_NAMED = 3;

interface Failure {
  readonly what: string;
  readonly error: unknown;
}

/** What could not be opened for want of a rule. It opens when that comes, by whichever way. */
let waiting: { readonly source: Source; readonly rule: string }[] = [];

function takeWaitingFor(rule: string): Source[] {
  const ready = waiting.filter((each) => each.rule.toLowerCase() === rule.toLowerCase());
  waiting = waiting.filter((each) => !ready.includes(each));
  return ready.map(({ source }) => source);
}

class OpenBatch {
  private readonly keptRules: string[] = [];
  private isWaiting = false;
  private opened = 0;
  private readonly warnings: string[] = [];
  private readonly failures: Failure[] = [];
  private readonly choices: Choice[] = [];
  private readonly afterwards: (() => unknown)[] = [];

  constructor(
    private readonly app: ModeContext,
    private readonly size: number,
    private readonly pickAnother: () => void,
  ) {}

  async add(source: Source): Promise<void> {
    const name = typeof source === 'string' ? undefined : source.name;
    await this.attempt(name ?? 'that text', async () => {
      if (await isWorldsFile(source)) return this.addWorldsFile(source);
      if (await this.addCollection(source)) return;
      if (!(await this.addLinks(source))) await this.read(source, name);
    });
  }

  async addChosen({ pattern, warnings }: Readable): Promise<void> {
    await this.attempt(pattern.name ?? 'the pattern', async () => {
      await this.app.board.bridge.call('open', pattern);
      await this.show(warnings, pattern.name);
    });
  }

  async finish(): Promise<void> {
    const { app, choices, keptRules } = this;
    for (const source of keptRules.flatMap(takeWaitingFor)) await this.add(source);
    if (this.opened === 0 && keptRules.length > 0) {
      const what = keptRules.length > 1 ? `${keptRules.length} rules` : `the rule ${keptRules[0]}`;
      app.notices.tell(`Kept ${what}.`, { label: 'Rule', run: () => app.sheet.open('rule') });
    } else if (this.opened === 1) {
      const details = { label: 'Details', run: () => app.sheet.open('about') };
      app.notices.tell(`Opened ${app.board.status.value?.name ?? 'the pattern'}.`, details);
    } else if (this.opened > 1) {
      const show = { label: 'My worlds', run: () => app.sheet.open('myWorlds') };
      app.notices.tell(`Opened ${this.opened} worlds.`, show);
    }
    app.notices.note(this.warnings);
    for (const task of this.afterwards) await task();
    if (choices.length > 0) {
      app.sheet.open('choosePattern', {
        choices,
        verb: 'Open',
        take: (chosen) => openChosen(app, chosen, this.pickAnother),
      });
    } else if (this.isWaiting) this.askForRule();
    this.tellFailures();
  }

  private askForRule(): void {
    const name = waiting[0]?.rule;
    if (!name) return;
    const given = (): unknown =>
      this.app.notices.attempt('Could not open the pattern', () =>
        openSources(
          this.app,
          waiting.splice(0).map(({ source }) => source),
          this.pickAnother,
        ),
      );
    this.app.sheet.open('missingRule', { name, given });
  }

  private async read(source: Source, name?: string): Promise<void> {
    const outcome = await this.app.board.bridge.call('read', source, name);
    const { warnings, choices, keptRules, missingRule } = outcome;
    if (choices) this.choices.push(...choices);
    else if (keptRules) {
      this.keptRules.push(...keptRules);
      this.warnings.push(...warnings);
    } else if (missingRule) this.waitFor(missingRule, source);
    else await this.show(warnings, name);
  }

  private waitFor(rule: string, source: Source): void {
    // The user has moved on from whatever waited before.
    if (!this.isWaiting) waiting = [];
    this.isWaiting = true;
    waiting.push({ source, rule });
  }

  private async show(warnings: readonly string[], name?: string): Promise<void> {
    await this.app.showChosenWorld();
    this.opened++;
    const label = this.size > 1 && name ? `in ${name}, ` : '';
    this.warnings.push(...warnings.map((warning) => label + warning));
  }

  private addWorldsFile(source: Source): void {
    const file = typeof source === 'string' ? new File([source], 'that text') : source;
    this.afterwards.push(async () =>
      (await import('../worlds/import-worlds.ts')).importWorlds(this.app, file),
    );
  }

  /** Says whether it is a zip of many patterns, which go into Patterns. */
  private async addCollection(source: Source): Promise<boolean> {
    if (typeof source === 'string' || !(await isZipped(source))) return false;
    const { addFiles, isCollection } = await import('../collections/incoming.ts');
    if (!(await isCollection(source))) return false;
    this.afterwards.push(() => addFiles(this.app, [source]));
    return true;
  }

  /** Says whether there were any. On iOS, pasting is a link's only way into the installed app. */
  private async addLinks(source: Source): Promise<boolean> {
    const { app } = this;
    const text = await messageIn(source);
    const handLink = handLinkIn(text);
    if (handLink) {
      await this.attempt('the link', async () => {
        const missingRule = await showHandLink(app, handLink);
        if (missingRule) this.waitFor(missingRule, handLink);
        else this.opened++;
      });
      return true;
    }
    const { worlds, room } = linksIn(text);
    for (const fragment of worlds) {
      await this.attempt('the link', async () => {
        await showLinkedWorld(app, fragment);
        this.opened++;
      });
    }
    if (room) {
      this.afterwards.push(async () =>
        (await import('./pasted-room-link.ts')).followPastedRoomLink(app, room),
      );
    }
    if (worlds.length === 0 && !room) return false;
    // A pattern beside a link opens as well. That a message has none is no failure.
    await this.read(text).catch(() => undefined);
    return true;
  }

  private async attempt(what: string, task: () => Promise<void>): Promise<void> {
    try {
      await task();
    } catch (error) {
      if (error instanceof CrashError) throw error;
      this.failures.push({ what, error });
    }
  }

  private tellFailures(): void {
    const { app, failures } = this;
    if (failures.length === 0) return;
    const named = failures.slice(0, MOST_FAILURES_NAMED);
    const sentences = named.map(({ what, error }) =>
      formatFailure(`Could not open ${what}`, error),
    );
    if (failures.length > named.length) {
      sentences.push(`Nor ${failures.length - named.length} more.`);
    }
    const another = { label: 'Choose a pattern file', run: this.pickAnother };
    app.notices.warn(sentences.join(' '), another, 'attempt');
  }
}

/** @param pickAnother is offered if one fails. */
export async function openSources(
  app: ModeContext,
  sources: readonly Source[],
  pickAnother: () => void,
): Promise<void> {
  const batch = new OpenBatch(app, sources.length, pickAnother);
  for (const source of sources) await batch.add(source);
  await batch.finish();
}

function openChosen(
  app: ModeContext,
  chosen: readonly Readable[],
  pickAnother: () => void,
): Promise<boolean> {
  return app.notices.attempt('Could not open the pattern', async () => {
    const batch = new OpenBatch(app, chosen.length, pickAnother);
    for (const readable of chosen) await batch.addChosen(readable);
    await batch.finish();
  });
}

async function messageIn(source: Source): Promise<string> {
  if (typeof source === 'string') return source;
  const isMessage = MESSAGE_FILE.name.test(source.name) && source.size <= MESSAGE_FILE.mostBytes;
  return isMessage ? source.text() : '';
}
