import { css, html, unsafeCSS, type TemplateResult } from 'lit';
import type { Side } from '../../../duel/board.ts';
import { SIDE_COLOURS } from '../../../duel/game.ts';

export type Fate = 'lives' | 'dies' | 'born' | 'none';

/** One element for every fate, so that a generation is a transition from one to the next. */
export function piece(side: Side, fate: Fate = 'lives'): TemplateResult {
  return html`<i class="piece side-${side} ${fate}"></i>`;
}

/** A piece fits a square of `--square`. */
export const pieces = css`
  .side-0 {
    --side: ${unsafeCSS(SIDE_COLOURS[0])};
  }
  .side-1 {
    --side: ${unsafeCSS(SIDE_COLOURS[1])};
  }
  .piece {
    --size: 0.76;

    display: block;
    flex: none;
    width: calc(var(--square, 24px) * var(--size));
    height: calc(var(--square, 24px) * var(--size));
    border: max(2px, var(--square, 24px) * 0.075) solid var(--side);
    border-radius: 50%;
    background: var(--side);
    forced-color-adjust: none;
    transition:
      scale 320ms var(--ease),
      background-color 320ms;
  }
  .piece.side-1 {
    --size: 0.63;

    border-radius: 14%;
    rotate: 45deg;
  }
  .piece.dies {
    background: transparent;
    scale: 0.9;
  }
  .piece.born {
    scale: 0.36;
  }
  .piece.none {
    background: transparent;
    scale: 0;
  }
`;
