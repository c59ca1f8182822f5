import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { namedIn } from '../../../formats/rule-file/find-rule-file.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { chooseFile } from '../../shared/file-picker.ts';
import { forms } from '../../shared/styles/forms.ts';
import type { RuleQuestion } from './rule-question.ts';

/** Asks for the rule file that a pattern names. */
@customElement('petri-missing-rule-sheet')
export default class MissingRuleSheet extends PetriElement {
  static override styles = [
    forms,
    css`
      p,
      button {
        overflow-wrap: anywhere;
      }
      a {
        color: var(--accent);
      }
      textarea {
        display: block;
        width: 100%;
        padding: 10px 14px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--page);
        color: inherit;
        font: inherit;
        /* iOS magnifies the page to type in anything smaller. */
        font-size: 1rem;
        resize: none;
      }
    `,
  ];

  @property({ attribute: false }) input?: RuleQuestion;
  @state() private text = '';
  @state() private errorText = '';

  override render(): unknown {
    const asked = this.input;
    if (!asked) return nothing;
    const { name } = asked;
    const page = `https://conwaylife.com/wiki/Rule:${encodeURIComponent(name)}`;
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.give(asked, new File([this.text], `${name}.rule`));
    };
    return html`<form @submit=${submit}>
      <p>
        This pattern runs in <b>${name}</b>, a rule that has a file of its own. Give it once, and
        Petri keeps it.
      </p>
      <p class="note">
        It is often in the post that had the pattern, in Golly’s Rules folder, or
        <a href=${page} target="_blank" rel="noreferrer">on LifeWiki</a>.
      </p>
      <label class="field">
        <span>Paste the rule’s text</span>
        <textarea
          rows="3"
          placeholder="@RULE ${name}"
          autocapitalize="off"
          spellcheck="false"
          @input=${(event: Event) => (this.text = (event.target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      ${errorLine(this.errorText)}
      ${
        this.text.trim()
          ? html`<button class="confirm">Use this rule</button>`
          : html`<button
              type="button"
              class="confirm"
              @click=${() => chooseFile((file) => this.give(asked, file))}
            >
              Choose its file
            </button>`
      }
    </form>`;
  }

  private async give({ name, given }: RuleQuestion, file: File): Promise<void> {
    this.errorText = await errorTextOf('Could not use that', async () => {
      const { keptRules = [] } = await this.app.board.bridge.call('readRules', file, file.name);
      if (
        !namedIn(
          keptRules.map((each) => ({ name: each })),
          name,
        )
      ) {
        throw new Error(`it defines ${keptRules[0] ?? 'no rule'}, and not ${name}`);
      }
      // A second tap may come before the sheet has gone.
      if (!this.isInUse || !this.app.sheet.name.value) return;
      this.app.sheet.close();
      given();
    });
  }
}
