import type { IconName } from '../../shared/icons.ts';
import type { BarButton } from '../../shared/mode.ts';

/** Buttons that belong together, behind one. */
export interface ButtonGroup {
  readonly label: string;
  readonly icon: IconName;
  readonly buttons: readonly BarButton[];
  /** In place of the bar's own, while the group is shown. */
  readonly hint?: string;
}

/** Lets one group at a time borrow a bar's place. */
export class ButtonGroups {
  private shown?: ButtonGroup;

  constructor(
    private readonly groups: readonly ButtonGroup[],
    private readonly showBar: () => void,
  ) {}

  /** The buttons that bring the groups up. */
  get doors(): BarButton[] {
    return this.groups.map((group) => ({
      label: group.label,
      icon: group.icon,
      run: () => this.show(group),
    }));
  }

  get hint(): string | undefined {
    return this.shown?.hint;
  }

  show(group: ButtonGroup | undefined): void {
    this.shown = group;
    this.showBar();
  }

  /** The usual buttons; or else a group's and `beside`. The keys of all of them always work. */
  buttons(usual: readonly BarButton[], beside: BarButton): readonly BarButton[] {
    const { shown, groups } = this;
    const back = shown && { label: 'Tools', icon: shown.icon, run: () => this.show(undefined) };
    const seen = back ? [{ ...back, look: 'on' as const }, ...shown.buttons, beside] : usual;
    const all = [...usual, ...groups.flatMap(({ buttons }) => buttons)];
    const unseen = all.filter((button) => !seen.includes(button));
    return [...seen, ...unseen.map((button) => ({ ...button, icon: undefined }))];
  }
}
