import { css } from 'lit';

/** Where the dock stands at the side, as a rail. */
export const RAIL = css`(orientation: landscape) and (max-height: 540px)`;

/** Where a sheet has room for two columns. */
export const ROOMY = css`(min-width: 700px)`;

/** A phone held sideways: a sheet has width to spare, and no height. */
export const SIDEWAYS = css`
  ${RAIL} and ${ROOMY}
`;

/** Where a mode's bar and the timeline, stacked, would leave no board to work on. */
export const LOW = css`(max-height: 700px)`;

/** Where the bars have no room for every button. */
export const NARROW = css`(max-width: 359px)`;

/** What every component starts from. */
export const controls = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }

  button {
    min-width: var(--control);
    min-height: var(--control);
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    transition:
      background-color 120ms,
      scale 160ms var(--ease);
  }
  button:active:enabled {
    scale: 0.95;
  }
  button:disabled {
    opacity: 0.35;
    cursor: default;
  }
  @media (hover: hover) {
    :where(button:hover:enabled) {
      background-color: var(--well);
    }
  }
  :focus-visible {
    outline: 2px solid var(--highlight);
    outline-offset: 1px;
  }

  .icon {
    flex: none;
    width: 24px;
    height: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .round {
    display: grid;
    flex: none;
    place-items: center;
    border-radius: 50%;
  }

  /* A picture above a word. */
  .captioned {
    display: grid;
    place-content: center;
    justify-items: center;
    height: 50px;
    border-radius: 20px;
    font-size: 11px;
    font-weight: 500;
    letter-spacing: -0.01em;
    line-height: 1.2;
  }

  /* Opaque: blurring a board that changes every frame would cost more than the board. */
  .floating {
    border-radius: 24px;
    background-color: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
    pointer-events: auto;
  }
  .arriving {
    animation: arrive 240ms var(--ease);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 10px;
    }
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::backdrop {
      animation: none !important;
      transition: none !important;
    }
  }
`;
