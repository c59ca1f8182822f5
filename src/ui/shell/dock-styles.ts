import { css } from 'lit';
import { NARROW, RAIL } from '../shared/styles/controls.ts';

export const dock = css`
  .dock {
    display: flex;
    padding: 5px;
    border-radius: 26px;
  }
  .captioned {
    flex: 1 1 64px;
    gap: 2px;
    height: 56px;
    border-radius: 21px;
  }
  [aria-pressed='true'],
  [aria-expanded='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .play {
    flex-basis: 80px;
    min-width: 50px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .play .icon {
    fill: currentColor;
  }
  .held .play {
    background: var(--highlight);
  }

  /* Seven do not fit, so Fit floats under the counters, across from the compass. */
  @media ${NARROW} and (orientation: portrait) {
    .fit {
      position: fixed;
      top: calc(var(--safe-top) + var(--counters) + 8px);
      left: var(--safe-left);
      gap: 0;
      width: var(--control);
      height: var(--control);
      background: var(--surface);
      box-shadow:
        0 0 0 1px var(--line),
        var(--shadow);
    }
  }

  @media ${RAIL} {
    .dock {
      display: grid;
      grid-auto-columns: 58px;
    }
    .captioned {
      height: var(--control);
      gap: 0;
    }
  }
  @media ${RAIL} and (max-height: 365px) {
    .dock {
      grid-template-columns: 54px 54px;
    }
    .play {
      order: 1;
      grid-column: span 2;
    }
  }
`;
