import type { Vector } from '../../../camera/matrix.ts';
import { cellStep } from '../../../client/input/cell-cursor.ts';
import type { IconName } from '../../shared/icons.ts';
import type { BarButton } from '../../shared/mode.ts';
import type { EditContext } from './tools/edit-context.ts';

const DIRECTIONS: readonly [label: string, icon: IconName, direction: Vector][] = [
  ['Left', 'previous', [-1, 0]],
  ['Up', 'up', [0, -1]],
  ['Down', 'down', [0, 1]],
  ['Right', 'next', [1, 0]],
];

/** Arrows that move something by one cell, which no finger can. They borrow a bar's place. */
export class NudgeButtons {
  private shown = false;
  /** The button that brings the arrows up. */
  readonly button: BarButton = { label: 'Nudge', icon: 'nudge', run: () => this.show(true) };

  constructor(
    private readonly context: EditContext,
    private readonly move: (dx: bigint, dy: bigint) => void,
    private readonly showBar: () => void,
  ) {}

  show(shown: boolean): void {
    this.shown = shown;
    this.showBar();
  }

  /** The usual buttons; or else the arrows and `beside`, while the others' keys still work. */
  buttons(usual: readonly BarButton[], beside: BarButton): readonly BarButton[] {
    if (!this.shown) return usual;
    return [
      { label: 'Tools', icon: 'nudge', look: 'on', run: () => this.show(false) },
      ...DIRECTIONS.map(([label, icon, direction]) => ({
        label,
        icon,
        run: () => this.nudge(direction),
      })),
      beside,
      ...usual.map((button) => ({ ...button, icon: undefined })),
    ];
  }

  private nudge(direction: Vector): void {
    // From far out, a hop is several cells.
    const [dx, dy] = cellStep(this.context.view(), direction).map((cells) =>
      BigInt(Math.sign(Number(cells))),
    );
    this.move(dx!, dy!);
  }
}
