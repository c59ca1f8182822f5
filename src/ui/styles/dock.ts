import { css } from 'lit';
import { RAIL } from './controls.ts';

export const dock = css`
  .dock {
    position: relative;
    display: flex;
    padding: 5px;
    border-radius: 26px;
  }
  button {
    display: grid;
    flex: 1 1 64px;
    gap: 2px;
    place-content: center;
    justify-items: center;
    height: 56px;
    border-radius: 21px;
    font-size: 11px;
    font-weight: 500;
    letter-spacing: -0.01em;
    line-height: 1.2;
  }
  [aria-pressed='true'],
  [aria-expanded='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .play {
    flex-basis: 80px;
    min-width: 54px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .play .icon {
    fill: currentColor;
  }
  .held {
    background: var(--highlight);
  }

  /* Seven do not fit, so Fit floats above the rest. */
  @media (max-width: 365px) and (orientation: portrait) {
    .fit {
      position: absolute;
      right: 0;
      bottom: calc(100% + 8px);
      width: 52px;
      height: 52px;
      background: var(--surface);
      box-shadow:
        0 0 0 1px var(--line),
        var(--shadow);
    }
    .covered {
      visibility: hidden;
    }
  }

  @media ${RAIL} {
    .dock {
      display: grid;
      grid-auto-columns: 58px;
    }
    button {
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
