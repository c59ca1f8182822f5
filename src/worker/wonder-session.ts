import type { View } from '../camera/view.ts';
import { PetriError } from '../core/errors.ts';
import { readCircuit, type Reading } from '../wonders/circuit.ts';
import { patternOfWonder, type Wonder } from '../wonders/wonder.ts';
import { wonderWithId } from '../wonders/wonders.ts';
import type { OpenWorld } from './open-world.ts';
import type { WorldSession } from './world-session.ts';

/** Shows wonders as worlds that are not kept, and knows the way back from them. */
export class WonderSession {
  private shown?: { readonly wonder: Wonder; readonly open: OpenWorld };
  /** The world before the first of a run of wonders: its id, or itself if it has no save. */
  private before!: string | OpenWorld;

  constructor(private readonly session: WorldSession) {}

  async open(id: string, generation: number): Promise<void> {
    const { session } = this;
    const wonder = wonderWithId(id);
    const pattern = patternOfWonder(wonder, await session.enginesFor());
    const open = await session.create({ pattern }, { kept: false });
    open.world.limitRun({ stop: wonder.end });
    // No further than the script goes, which is known to take only a moment.
    const last = wonder.end ?? wonder.chapters.at(-1)!.from;
    open.world.apply({ type: 'goTo', generation: BigInt(Math.min(generation, last)) });
    while (open.world.status().timeline.seek) open.world.work(Infinity);

    const { current } = session;
    if (current !== this.shown?.open) this.before = current.isKept ? current.id : current;
    await session.switchTo(open);
    this.shown = { wonder, open };
  }

  /** A wonder that has been kept stays on the board, and then nothing is given. */
  async close(): Promise<{ view?: View } | undefined> {
    const { session, before } = this;
    const stays = !this.onBoard() || session.current.isKept;
    this.shown?.open.world.limitRun({});
    this.shown = undefined;
    if (stays) return undefined;
    if (typeof before !== 'string') {
      await session.switchTo(before);
      return { view: before.autosave.view };
    }
    if (session.inMemory().some(({ id }) => id === before)) return session.reopen(before);
    // It may have been deleted meanwhile.
    const resumed = await session.resume(before);
    session.show();
    return resumed;
  }

  /** Says whether it is safely stored. */
  async keep(): Promise<boolean> {
    const open = this.onBoard()?.open;
    if (!open) throw new PetriError('that wonder has been closed');
    open.keep();
    return open.autosave.flush();
  }

  read(): Reading | undefined {
    const circuit = this.onBoard()?.wonder.circuit;
    return circuit && readCircuit(circuit, this.session.world);
  }

  /** It can be undone like any edit, but it does not keep the world: flipping is only looking. */
  async flip(index: number): Promise<void> {
    const input = this.onBoard()?.wonder.circuit?.inputs[index];
    if (!input) return;
    const { world, autosave } = this.session;
    const { running } = world.status();
    world.apply(input.flip(world));
    // After other edits the clock waits for the next touch. Starting it afresh ends that wait.
    world.apply({ type: 'pause' });
    if (running) world.apply({ type: 'play' });
    // The page's journal knows nothing of this edit, so later ones must find it saved.
    await autosave.flush();
  }

  private onBoard(): WonderSession['shown'] {
    const { session, shown } = this;
    return session.isShown && session.current === shown?.open ? shown : undefined;
  }
}
