import { signal } from '@preact/signals-core';
import { angleOf, scaleOf } from '../../../camera/matrix.ts';
import { fitted, type Area } from '../../../camera/view.ts';
import { boundsOf } from '../../../core/cells/cells.ts';
import { highestState } from '../../../core/cells/states.ts';
import type { Box } from '../../../core/geometry/box.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import { liveRuleOf } from '../../../core/rules/rule.ts';
import { sameRule } from '../../../core/rules/rule-source.ts';
import type { PasteMode } from '../../../world/paste.ts';
import type { AppBoard, ModeContext } from '../../shared/contexts.ts';
import type { IconName } from '../../shared/icons.ts';
import { keepMarked, listen } from '../../shared/lifetime.ts';
import type { Bar, BarButton } from '../../shared/mode.ts';
import { ButtonGroups } from './button-groups.ts';
import { createEditContext } from './create-edit-context.ts';
import { ghostMark } from './marks.ts';
import { nudgeButtons } from './nudge-buttons.ts';
import { orientationButtons } from './orientation-buttons.ts';
import { formatLead, retimeButtons } from './retime-buttons.ts';
import { StampTool } from './tools/stamp-tool.ts';
import { uncover } from './uncover.ts';
import { formatBox } from './wording.ts';

/** A ghost takes up no more than this share of the screen, to leave room for moving it. */
const LARGEST_SHARE = 0.7;
/** In pixels. From further out than this, a ghost could not be found. */
const SMALLEST_SPOT = { middle: [0, 0], width: 8, height: 8 } as const;

/** What the button of each mode says, and which mode it goes on to. */
const PASTE_MODES: Record<
  PasteMode,
  { label: string; icon: IconName; hint: string; next: PasteMode }
> = {
  add: { label: 'Adds', icon: 'add', hint: 'It adds its cells to those there', next: 'replace' },
  replace: {
    label: 'Replaces',
    icon: 'erase',
    hint: 'It replaces all that is in its box',
    next: 'toggle',
  },
  toggle: {
    label: 'Toggles',
    icon: 'rule',
    hint: 'It toggles the cells under its own',
    next: 'add',
  },
};

/** Puts a pattern in the user's hand, to be placed as often as they like. */
export function startStamping(app: ModeContext, pattern: Pattern): void {
  /** Until the stamp is used, in place of where it is. */
  let advice: string | undefined = `${pattern.name ?? 'Pasted pattern'}: move it, then tap it`;
  const advise = (text?: string): void => {
    advice = text;
    showBar();
  };
  const context = createEditContext(app, advise);
  const tool = new StampTool(context, pattern.cells, pattern.rule);
  const lifetime = new AbortController();
  const nudge = (dx: bigint, dy: bigint): void => {
    advise();
    tool.nudge(dx, dy);
    uncover(app, tool.ghost.value.box);
  };
  const groups = new ButtonGroups(
    [nudgeButtons(context, nudge), retimeButtons((way) => tool.retime(way))],
    () => showBar(),
  );
  const place: BarButton = {
    label: 'Place',
    icon: 'place',
    keys: ['Enter'],
    look: 'primary',
    run: () => tool.place(),
  };
  const barNow = (): Bar => {
    const buttons: BarButton[] = [
      ...groups.doors,
      ...orientationButtons(context, (orientation) => tool.orient(orientation)),
      pasteModeButton(tool, advise),
      { label: 'Scatter', icon: 'scatter', keys: ['r'], run: () => tool.drop(Math.random) },
      place,
      { label: 'Done', icon: 'done', keys: ['Escape'], run: () => app.enter(undefined) },
    ];
    const hint = advice ?? formatBox(tool.ghost.value.box) + formatLead(tool.lead);
    return { name: 'Stamp', buttons: groups.buttons(buttons, place), hint };
  };
  const bar = signal(barNow());
  const showBar = (): void => {
    bar.value = barNow();
  };

  app.enter({ tool, bar, lifetime });
  keepMarked(app.board, tool.ghost, lifetime.signal, (piece) => ghostMark(piece, tool.rule));
  listen(tool.ghost, lifetime.signal, showBar);
  listen(app.board.cursor.cell, lifetime.signal, (cell) => tool.aim(cell));
  zoomToSuit(app.board, boundsOf(pattern.cells));
  mentionRule(app, pattern);
  // The bar has its height once the page has been laid out.
  requestAnimationFrame(() => lifetime.signal.aborted || uncover(app, tool.ghost.value.box));
}

function pasteModeButton(tool: StampTool, advise: (text: string) => void): BarButton {
  const { label, icon, next } = PASTE_MODES[tool.mode];
  const run = (): void => advise(PASTE_MODES[(tool.mode = next)].hint);
  return { label, icon, keys: ['v'], look: tool.mode === 'add' ? undefined : 'on', run };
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
  const { matrix, lattice } = board.animator.destination;
  const { middle, width, height } = board.visibleArea();
  const allowed = { middle, width: width * LARGEST_SHARE, height: height * LARGEST_SHARE };
  const zoomToFill = (area: Area): number =>
    scaleOf(fitted(box, area, angleOf(matrix), Infinity, lattice).matrix) / scaleOf(matrix);
  if (zoomToFill(allowed) < 1) board.animator.zoom(zoomToFill(allowed));
  else if (zoomToFill(SMALLEST_SPOT) > 1) board.animator.zoom(3 * zoomToFill(SMALLEST_SPOT));
}

function mentionRule(app: ModeContext, pattern: Pattern): void {
  const { rule, cells } = pattern;
  const { notation } = rule;
  const worldRule = app.board.rule.value!;
  if (sameRule(liveRuleOf(rule), liveRuleOf(worldRule))) {
    const losesMarks = rule.states > worldRule.states && highestState(cells) >= worldRule.states;
    if (!losesMarks) return;
    const keep = { label: 'Keep them', run: () => void app.board.apply({ type: 'reshape', rule }) };
    const { reshape } = app.board.status.value!.capabilities;
    return app.notices.tell(`Its marks need ${notation}.`, reshape ? keep : undefined);
  }
  app.notices.tell(`This pattern is made for ${nameOfRule(notation) ?? notation}.`, {
    label: 'Open it there',
    run: () => void openAsWorld(app, pattern),
  });
}
