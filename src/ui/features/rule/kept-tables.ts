import { css, html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Rule } from '../../../core/rules/rule.ts';
import { mayBeTable, namedIn } from '../../../formats/rule-file/find-rule-file.ts';
import { keepRule, listRules, removeRule, type SavedRule } from '../../../storage/kept-rules.ts';
import { decodeTable, prepareToDecode } from '../../../storage/rule-decoder.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { chooseFile } from '../../shared/file-picker.ts';
import { icon } from '../../shared/icons.ts';
import { chip } from '../../shared/sheet-parts.ts';

export const keptTablesStyles = css`
  .kept {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .kept .chips {
    flex-wrap: nowrap;
  }
  .kept .chips > :first-child {
    flex: 1 1 0;
    align-self: center;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .kept .chips > :nth-child(2) {
    display: grid;
    flex: none;
    place-items: center;
  }
`;

/** The Rule sheet's list of the rule files that the user has given. */
export class KeptTables {
  private rules: readonly SavedRule[] = [];
  /** They stay in the list, to be brought back, until the sheet closes. */
  private readonly removed = new Set<SavedRule>();
  /** A tap can mean an older one of the same name. */
  private tapped?: SavedRule;
  private errorText = '';

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly choose: (name: string) => void,
  ) {}

  /** Where storage is refused there are none. */
  async load(): Promise<void> {
    const { rules } = await listRules().catch(() => ({ rules: [] }));
    await this.attempt('Could not load your rule files', async () => {
      await prepareToDecode(rules);
      this.rules = rules;
      this.removed.clear();
    });
  }

  /** The rule that a typed name means, if it is the world's own or one of these. */
  named(name: string, worldRule: Rule): Rule | undefined {
    const kept = this.rules.filter((each) => !this.removed.has(each));
    const tapped = kept.find((each) => each === this.tapped && each.name === name);
    if (!tapped && name === worldRule.notation) return worldRule;
    const saved = tapped ?? (mayBeTable(name) ? namedIn(kept, name.trim()) : undefined);
    return saved && decodeTable(saved.source);
  }

  render(board: AppBoard, chosen: Rule | undefined): TemplateResult {
    return html`<fieldset>
      <legend>Your rule files</legend>
      <div class="kept">
        ${this.rules.map((saved) => html`<div class="chips">${this.row(saved, chosen)}</div>`)}
        <div class="chips">
          <button type="button" @click=${() => chooseFile((file) => this.add(board, file))}>
            Add a rule file
          </button>
        </div>
        ${errorLine(this.errorText)}
      </div>
    </fieldset>`;
  }

  private row(saved: SavedRule, chosen: Rule | undefined): TemplateResult {
    const isOlder = this.rules.find(({ name }) => name === saved.name) !== saved;
    const label = isOlder ? `${saved.name} (earlier)` : saved.name;
    const isRemoved = this.removed.has(saved);
    const name = isRemoved
      ? html`<span class="note" role="status">Removed ${label}.</span>`
      : chip(label, chosen?.source === saved.source, () => this.tap(saved));
    return html`${name}
      <button
        type="button"
        aria-label=${isRemoved ? nothing : `Remove ${label}`}
        @click=${() => this.setRemoved(saved, !isRemoved)}
      >
        ${isRemoved ? 'Undo' : icon('close')}
      </button>`;
  }

  private tap(saved: SavedRule): void {
    this.tapped = saved;
    this.choose(saved.name);
  }

  private setRemoved(saved: SavedRule, removed: boolean): Promise<void> {
    return this.attempt(`Could not change ${saved.name}`, async () => {
      await (removed ? removeRule(saved) : keepRule(saved));
      this.removed[removed ? 'add' : 'delete'](saved);
    });
  }

  private add(board: AppBoard, file: File): Promise<void> {
    return this.attempt(`Could not add ${file.name}`, async () => {
      const { keptRules = [], warnings } = await board.bridge.call('readRules', file, file.name);
      await this.load();
      const added = namedIn(this.rules, keptRules[0] ?? '');
      if (added) this.tap(added);
      if (warnings[0]) throw new Error(warnings[0]);
    });
  }

  private async attempt(failure: string, task: () => Promise<void>): Promise<void> {
    this.errorText = await errorTextOf(failure, task);
    this.host.requestUpdate();
  }
}
