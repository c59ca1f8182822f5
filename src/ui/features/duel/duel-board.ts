import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { HEIGHT, isSameSquare, SIDES, WIDTH, type Side, type Square } from '../../../duel/board.ts';
import { outlookOf, type Outlook } from '../../../duel/draft.ts';
import { resultOf, squaresOf, type Move, type Position } from '../../../duel/game.ts';
import { ARROWS } from '../../shared/arrows.ts';
import { controls, RAIL } from '../../shared/styles/controls.ts';
import { piece, pieces, type Fate } from './pieces.ts';
import { describeSquare } from './wording.ts';

const SIDEWAYS = matchMedia(RAIL.cssText);

/**
 * A position, with what the next generation will bring. It fills the space that it is given, and on
 * a phone held sideways it lies on its side. A tap, Enter or Space on a square sends `pick`.
 */
@customElement('petri-duel-board')
export class DuelBoard extends LitElement {
  static override styles = [
    controls,
    pieces,
    css`
      :host {
        display: grid;
        place-items: center;
        container-type: size;
      }
      [role='grid'] {
        --square: min((100cqw - 6px) / var(--columns), (100cqh - 6px) / var(--rows));

        padding: 3px;
        border-radius: 12px;
        background: var(--page);
        box-shadow: inset 0 0 0 1px var(--line);
        touch-action: manipulation;
        user-select: none;
        -webkit-user-select: none;
      }
      [role='row'] {
        display: flex;
      }
      [role='gridcell'] {
        position: relative;
        display: grid;
        place-items: center;
        width: var(--square);
        height: var(--square);
        border-radius: 22%;
        background-image: radial-gradient(var(--line) 1.2px, transparent 1.7px);
        outline-offset: -1px;
        transition: background-color 200ms;
      }
      [role='gridcell'] > *,
      .removed::after {
        grid-area: 1 / 1;
      }
      [aria-readonly='false'] [role='gridcell'] {
        cursor: pointer;
      }
      @media (hover: hover) {
        [aria-readonly='false'] [role='gridcell']:hover {
          background-color: var(--well);
        }
      }
      [role='gridcell'].changed {
        background-color: color-mix(in srgb, var(--ink) 15%, transparent);
      }
      [role='gridcell'].occupied {
        background-image: none;
      }
      .last::before,
      [aria-selected='true']::before {
        content: '';
        position: absolute;
        inset: 0;
        border: 1.5px dashed var(--soft-ink);
        border-radius: 22%;
      }
      [aria-selected='true']::before {
        inset: -1px;
        border: 2px solid var(--ink);
        animation: land 240ms var(--ease);
      }
      .removed .piece.dies {
        background: var(--side);
        opacity: 0.45;
      }
      .removed::after {
        content: '';
        z-index: 1;
        width: 72%;
        height: 72%;
        background:
          linear-gradient(var(--ink) 0 0) center / 100% 2px no-repeat,
          linear-gradient(var(--ink) 0 0) center / 2px 100% no-repeat;
        forced-color-adjust: none;
        rotate: 45deg;
      }
      .won .piece.lives {
        animation: cheer 700ms calc(var(--row) * 45ms + 300ms) 2 var(--ease);
      }
      @keyframes land {
        from {
          opacity: 0;
          scale: 1.8;
        }
      }
      @keyframes cheer {
        40% {
          scale: 1.35;
        }
      }
    `,
  ];

  @property({ attribute: false }) position!: Position;
  /** It is marked, and its effects are shown. */
  @property({ attribute: false }) move?: Move;
  @property({ attribute: false }) lastMove?: Move;
  @property({ type: Boolean }) playable = false;

  /** The square that Tab reaches. */
  @state() private cursor: Square = [WIDTH / 2, HEIGHT / 2];

  override connectedCallback(): void {
    super.connectedCallback();
    SIDEWAYS.addEventListener('change', this.turn);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    SIDEWAYS.removeEventListener('change', this.turn);
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  override render(): TemplateResult {
    const result = resultOf(this.position);
    // No generation follows the end.
    const outlooks = outlookOf(this.position, this.move).map((outlook) =>
      result ? { ...outlook, next: outlook.now } : outlook,
    );
    const rows = layOut(outlooks);
    return html`<div
      role="grid"
      aria-label="Board"
      aria-multiselectable="true"
      aria-readonly=${!this.playable}
      class=${result ? 'won' : nothing}
      style="--columns: ${rows[0]!.length}; --rows: ${rows.length}"
      data-control="squares"
      @keydown=${this.onKey}
    >
      ${rows.map(
        (row, at) =>
          html`<div role="row" style="--row: ${at}">${row.map((each) => this.square(each))}</div>`,
      )}
    </div>`;
  }

  private square(outlook: Outlook): TemplateResult {
    const { square, now, moved, next, isChanged } = outlook;
    const isInLastMove = Boolean(this.lastMove && includes(this.lastMove, square));
    const classes = {
      occupied: (now ?? moved ?? next) !== undefined,
      removed: now !== undefined && moved === undefined,
      changed: isChanged,
      last: isInLastMove,
    };
    return html`<div
      role="gridcell"
      class=${classMap(classes)}
      tabindex=${isSameSquare(square, this.cursor) ? 0 : -1}
      aria-label=${describeSquare(outlook, isInLastMove)}
      aria-selected=${now !== moved}
      @focus=${() => (this.cursor = square)}
      @click=${() => this.pick(square)}
    >
      ${SIDES.map((side) => piece(side, fateOf(outlook, side)))}
    </div>`;
  }

  private readonly turn = (): void => this.requestUpdate();

  private pick(square: Square): void {
    if (this.playable) this.dispatchEvent(new CustomEvent('pick', { detail: square }));
  }

  private async onKey(event: KeyboardEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!arrow) return void (event.repeat || this.pick(this.cursor));
    const [right, down] = SIDEWAYS.matches ? [-arrow[1], arrow[0]] : arrow;
    const [x, y] = this.cursor;
    this.cursor = [within(x + right, WIDTH), within(y + down, HEIGHT)];
    await this.updateComplete;
    this.focus();
  }
}

/** In rows as the screen has them: sideways, the board is turned a quarter to the left. */
function layOut(outlooks: readonly Outlook[]): Outlook[][] {
  if (!SIDEWAYS.matches) {
    return Array.from({ length: HEIGHT }, (_, y) => outlooks.slice(y * WIDTH, (y + 1) * WIDTH));
  }
  return Array.from({ length: WIDTH }, (_, row) =>
    outlooks.filter(({ square: [x] }) => x === WIDTH - 1 - row),
  );
}

function fateOf({ now, moved, next }: Outlook, side: Side): Fate {
  if (moved === side) return next === side ? 'lives' : 'dies';
  if (next === side) return 'born';
  return now === side ? 'dies' : 'none';
}

function includes(move: Move, square: Square): boolean {
  return squaresOf(move).some((each) => isSameSquare(each, square));
}

function within(value: number, length: number): number {
  return Math.min(Math.max(value, 0), length - 1);
}
