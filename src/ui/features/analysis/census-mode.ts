import { signal } from '@preact/signals-core';
import type { CensusRow } from '../../../analysis/census.ts';
import { locateObject } from '../../../analysis/locate-object.ts';
import { titleOfRow } from '../../../analysis/wording.ts';
import { angleOf } from '../../../camera/matrix.ts';
import { fitted, SCALES } from '../../../camera/view.ts';
import type { Box } from '../../../core/geometry/box.ts';
import type { AppBoard, ModeContext } from '../../shared/contexts.ts';
import { holdStill } from '../../shared/hold-still.ts';
import { keepMarked, listen, listenForEdits } from '../../shared/lifetime.ts';
import type { Bar, BarButton } from '../../shared/mode.ts';
import { askingTool, identifyAt } from './identify-mode.ts';
import { objectMark } from './marks.ts';

/** The share of the screen that an object may fill. */
const SHARE = 0.5;
/** In pixels: the bar and its hint take room from the foot of the screen. */
const LIFT = 56;

/** Flies from one object of a row to the next, for as long as the world stays as it has settled. */
export function showCensusObjects(app: ModeContext, row: CensusRow, settledAt: bigint): void {
  const { sightings } = row;
  const box = signal<Box | undefined>(undefined);
  const bar = signal<Bar>({ name: 'Census', buttons: [] });
  const lifetime = new AbortController();
  const leave = (): void => app.enter(undefined);
  let shown = 0;

  function locate(): void {
    const { generation, topology } = app.board.status.value!;
    box.value = locateObject(sightings[shown]!, generation, topology);
  }

  function giveUp(): void {
    leave();
    const recount = { label: 'Count again', run: () => app.sheet.open('census') };
    if (!app.sheet.name.value) app.notices.tell('The board has changed since the census.', recount);
  }

  function show(index: number): void {
    shown = index;
    const hop = (by: number) => () => show((index + by + sightings.length) % sightings.length);
    const hops: BarButton[] = [
      { label: 'Previous', icon: 'previous', keys: ['ArrowLeft'], run: hop(-1) },
      { label: 'Next', icon: 'next', keys: ['ArrowRight'], run: hop(1) },
    ];
    const done: BarButton = { label: 'Done', icon: 'done', keys: ['Escape'], run: leave };
    const back: BarButton = {
      label: 'Census',
      icon: 'census',
      run: () => app.sheet.open('census'),
    };
    bar.value = {
      name: 'Census',
      hint: `${titleOfRow(row)}: ${index + 1} of ${sightings.length}`,
      buttons: [back, ...(sightings[1] ? hops : []), done],
    };
    locate();
    flyTo(app.board, box.value!);
  }

  app.enter({ tool: askingTool(app.board, (cell) => identifyAt(app, cell)), bar, lifetime });
  keepMarked(app.board, box, lifetime.signal, objectMark);
  holdStill(app.board, lifetime.signal);
  listenForEdits(app.board, lifetime.signal, giveUp);
  listen(app.board.status, lifetime.signal, (status) => {
    if (status!.generation < settledAt) giveUp();
    else if (!lifetime.signal.aborted) locate();
  });
  show(0);
}

function flyTo({ animator, visibleArea }: AppBoard, box: Box): void {
  const { middle, width, height } = visibleArea();
  const area = {
    middle: [middle[0], middle[1] - LIFT],
    width: width * SHARE,
    height: height * SHARE,
  } as const;
  const { matrix, lattice } = animator.destination;
  animator.glideTo(fitted(box, area, angleOf(matrix), SCALES.blank, lattice));
}
