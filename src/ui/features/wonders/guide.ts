import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Reading } from '../../../wonders/circuit.ts';
import { cueAt, type Cue, type Wonder } from '../../../wonders/wonder.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { listen } from '../../shared/lifetime.ts';
import { oneAtATime } from '../../shared/one-at-a-time.ts';
import { keepPace } from './keep-pace.ts';
import { circuitMark, labelsMark } from './marks.ts';
import { ShotCamera } from './shot-camera.ts';

/** Takes the wonder on the board through its script, until it is closed or another world comes. */
export class Guide {
  readonly lifetime = new AbortController();
  /** It is one of My worlds. */
  readonly kept = signal(false);
  readonly reading = signal<Reading | undefined>(undefined);
  readonly generation = computed(() => Number(this.app.board.status.value!.generation));
  readonly cue: ReadonlySignal<Cue> = computed(() => cueAt(this.wonder, this.generation.value));
  /** The user has changed its cells, so what the script says may not come true. */
  readonly edited = computed(
    () => this.app.board.status.value!.canUndo && !this.wonder.circuit?.inputs.length,
  );
  readonly camera: ShotCamera;

  constructor(
    private readonly app: PageContext,
    readonly wonder: Wonder,
  ) {
    const { board } = app;
    const lifetime = this.lifetime.signal;
    const endings = [
      board.bridge.on('switched', () => this.lifetime.abort()),
      board.bridge.on('rule', () => this.close()),
      board.bridge.on('saved', () => (this.kept.value = true)),
      board.marks.add((view) =>
        labelsMark(this.edited.value ? [] : (wonder.labels?.(this.generation.value) ?? []), view),
      ),
    ];
    lifetime.addEventListener('abort', () => endings.forEach((ending) => ending()));
    // Clear and Random start a world without a name.
    listen(board.status, lifetime, (status) => status!.name === undefined && this.close());

    this.camera = new ShotCamera(board, this.cue, lifetime);
    keepPace(board, this.cue, lifetime);
    this.watchCircuit();
  }

  get isAtEnd(): boolean {
    return this.generation.value === this.wonder.end;
  }

  flip(input: number): void {
    const { notices, board } = this.app;
    void notices.attempt('Could not flip it', () => board.bridge.call('flipInput', input));
  }

  keep(): void {
    const { notices, board } = this.app;
    void notices.attempt('Could not keep it', async () => {
      if (!(await board.bridge.call('keepWonder'))) return;
      const without = this.wonder.circuit?.inputs.length ? ', and reopens without switches' : '';
      notices.tell(`It is in My worlds${without}.`);
    });
  }

  /** Goes back to the user's own world, unless they have made this one theirs. */
  close(): void {
    const { notices, board } = this.app;
    void notices.attempt('Could not go back', async () => {
      const back = await board.bridge.call('closeWonder');
      this.lifetime.abort();
      if (back) await board.showWorld(back.view);
    });
  }

  private watchCircuit(): void {
    const { circuit } = this.wonder;
    if (!circuit) return;
    const { board } = this.app;
    const { signal } = this.lifetime;
    const read = oneAtATime(async () => {
      // A crash is reported elsewhere.
      const reading = await board.bridge.call('readCircuit').catch(() => undefined);
      if (JSON.stringify(reading) !== JSON.stringify(this.reading.value)) {
        this.reading.value = reading;
      }
    });
    listen(board.status, signal, read);
    read();
    signal.addEventListener(
      'abort',
      board.marks.add((view) => circuitMark(circuit, this.reading.value, view)),
    );
  }
}
