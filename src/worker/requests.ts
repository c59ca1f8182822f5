import type { Pattern } from '../core/pattern.ts';
import { Autosave } from '../storage/autosave.ts';
import { Shelf } from '../storage/shelf.ts';
import { LocalWorld } from '../world/local-world.ts';
import type { World } from '../world/world.ts';
import { browserEngines } from './kernels.ts';
import type { Emit, Handlers } from './protocol.ts';
import { resume, type Resumed } from './resume.ts';
import { Stage } from './stage.ts';
import { COPIED_TROUBLE, storageTrouble } from './troubles.ts';

/** The worker's side of `Requests`. */
export function createHandlers(emit: Emit): Handlers {
  const engines = browserEngines();
  const shelf = new Shelf();
  const stage = new Stage(emit);
  let autosave: Autosave;

  const createWorld = async (pattern: Pattern): Promise<World> =>
    new LocalWorld(pattern, await engines);

  async function open(pattern: Pattern): Promise<void> {
    await autosave.flush();
    stage.world.apply({ type: 'replace', pattern });
    autosave.branch();
  }

  return {
    async start(id) {
      const resumed = await resume(shelf, id, createWorld, (text) => emit('trouble', text));
      autosave = keepSaved(resumed, shelf, emit);
      stage.show(resumed.world);
      return { view: resumed.view };
    },
    open,
    async read(source, fileName) {
      const { readPattern } = await import('../formats/read.ts');
      const input =
        typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
      const { pattern, warnings } = readPattern(input, { fileName });
      await open({ ...pattern, name: pattern.name ?? fileName?.replace(/(\.\w+){1,2}$/, '') });
      return { warnings };
    },
    async write(format) {
      const { writePattern } = await import('../formats/write.ts');
      return writePattern(stage.world.pattern(), format);
    },
    describe() {
      const { name, author, comments } = stage.world.pattern();
      return { name, author, comments };
    },
    look(viewport) {
      stage.look(viewport);
      autosave.viewChanged(viewport.view);
    },
    apply: (command) => stage.world.apply(command),
    bounds: () => stage.world.bounds(),
    stateAt: (point) => stage.world.stateAt(point),
    save: () => autosave.flush(),
    frameShown: () => stage.frameShown(),
    setVisible: (visible) => stage.setVisible(visible),
  };
}

function keepSaved({ world, ticket }: Resumed, shelf: Shelf, emit: Emit): Autosave {
  const reports = {
    moved(id: string, copied: boolean): void {
      emit('saved', id);
      if (copied) emit('trouble', COPIED_TROUBLE);
    },
    failed: (error: unknown) => emit('trouble', storageTrouble(error)),
  };
  const autosave = new Autosave(shelf, () => world.pattern(), reports, ticket);
  world.changes.subscribe(({ cause }) => {
    if (cause !== 'status') autosave.worldChanged(cause);
    if (world.idleFor() === Infinity) autosave.hurry();
  });
  if (ticket) emit('saved', ticket.id);
  return autosave;
}
