import { signal } from '@preact/signals-core';
import { angleOf, scaleOf } from '../../../camera/matrix.ts';
import { fitted, type Area } from '../../../camera/view.ts';
import { boundsOf } from '../../../core/cells/cells.ts';
import type { Box } from '../../../core/geometry/box.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import { sameRule } from '../../../core/rules/rule-source.ts';
import type { AppBoard, ModeContext } from '../../shared/contexts.ts';
import { keepMarked, listen } from '../../shared/lifetime.ts';
import type { Bar, BarButton } from '../../shared/mode.ts';
import { createEditContext } from './create-edit-context.ts';
import { ghostMark } from './marks.ts';
import { NudgeButtons } from './nudge-buttons.ts';
import { orientationButtons } from './orientation-buttons.ts';
import { StampTool } from './tools/stamp-tool.ts';
import { uncover } from './uncover.ts';

/** A ghost takes up no more than this share of the screen, to leave room for moving it. */
const LARGEST_SHARE = 0.7;
/** In pixels. From further out than this, a ghost could not be found. */
const SMALLEST_SPOT = { middle: [0, 0], width: 8, height: 8 } as const;

/** Puts a pattern in the user's hand, to be placed as often as they like. */
export function startStamping(app: ModeContext, pattern: Pattern): void {
  let hint: string | undefined = `${pattern.name ?? 'Pasted cells'}: move it, then tap it`;
  const context = createEditContext(app, () => {
    hint = undefined;
    showBar();
  });
  const tool = new StampTool(context, pattern.cells);
  const lifetime = new AbortController();
  const nudge = (dx: bigint, dy: bigint): void => {
    tool.nudge(dx, dy);
    uncover(app, tool.ghost.value.box);
  };
  const arrows = new NudgeButtons(context, nudge, () => showBar());
  const place: BarButton = {
    label: 'Place',
    icon: 'place',
    keys: ['Enter'],
    look: 'primary',
    run: () => tool.place(),
  };
  const buttons: BarButton[] = [
    arrows.button,
    ...orientationButtons(context, (orientation) => tool.orient(orientation)),
    { label: 'Scatter', icon: 'scatter', keys: ['r'], run: () => tool.drop(Math.random) },
    place,
    { label: 'Done', icon: 'done', keys: ['Escape'], run: () => app.enter(undefined) },
  ];
  const bar = signal<Bar>({ name: 'Stamp', buttons, hint });
  const showBar = (): void => {
    bar.value = { ...bar.value, buttons: arrows.buttons(buttons, place), hint };
  };

  app.enter({ tool, bar, lifetime });
  keepMarked(app.board, tool.ghost, lifetime.signal, (piece) => ghostMark(piece, pattern.rule));
  listen(app.board.cursor.cell, lifetime.signal, (cell) => tool.aim(cell));
  zoomToSuit(app.board, boundsOf(pattern.cells));
  mentionRule(app, pattern);
}

/** Opens a pattern as a new world. The present one stays saved. */
export function openAsWorld(app: ModeContext, pattern: Pattern): Promise<boolean> {
  app.sheet.close();
  app.enter(undefined);
  return app.notices.attempt(`Could not open ${pattern.name ?? 'the pattern'}`, async () => {
    await app.board.bridge.call('open', pattern);
    await app.showChosenWorld();
  });
}

function zoomToSuit(board: AppBoard, box: Box): void {
  const { matrix } = board.animator.destination;
  const { middle, width, height } = board.visibleArea();
  const allowed = { middle, width: width * LARGEST_SHARE, height: height * LARGEST_SHARE };
  const zoomToFill = (area: Area): number =>
    scaleOf(fitted(box, area, angleOf(matrix), Infinity).matrix) / scaleOf(matrix);
  if (zoomToFill(allowed) < 1) board.animator.zoom(zoomToFill(allowed));
  else if (zoomToFill(SMALLEST_SPOT) > 1) board.animator.zoom(3 * zoomToFill(SMALLEST_SPOT));
}

function mentionRule(app: ModeContext, pattern: Pattern): void {
  const { notation } = pattern.rule;
  if (sameRule(pattern.rule, app.board.rule.value!)) return;
  app.notices.tell(`This pattern is made for ${nameOfRule(notation) ?? notation}.`, {
    label: 'Open it there',
    run: () => void openAsWorld(app, pattern),
  });
}
