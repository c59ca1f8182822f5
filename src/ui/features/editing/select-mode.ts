import { signal, type Signal } from '@preact/signals-core';
import { cellStep } from '../../../client/input/cell-cursor.ts';
import { movePiece, orientPiece, type Piece } from '../../../core/cells/piece.ts';
import { encloses, isEmptyBox } from '../../../core/geometry/box.ts';
import { ARROWS } from '../../shared/arrows.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { holdStill } from '../../shared/hold-still.ts';
import { keepMarked, listen } from '../../shared/lifetime.ts';
import type { Bar, BarButton } from '../../shared/mode.ts';
import { ButtonGroups, type ButtonGroup } from './button-groups.ts';
import { pasteAsStamp } from './copy-and-paste.ts';
import { createEditContext } from './create-edit-context.ts';
import { ghostMark, selectionMark } from './marks.ts';
import { nudgeButtons } from './nudge-buttons.ts';
import { orientationButtons } from './orientation-buttons.ts';
import { retimeButtons } from './retime-buttons.ts';
import { SELECTION_ACTIONS, type Selected } from './selection-actions.ts';
import { SelectTool } from './tools/select-tool.ts';
import { Selection } from './tools/selection.ts';
import { uncover } from './uncover.ts';
import { formatBox } from './wording.ts';

/** Takes up the select tool, with nothing selected yet. */
export function startSelecting(app: ModeContext): void {
  let practised = false;
  const context = createEditContext(app, () => {
    practised = true;
    showBar();
  });
  const selection = new Selection(context);
  const tool = new SelectTool(context, selection);
  const selected = { app, context, selection };
  const lifetime = new AbortController();
  const ended = lifetime.signal;
  const nudge = (dx: bigint, dy: bigint): void =>
    context.perform(() => selection.carry((piece) => movePiece(piece, dx, dy)));
  const groups = new ButtonGroups([nudgeButtons(context, nudge), retiming(selected)], () =>
    showBar(),
  );
  const bar = signal(barOf(selected, tool, groups, practised));
  const showBar = (): void => {
    bar.value = barOf(selected, tool, groups, practised);
  };

  app.enter({
    tool,
    bar,
    lifetime,
    retrace: (way) => context.perform(() => selection.retrace(way)),
  });
  keepMarked(app.board, selection.box, ended, selectionMark);
  keepMarked(app.board, tool.ghost, ended, (piece) => ghostMark(piece, app.board.rule.value!));
  listen(app.board.cursor.cell, ended, (cell) => cell && tool.aim(cell));
  listen(tool.anchor, ended, showBar);
  listen(selection.box, ended, (box) => {
    if (!box) return groups.show(undefined);
    showBar();
    // Cells that ran on would leave the rectangle that was drawn around them.
    holdStill(app.board, ended);
  });
  keepUncovered(selected, tool, bar, ended);
}

/** Whenever the selection or its bar has changed, and no finger is at work. */
function keepUncovered(
  { app, selection }: Selected,
  tool: SelectTool,
  bar: Signal<Bar>,
  ended: AbortSignal,
): void {
  const isBusy = (): boolean =>
    tool.lastDrag.value === 'under way' ||
    Boolean(tool.anchor.value) ||
    (app.board.camera.moving && !app.board.animator.animating);
  const check = (): void => {
    if (isBusy()) return;
    // The bar has its new height once the page has been laid out.
    requestAnimationFrame(() => {
      if (selection.box.value && !isBusy() && !ended.aborted) uncover(app, selection.box.value);
    });
  };
  listen(bar, ended, check);
  listen(tool.lastDrag, ended, (drag) => drag === 'finished' && check());
}

/** @param practised the user has changed a selection, and needs no telling how. */
function barOf(
  selected: Selected,
  tool: SelectTool,
  groups: ButtonGroups,
  practised: boolean,
): Bar {
  const { app, selection } = selected;
  const box = selection.box.value;
  const all: BarButton = { label: 'All', keys: ['Mod+a'], run: () => selectAll(selected, tool) };
  const done: BarButton = { label: 'Done', icon: 'done', run: () => app.enter(undefined) };
  const back = { label: 'Let go', keys: ['Escape'], run: box ? () => tool.cancel() : done.run };

  if (!box || tool.anchor.value) {
    const paste: BarButton = { label: 'Paste', icon: 'paste', run: () => pasteAsStamp(app) };
    const hint = tool.anchor.value ? 'Now tap the opposite corner' : 'Drag over some cells';
    return { name: 'Selection', hint, buttons: [{ ...all, icon: 'select' }, paste, done, back] };
  }
  const size = formatBox(box) + (practised ? '' : ': drag it to move its cells');
  const hint = groups.hint ?? size;
  const buttons = [...changes(selected), ...groups.doors, all, done, back];
  return { name: 'Selection', hint, buttons: groups.buttons(buttons, done) };
}

function retiming({ app, context, selection }: Selected): ButtonGroup {
  const others: BarButton = {
    label: 'Others',
    icon: 'select',
    keys: ['o'],
    run() {
      // The world is written anew, so it must not run on meanwhile.
      holdStill(app.board, app.mode.value!.lifetime.signal);
      context.perform(() => selection.advanceOthers());
    },
  };
  // In a room, that would make everyone's cells one player's.
  const more = app.board.status.value!.capabilities.holdStill ? [others] : [];
  return {
    ...retimeButtons((way) => context.perform(() => selection.retime(way)), ...more),
    hint: more.length > 0 ? 'Others advances all but the selection' : undefined,
  };
}

function changes(selected: Selected): BarButton[] {
  const { context, selection } = selected;
  const carry = (change: (piece: Piece) => Piece): void =>
    context.perform(() => selection.carry(change));
  return [
    ...orientationButtons(context, (orientation) =>
      carry((piece) => orientPiece(piece, orientation)),
    ),
    ...SELECTION_ACTIONS.map((action) => ({ ...action, run: () => action.run(selected) })),
    ...Object.entries(ARROWS).map(([key, direction]) => ({
      label: 'Move',
      keys: [key],
      run: () => carry((piece) => movePiece(piece, ...cellStep(context.view(), direction))),
    })),
  ];
}

function selectAll({ app, context, selection }: Selected, tool: SelectTool): Promise<boolean> {
  return app.notices.attempt('Could not select', async () => {
    holdStill(app.board, app.mode.value!.lifetime.signal);
    const bounds = await app.board.bridge.call('bounds');
    if (isEmptyBox(bounds)) return app.notices.tell('There are no cells to select.');
    tool.cancel();
    selection.select(bounds);
    if (!encloses(context.inSight(), bounds)) await app.board.fitter.fit();
  });
}
