import type { Row } from '../../analysis/census.ts';
import { whereabouts } from '../../analysis/whereabouts.ts';
import { titleOfRow } from '../../analysis/wording.ts';
import { angleOf } from '../../camera/matrix.ts';
import { fitted, SCALES } from '../../camera/view.ts';
import type { Box } from '../../core/box.ts';
import { Observable } from '../../core/observable.ts';
import type { App } from '../app.ts';
import { holdStill } from '../hold-still.ts';
import { keepMarked, listen, listenForEdits } from '../lifetime.ts';
import type { Bar, BarButton } from '../mode.ts';
import { askingTool, identify } from './identifying.ts';
import { objectMark } from './marks.ts';

/** The share of the screen that an object may fill. */
const SHARE = 0.5;
/** In pixels: the bar and its hint take room from the foot of the screen. */
const LIFT = 56;

/** Flies from one object of a row to the next, for as long as the world stays as it has settled. */
export function visit(app: App, row: Row, settledAt: bigint): void {
  const { sightings } = row;
  const box = new Observable<Box | undefined>(undefined);
  const bar = new Observable<Bar>({ name: 'Census', buttons: [] });
  const lifetime = new AbortController();
  const leave = (): void => app.enter(undefined);
  let shown = 0;

  function locate(): void {
    const { generation, topology } = app.status.value!;
    box.set(whereabouts(sightings[shown]!, generation, topology));
  }

  function giveUp(): void {
    leave();
    const recount = { label: 'Count again', run: () => app.sheet.set('census') };
    if (!app.sheet.value) app.notices.tell('The board has changed since the census.', recount);
  }

  function show(index: number): void {
    shown = index;
    const hop = (by: number) => () => show((index + by + sightings.length) % sightings.length);
    const hops: BarButton[] = [
      { label: 'Previous', icon: 'previous', keys: ['ArrowLeft'], run: hop(-1) },
      { label: 'Next', icon: 'next', keys: ['ArrowRight'], run: hop(1) },
    ];
    const done: BarButton = { label: 'Done', icon: 'done', keys: ['Escape'], run: leave };
    const back: BarButton = { label: 'Census', icon: 'census', run: () => app.sheet.set('census') };
    bar.set({
      name: 'Census',
      hint: `${titleOfRow(row)}: ${index + 1} of ${sightings.length}`,
      buttons: [back, ...(sightings[1] ? hops : []), done],
    });
    locate();
    flyTo(app, box.value!);
  }

  app.enter({ tool: askingTool(app, (cell) => identify(app, cell)), bar, lifetime });
  keepMarked(app, box, lifetime.signal, objectMark);
  holdStill(app, lifetime.signal);
  listenForEdits(app, lifetime.signal, giveUp);
  listen(app.status, lifetime.signal, (status) => {
    if (status!.generation < settledAt) giveUp();
    else if (!lifetime.signal.aborted) locate();
  });
  show(0);
}

function flyTo({ pilot, clearing }: App, box: Box): void {
  const { middle, width, height } = clearing();
  const area = {
    middle: [middle[0], middle[1] - LIFT],
    width: width * SHARE,
    height: height * SHARE,
  } as const;
  pilot.glideTo(fitted(box, area, angleOf(pilot.destination.matrix), SCALES.blank));
}
