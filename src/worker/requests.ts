import { welcomePattern } from '../world/welcome.ts';
import { Home } from './home.ts';
import { browserEngines } from './kernels.ts';
import type { Emit, Handlers } from './protocol.ts';
import { roomHandlers } from './room-requests.ts';
import { shareHandlers } from './share-requests.ts';
import { Stage } from './stage.ts';
import { viewHandlers } from './view-requests.ts';
import { worldsHandlers } from './worlds-requests.ts';

/** The worker's side of `Requests`. */
export function createHandlers(emit: Emit): Handlers {
  const engines = browserEngines();
  const stage = new Stage(emit);
  const home = new Home(stage, engines, emit);

  return {
    ...worldsHandlers(home),
    ...roomHandlers(home, stage, emit),
    ...shareHandlers(home, stage),
    ...viewHandlers(stage, engines),
    start: (id) => home.resume(id, welcomePattern()),
    open: (pattern) => home.open(pattern),
    async read(source, fileName) {
      const { readPattern } = await import('../formats/read.ts');
      const input =
        typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
      const { pattern, warnings } = readPattern(input, { fileName });
      await home.open({ ...pattern, name: pattern.name ?? fileName?.replace(/(\.\w+){1,2}$/, '') });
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
    async surroundings(centre, radius) {
      const { surroundingsOf } = await import('../analysis/surroundings.ts');
      return surroundingsOf(stage.world, stage.world.status().generation, centre, radius);
    },
    async patternToAnalyse() {
      const pattern = stage.world.pattern();
      (await import('../analysis/analysable.ts')).checkAnalysable(pattern);
      return pattern;
    },
    look(viewport) {
      stage.look(viewport);
      if (stage.world === home.world) home.autosave.viewChanged(viewport.view);
    },
    apply: (command) => stage.world.apply(command),
    bounds: () => stage.world.bounds(),
    chronicle: () => stage.world.chronicle?.(),
    stateAt: (point) => stage.world.stateAt(point),
    cellsIn: async (box) => (await import('./editing.ts')).cellsIn(stage.world, box),
    film: async (...subject) => (await import('./editing.ts')).film(await engines, ...subject),
    save: () => home.autosave.flush(),
    frameShown: () => stage.frameShown(),
    setVisible: (visible) => stage.setVisible(visible),
  };
}
