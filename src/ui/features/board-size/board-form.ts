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
import { onSubmit } from '../../shared/on-submit.ts';
import { chip, chips, choice, type Option } from '../../shared/sheet-parts.ts';
import { SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { boardOf, boardOfShape, parseSide, type BoardShape } from './board-sides.ts';
import { edgeDiagram } from './edge-arrows.ts';

const EDGES = [
  ['none', 'Unbounded', 'The board goes on for ever.'],
  ['walls', 'Walls', 'Everything beyond the edge is dead.'],
  ['wrap', 'Wrapping', ''],
] as const;

const SURFACES = [
  ['torus', 'Torus', 'What leaves at one edge comes back at the other.'],
  ['klein-bottle', 'Klein bottle', 'Opposite edges join, and one pair mirrors what crosses it.'],
  [
    'cross-surface',
    'Cross-surface',
    'Opposite edges join, and both pairs mirror what crosses them.',
  ],
  ['sphere', 'Sphere', 'The top edge joins the left, and the right joins the bottom.'],
] as const;

const TWISTS: Option<BoardShape['twisted']>[] = [
  ['horizontal', 'Top and bottom'],
  ['vertical', 'Left and right'],
];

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
      .surfaces button {
        display: grid;
        flex: 1 1 0;
        grid-template-rows: auto 1fr;
        place-items: center;
        height: auto;
        padding: 4px 2px 6px;
        font-size: 0.75rem;
        line-height: 1.1;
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
  @state() private surface: (typeof SURFACES)[number][0] = 'torus';
  @state() private twisted: BoardShape['twisted'] = 'horizontal';
  @state() private sides = { Width: '50', Height: '50' };
  @state() private errorText = '';

  /** May reject with a `PetriError`, which the form then shows. */
  protected abstract use(topology: Topology): Promise<void>;

  /** What to say beforehand about the board that the form describes. */
  protected consequences?(topology: Topology): TemplateResult;

  private get present(): Topology {
    return this.app.board.status.value!.topology;
  }

  private get shape(): BoardShape {
    return { kind: this.edges === 'wrap' ? this.surface : 'plane', twisted: this.twisted };
  }

  /** Whether a side may be 0. */
  private get mayBeEndless(): boolean {
    return this.edges !== 'wrap' || this.surface === 'torus';
  }

  /** Absent while a side makes no sense. */
  private get chosen(): Topology | undefined {
    if (this.edges === 'none') return UNBOUNDED;
    return boardOf(this.sides.Width, this.sides.Height, this.shape, this.present);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const topology = this.present;
    if (isUnbounded(topology)) return;
    this.edges = hasJoinedEdges(topology) ? 'wrap' : 'walls';
    this.surface = SURFACES.find(([kind]) => kind === topology.kind)?.[0] ?? 'torus';
    if (topology.kind === 'klein-bottle') this.twisted = topology.twisted;
    this.sides = { Width: String(topology.width), Height: String(topology.height) };
  }

  override render(): TemplateResult {
    const wraps = this.edges === 'wrap';
    const [, , meaning] = wraps
      ? SURFACES.find(([kind]) => kind === this.surface)!
      : EDGES.find(([edges]) => edges === this.edges)!;
    const { chosen } = this;
    return html`<form
      novalidate
      @submit=${onSubmit(() => this.submit())}
      @input=${() => (this.errorText = '')}
    >
      ${chips(
        'Edges',
        EDGES.map(([edges, label]) => chip(label, edges === this.edges, () => this.choose(edges))),
      )}
      ${wraps ? this.surfaceChips() : nothing}
      <p class="note">${meaning} ${this.promise}</p>
      ${this.shape.kind === 'klein-bottle' ? choice('Twisted edges', TWISTS, this.twisted, (twisted) => (this.twisted = twisted)) : nothing}
      ${this.edges === 'none' ? nothing : this.sizeFields()}
      ${chosen && this.consequences?.(chosen)} ${errorLine(this.errorText)}
      <button class="confirm">${this.verb}</button>
    </form>`;
  }

  private surfaceChips(): TemplateResult {
    return html`<div class="chips surfaces" role="group" aria-label="How the edges join">
      ${SURFACES.map(([kind, label]) => {
        const choose = (): void => {
          this.surface = kind;
          this.errorText = '';
        };
        return html`<button type="button" aria-pressed=${kind === this.surface} @click=${choose}>
          <svg width="36" height="36" aria-hidden="true">
            ${edgeDiagram(boardOfShape({ kind, twisted: this.twisted }, 1, 1))}
          </svg>
          ${label}
        </button>`;
      })}
    </div>`;
  }

  private sizeFields(): TemplateResult {
    const { Width, Height } = this.sides;
    const isSphere = this.shape.kind === 'sphere';
    const square = (side: string): TemplateResult =>
      chip(`${side}×${side}`, Width === side && (isSphere || Height === side), () => {
        this.sides = { Width: side, Height: side };
        this.errorText = '';
      });
    return html`${chips('Size', EVERYDAY_SIDES.map(square))}
      <div class="sides">
        ${isSphere ? this.sideField('Width', 'Side') : [this.sideField('Width'), this.sideField('Height')]}
      </div>`;
  }

  private sideField(name: 'Width' | 'Height', label: string = name): TemplateResult {
    const side = parseSide(this.sides[name], this.present);
    const isWrong = side === undefined || (side === 0 && !this.mayBeEndless);
    const type = (event: Event): void => {
      this.sides = { ...this.sides, [name]: (event.target as HTMLInputElement).value };
    };
    return html`<label class="field">
      <span>${label}</span>
      <input
        inputmode="numeric"
        autocomplete="off"
        aria-invalid=${Boolean(this.errorText) && isWrong}
        .value=${this.sides[name]}
        @input=${type}
      />
    </label>`;
  }

  private choose(edges: BoardForm['edges']): void {
    this.edges = edges;
    this.errorText = '';
  }

  private async submit(): Promise<void> {
    const { chosen } = this;
    if (!chosen) {
      const orEndless = this.mayBeEndless ? ', or 0 for no end' : '';
      this.errorText = `Each side is a whole number from ${BOARD_SIDES.least} to ${BOARD_SIDES.most}${orEndless}.`;
      return;
    }
    this.errorText = await errorTextOf('Nothing was changed', async () => {
      await this.use(chosen);
      await this.app.showChosenWorld();
      this.app.sheet.close();
    });
  }
}
