import { css } from 'lit';
import { RAIL } from '../../shared/styles/controls.ts';

export const scrubber = css`
  .slider {
    /* Room for a finger to reach either end. */
    padding: 8px 14px 6px;
    border-radius: var(--radius);
    cursor: ew-resize;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .track {
    position: relative;
    height: 44px;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--soft-ink);
  }
  .future {
    opacity: 0.5;
    clip-path: inset(-6px -6px -6px var(--now));
  }
  .past {
    color: var(--accent);
    clip-path: inset(-6px calc(100% - var(--now)) -6px -6px);
  }
  path {
    vector-effect: non-scaling-stroke;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .area {
    fill: currentColor;
    opacity: 0.18;
  }
  .curve {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.75;
  }
  .edits {
    stroke: var(--highlight);
    stroke-width: 7;
  }
  i {
    position: absolute;
    inset: -4px auto -4px calc(var(--now) - 2px);
    width: 4px;
    border-radius: 2px;
    background: var(--ink);
    box-shadow: 0 0 0 2px var(--surface);
  }
  p {
    display: flex;
    justify-content: space-between;
    margin: 0 12px;
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }
`;

export const panel = css`
  :host {
    display: contents;
  }
  section {
    padding: 6px 4px 2px;
    font-size: 0.875rem;
  }
  .buttons {
    display: flex;
    align-items: center;
  }
  .buttons button:not(.round) {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 0 10px;
    border-radius: 22px;
    white-space: nowrap;
  }
  .go {
    margin-left: auto;
    color: var(--accent);
    font-weight: 700;
  }
  label {
    flex: 1;
    min-width: 0;
    margin: 0 4px 0 12px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media ${RAIL} {
    section {
      display: grid;
      grid-template-columns: 1fr auto;
      padding: 2px 4px;
    }
    label {
      min-width: 11rem;
    }
  }
  @media (max-width: 365px) {
    .buttons button:not(.round) {
      padding: 0 5px;
    }
  }
`;
