import { html } from 'lit';
import { boxIn } from '../../../camera/view.ts';
import { onChange } from '../../../core/signals.ts';
import type { BoardContext, ModeContext, PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';
import { takeSources } from '../files/source.ts';
import { askToClear } from '../rooms/commands.ts';
import { currentRoom } from '../rooms/state.ts';
import { activeSymmetry, recentreSymmetry } from './state.ts';
import { dropPlacesOnWorldChange } from './world-change.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    editing: {
      sheets: 'symmetry';
      actions: 'select' | 'symmetry' | 'history' | 'random' | 'clear';
    };
  }
}

/** Changing many cells at once: selections, stamps, symmetry, Random and Clear. */
export function editingFeature(app: ModeContext): Feature<'editing'> {
  const select = (): unknown => loadSelect(app);
  const openSymmetry = (): void => app.sheet.open('symmetry');
  const history = (): unknown =>
    app.notices.attempt('The rule was not changed', async () =>
      (await import('./switch-history.ts')).switchHistory(app),
    );
  dropPlacesOnWorldChange(app);
  onChange(app.board.toolName, (name) => {
    if (name === 'draw') {
      void app.notices.attempt('Could not load the palette', () => import('./draw-panel.ts'));
    }
  });

  return {
    sheets: {
      symmetry: { title: 'Symmetry', shape: 'form', load: () => import('./symmetry-sheet.ts') },
    },
    actions: {
      select: { order: 100, label: 'Select', keys: ['s'], run: select },
      symmetry: { order: 110, label: 'Symmetry', keys: ['y'], run: openSymmetry },
      history: {
        order: 120,
        label: 'History on or off',
        keys: ['h'],
        needs: 'reshape',
        run: history,
      },
      random: {
        order: 130,
        label: 'Random',
        keys: ['r'],
        needs: 'random',
        run: () => fillAtRandom(app),
      },
      clear: { order: 140, label: 'Clear', keys: ['c'], needs: 'clear', run: () => clear(app) },
    },
    menu: () => ({ tools: [{ icon: 'select', label: 'Select', run: select }] }),
    toolBar() {
      const look = activeSymmetry.value && 'on';
      const drawing = app.board.toolName.value === 'draw';
      if (!look && !drawing) return undefined;
      const rule = app.board.rule.value;
      const marked = rule?.kind === 'history' ? 'on' : undefined;
      const plain = rule?.kind === 'life-like' && rule.states === 2 && !rule.birth[0];
      const switches = (marked ?? plain) && app.board.status.value?.capabilities.reshape;
      return {
        name: 'Editing',
        above: drawing ? html`<petri-draw-panel .app=${app}></petri-draw-panel>` : undefined,
        buttons: [
          { label: 'Select', icon: 'select', run: select },
          { label: 'Symmetry', icon: 'symmetry', look, run: openSymmetry },
          { label: 'History', icon: switches ? 'history' : undefined, look: marked, run: history },
        ],
      };
    },
    symmetry: () => activeSymmetry.value,
    start: () => addEventListener('paste', (event) => pasteInMode(app, event), { capture: true }),
  };
}

function loadSelect(app: ModeContext): unknown {
  app.sheet.close();
  return app.notices.attempt('Could not load “Select”', async () =>
    (await import('./select-mode.ts')).startSelecting(app),
  );
}

function fillAtRandom(app: PageContext): unknown {
  app.board.fitter.makeRoomForSoup();
  // The axes come along to where the soup will be.
  recentreSymmetry(app.board);
  return app.board.apply({
    type: 'random',
    near: boxIn(app.board.animator.destination, app.board.visibleArea()),
    density: app.settings.preferences.value.density,
    seed: Math.floor(Math.random() * 2 ** 32),
    symmetry: activeSymmetry.value,
  });
}

async function clear(app: BoardContext): Promise<void> {
  if (currentRoom.value) return askToClear(app, currentRoom.value.address.id);
  if (await app.board.apply({ type: 'clear' })) await app.board.fitter.makeTappable();
}

/** With a selection or a stamp in hand, a paste is meant for this world, and opens no other. */
function pasteInMode(app: ModeContext, event: ClipboardEvent): void {
  const sources =
    app.mode.value && !app.mode.value.isScene && takeSources(event, event.clipboardData);
  if (!sources) return;
  event.stopImmediatePropagation();
  app.sheet.close();
  void app.notices.attempt('Could not paste', async () =>
    (await import('./copy-and-paste.ts')).pasteAsStamp(app, sources),
  );
}
