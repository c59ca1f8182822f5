import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import {
  hasJoinedEdges,
  isUnbounded,
  UNBOUNDED,
  type Topology,
} from '../../../core/geometry/topology.ts';
import { BOARD_SIDES } from '../../../core/limits.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { chip, chips } from '../../shared/sheet-parts.ts';
import { SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { boardOf, parseSide } from './board-sides.ts';

const EDGES = [
  ['none', 'Unbounded', 'The board goes on for ever.'],
  ['walls', 'Walls', 'Everything beyond the edge is dead.'],
  ['wrap', 'Wrapping', 'What leaves at one edge comes back at the other.'],
] as const;

const EVERYDAY_SIDES = ['10', '20', '50', '100'];

/** The form that chooses a board, for a new world or for this one. */
export abstract class BoardForm extends PetriElement {
  static override styles = [
    forms,
    twoColumnsSideways,
    css`
      .sides {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 10px;
      }
      .chips button {
        padding: 0 2px;
        font-size: 0.875rem;
      }
      .note {
        margin-top: -10px;
      }
      @media ${SIDEWAYS} {
        .note {
          align-self: end;
          margin: 0 0 6px;
        }
      }
    `,
  ];

  protected abstract readonly verb: string;
  protected abstract readonly promise: string;

  @state() private edges: (typeof EDGES)[number][0] = 'none';
  @state() private sides = { Width: '50', Height: '50' };
  @state() private errorText = '';

  /** May reject with a `PetriError`, which the form then shows. */
  protected abstract use(topology: Topology): Promise<void>;

  /** What to say beforehand about the board that the form describes. */
  protected consequences?(topology: Topology): TemplateResult;

  private get present(): Topology {
    return this.app.board.status.value!.topology;
  }

  /** Absent while a side makes no sense. */
  private get chosen(): Topology | undefined {
    if (this.edges === 'none') return UNBOUNDED;
    return boardOf(this.sides.Width, this.sides.Height, this.edges === 'wrap', this.present);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const topology = this.present;
    if (isUnbounded(topology)) return;
    this.edges = hasJoinedEdges(topology) ? 'wrap' : 'walls';
    this.sides = { Width: String(topology.width), Height: String(topology.height) };
  }

  override render(): TemplateResult {
    const [, , meaning] = EDGES.find(([edges]) => edges === this.edges)!;
    const { chosen } = this;
    return html`<form novalidate @submit=${this.submit} @input=${() => (this.errorText = '')}>
      ${chips(
        'Edges',
        EDGES.map(([edges, label]) => chip(label, edges === this.edges, () => this.choose(edges))),
      )}
      <p class="note">${meaning} ${this.promise}</p>
      ${this.edges === 'none' ? nothing : this.sizeFields()}
      ${chosen && this.consequences?.(chosen)} ${errorLine(this.errorText)}
      <button class="confirm">${this.verb}</button>
    </form>`;
  }

  private sizeFields(): TemplateResult {
    const { Width, Height } = this.sides;
    const square = (side: string): TemplateResult =>
      chip(`${side}×${side}`, Width === side && Height === side, () => {
        this.sides = { Width: side, Height: side };
        this.errorText = '';
      });
    return html`${chips('Size', EVERYDAY_SIDES.map(square))}
      <div class="sides">${this.sideField('Width')} ${this.sideField('Height')}</div>`;
  }

  private sideField(name: 'Width' | 'Height'): TemplateResult {
    const type = (event: Event): void => {
      this.sides = { ...this.sides, [name]: (event.target as HTMLInputElement).value };
    };
    return html`<label class="field">
      <span>${name}</span>
      <input
        inputmode="numeric"
        autocomplete="off"
        aria-invalid=${Boolean(this.errorText) && parseSide(this.sides[name], this.present) === undefined}
        .value=${this.sides[name]}
        @input=${type}
      />
    </label>`;
  }

  private choose(edges: BoardForm['edges']): void {
    this.edges = edges;
    this.errorText = '';
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const { chosen } = this;
    if (!chosen) {
      this.errorText = `Each side is a whole number from ${BOARD_SIDES.least} to ${BOARD_SIDES.most}, or 0 for no end.`;
      return;
    }
    this.errorText = await errorTextOf('Nothing was changed', async () => {
      await this.use(chosen);
      await this.app.showChosenWorld();
      this.app.sheet.close();
    });
  }
}
