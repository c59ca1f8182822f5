import { DEGREE, scaleOf } from '../../camera/matrix.ts';
import type { AppBoard, ModeContext } from '../shared/contexts.ts';
import type { Feature } from '../shared/feature.ts';
import { pacesOf, stopOf } from './paces.ts';

declare module '../shared/feature.ts' {
  interface FeatureNames {
    shell: {
      sheets: never;
      actions:
        | 'play'
        | 'step'
        | 'faster'
        | 'slower'
        | 'draw'
        | 'undo'
        | 'redo'
        | 'fit'
        | 'zoomIn'
        | 'zoomOut'
        | 'turnLeft'
        | 'turnRight'
        | 'north';
    };
  }
}

const TURN = 15 * DEGREE;

/** In pixels a second. If nothing can move faster than this, a running world looks frozen. */
const SLOWEST_SEEN = 2;

/** What the shell itself does: the clock, the drawing tool, undo and the camera. */
export function shellFeature(app: ModeContext): Feature<'shell'> {
  const { animator, fitter, status, toolName } = app.board;
  return {
    sheets: {},
    actions: {
      play: {
        order: 10,
        label: 'Play or pause',
        keys: ['Space', 'p'],
        needs: 'controlClock',
        run: () => (status.value?.running ? app.board.apply({ type: 'pause' }) : play(app)),
      },
      step: {
        order: 20,
        label: 'Step',
        keys: ['n'],
        needs: 'controlClock',
        run: () => app.board.apply({ type: 'step' }),
      },
      faster: {
        order: 60,
        label: 'Faster',
        keys: ['.', '>'],
        needs: 'controlClock',
        run: () => shiftSpeed(app.board, 1),
      },
      slower: {
        order: 70,
        label: 'Slower',
        keys: [',', '<'],
        needs: 'controlClock',
        run: () => shiftSpeed(app.board, -1),
      },
      draw: {
        order: 80,
        label: 'Draw',
        keys: ['d'],
        run: () => (toolName.value = toolName.value === 'draw' ? 'move' : 'draw'),
      },
      undo: {
        order: 150,
        label: 'Undo',
        keys: ['Mod+z'],
        needs: 'undo',
        run: () => undoOrRedo(app, 'undo'),
      },
      redo: {
        order: 160,
        label: 'Redo',
        keys: ['Mod+Shift+z', 'Mod+y'],
        needs: 'undo',
        run: () => undoOrRedo(app, 'redo'),
      },
      fit: { order: 170, label: 'Fit', keys: ['f'], run: () => fitter.fit() },
      zoomIn: { order: 220, label: 'Zoom in', keys: ['+', '='], run: () => animator.zoom(2) },
      zoomOut: { order: 230, label: 'Zoom out', keys: ['-'], run: () => animator.zoom(1 / 2) },
      turnLeft: { order: 240, label: 'Turn left', keys: ['['], run: () => animator.turn(-TURN) },
      turnRight: { order: 250, label: 'Turn right', keys: [']'], run: () => animator.turn(TURN) },
      north: { order: 260, label: 'Turn upright', keys: ['0'], run: () => animator.faceNorth() },
    },
  };
}

async function play({ board, notices }: ModeContext): Promise<void> {
  if (!(await board.apply({ type: 'play' }))) return;
  const { speed, leap, followsZoom, capabilities } = board.status.value!;
  const scale = scaleOf(board.animator.destination.matrix);
  if (!capabilities.leap || leap || followsZoom || speed * scale >= SLOWEST_SEEN) return;
  notices.tell('From this far, little will seem to move.', {
    label: 'Speed up',
    run: () => void board.apply({ type: 'speed', speed, followsZoom: true }),
  });
}

function shiftSpeed(board: AppBoard, stops: number): unknown {
  const status = board.status.value;
  const pace = status && pacesOf(status)[stopOf(status) + stops];
  return pace && board.apply({ type: 'speed', ...pace });
}

/** Follows the world if the step lands on another board or another pattern. */
async function undoOrRedo(app: ModeContext, type: 'undo' | 'redo'): Promise<void> {
  const scene = (): string =>
    JSON.stringify([app.board.status.value?.topology, app.board.status.value?.name]);
  const before = scene();
  if (!(await app.board.apply({ type }))) return;
  app.mode.value?.retrace?.(type);
  if (scene() !== before) await app.board.fitter.fit();
}
