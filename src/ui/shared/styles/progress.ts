import { css } from 'lit';

export const progressBar = css`
  progress {
    display: block;
    width: 100%;
    height: 6px;
    margin-top: 4px;
    border: 0;
    border-radius: 3px;
    overflow: hidden;
    background: var(--line);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
`;
