import { css } from 'lit';

const track = css`
  height: 6px;
  border-radius: 3px;
  background: linear-gradient(to right, var(--accent) var(--reach), var(--line) var(--reach));
`;

const thumb = css`
  width: 24px;
  height: 24px;
  border: 0;
  border-radius: 8px;
  background: var(--accent);
  box-shadow: 0 0 0 3px var(--surface);
`;

/** A range input whose thumb is a live cell. Set `--filled` on it, from 0 to 1. */
export const slider = css`
  input[type='range'] {
    --reach: calc(12px + var(--filled) * (100% - 24px));
    width: 100%;
    height: var(--control);
    margin: 0;
    border-radius: var(--radius);
    background: none;
    appearance: none;
    cursor: pointer;
    touch-action: none;
  }
  ::-webkit-slider-runnable-track {
    ${track}
  }
  ::-moz-range-track {
    ${track}
  }
  ::-webkit-slider-thumb {
    margin-top: -9px;
    appearance: none;
    ${thumb}
  }
  ::-moz-range-thumb {
    ${thumb}
  }
`;
