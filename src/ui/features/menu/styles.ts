import { css } from 'lit';
import { RAIL, ROOMY } from '../../shared/styles/controls.ts';

export const menu = css`
  :host {
    gap: 14px 32px;
    align-items: start;
  }
  section h3 {
    margin-bottom: 2px;
  }
  .tiles {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  .tiles button {
    display: grid;
    gap: 4px;
    align-content: start;
    justify-items: center;
    padding: 10px 2px;
    border-radius: 18px;
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  .tiles .icon {
    color: var(--accent);
  }
  .places {
    grid-column: 1 / -1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: 1fr;
    grid-auto-flow: row;
    gap: 6px;
  }
  .places button {
    align-content: center;
    min-height: 72px;
    padding-block: 6px;
    background: var(--accent-wash);
    font-weight: 600;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
  @media ${ROOMY} {
    :host {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .places {
      grid-auto-flow: column;
    }
  }
  @media ${RAIL} {
    :host {
      row-gap: 12px;
    }
    .places button {
      gap: 2px;
      min-height: var(--control);
    }
  }
`;
