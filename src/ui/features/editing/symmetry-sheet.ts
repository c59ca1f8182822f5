import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ALIVE } from '../../../core/cells/cell.ts';
import { cellsOf } from '../../../core/cells/cells-builder.ts';
import { symmetryOn } from '../../../core/geometry/hexagonal-orientations.ts';
import { latticeOf } from '../../../core/geometry/lattice.ts';
import { imagesOf, type SymmetryKind } from '../../../core/geometry/symmetry.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import type { PreviewAnimation } from '../../../library/preview-animation.ts';
import type { App } from '../../shared/app.ts';
import { PetriElement } from '../../shared/element.ts';
import { isAvailable } from '../../shared/feature.ts';
import '../../shared/preview.ts';
import { chip, chips } from '../../shared/sheet-parts.ts';
import { SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { activeSymmetry } from './state.ts';
import { setSymmetry } from './symmetry.ts';

const KINDS: Record<SymmetryKind, string> = {
  mirror: 'Mirror',
  twoMirrors: 'Two mirrors',
  diagonal: 'Diagonal',
  halfTurn: 'Half turn',
  quarterTurn: 'Quarter turn',
  kaleidoscope: 'Kaleidoscope',
};

const HEXAGONAL_KINDS = { ...KINDS, quarterTurn: 'Sixth turn', kaleidoscope: 'Snowflake' };

/** A lopsided shape, which each choice shows with its reflections. */
// prettier-ignore
const SAMPLE = [[1, -3], [1, -4], [2, -4], [1, -5], [2, -5], [3, -5]] as const;
// prettier-ignore
const HEXAGONAL_SAMPLE = [[-1, -3], [-1, -4], [-2, -5], [-1, -5]] as const;

function sampleOf(kind: SymmetryKind, rule: Rule): PreviewAnimation {
  const lattice = latticeOf(rule);
  const symmetry = symmetryOn(lattice, { kind, centre: { x: 0n, y: 0n }, onCell: true });
  const points = (lattice === 'square' ? SAMPLE : HEXAGONAL_SAMPLE).flatMap(([x, y]) =>
    imagesOf({ x: BigInt(x), y: BigInt(y) }, symmetry),
  );
  const cells = cellsOf(points.map((point) => ({ ...point, state: ALIVE })));
  const viewBox = { x: -5n, y: -5n, width: 11n, height: 11n };
  return { frames: [cells], rule: lattice === 'square' ? undefined : rule, viewBox, drift: [0, 0] };
}

@customElement('petri-symmetry-sheet')
export default class SymmetrySheet extends PetriElement<App> {
  static override styles = [
    forms,
    twoColumnsSideways,
    css`
      .kinds {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 6px;
      }
      .chips.kinds button {
        display: grid;
        gap: 6px;
        justify-items: center;
        padding: 10px 0 8px;
        font-size: 0.75rem;
        font-weight: 500;
      }

      petri-preview {
        width: 64px;
      }
      @media ${SIDEWAYS} {
        .kinds {
          grid-template-columns: repeat(6, minmax(0, 1fr));
        }
        .ways {
          align-self: end;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { app } = this;
    const symmetry = activeSymmetry.value;
    const onCell = symmetry?.onCell ?? true;
    const kinds = Object.entries(this.isSquare ? KINDS : HEXAGONAL_KINDS) as [
      SymmetryKind,
      string,
    ][];
    return html`
      <p class="note across">
        What you draw is reflected, and Random and Fill make symmetric soups.
      </p>
      <div class="chips kinds across" role="group" aria-label="Symmetry">
        ${kinds.map(
          ([kind, label]) =>
            html`<button
              aria-pressed=${kind === symmetry?.kind}
              @click=${() => setSymmetry(app.board, { kind, onCell })}
            >
              <petri-preview .produce=${() => sampleOf(kind, app.board.rule.value!)}></petri-preview
              >${label}
            </button>`,
        )}
      </div>
      ${symmetry ? this.choicesFor(symmetry.kind, onCell) : nothing}
    `;
  }

  private get isSquare(): boolean {
    return latticeOf(this.app.board.rule.value!) === 'square';
  }

  private choicesFor(kind: SymmetryKind, onCell: boolean): TemplateResult {
    const { app } = this;
    const canMakeSoup = isAvailable(app.features.actions.random, app.board.status.value!);
    const andClose = (label: string, run: () => unknown): TemplateResult => {
      const press = (): void => {
        app.sheet.close();
        run();
      };
      return html`<button @click=${press}>${label}</button>`;
    };
    return html`
      ${
        this.isSquare
          ? chips('Centre', [
              chip('On a cell', onCell, () => setSymmetry(app.board, { kind, onCell: true })),
              chip('Between cells', !onCell, () => setSymmetry(app.board, { kind, onCell: false })),
            ])
          : nothing
      }
      <div class="chips ways">
        ${andClose('Turn off', () => setSymmetry(app.board, undefined))}
        ${canMakeSoup ? andClose('Make a soup', () => app.features.actions.random.run()) : nothing}
        ${andClose('Draw', () => (app.board.toolName.value = 'draw'))}
      </div>
    `;
  }
}
