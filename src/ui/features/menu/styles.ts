import { css } from 'lit';
import { LOW, NARROW, ROOMY } from '../../shared/styles/controls.ts';

export const menu = css`
  :host {
    gap: 14px 20px;
    align-items: start;
    line-height: 1.2;
  }
  h3 {
    margin: 0 0 6px 4px;
  }
  .icon {
    color: var(--accent);
  }
  .card {
    padding: 4px;
    border-radius: 18px;
    background: var(--page);
    box-shadow: inset 0 0 0 1px var(--well);
  }

  /* A picture above a word. */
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
    padding: 8px 0;
    font-size: 0.8125rem;
  }
  .explore {
    grid-column: 1 / -1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: 1fr;
    grid-auto-flow: row;
    gap: 6px;
  }
  .explore button {
    align-content: center;
    min-height: 72px;
    border-radius: 18px;
    background: var(--accent-wash);
    font-weight: 600;
  }

  /* A picture beside a word and its detail, two to a line. */
  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  :host > .pairs {
    padding: 0 4px;
  }
  .pairs button {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 4px 4px 4px 12px;
    font-size: 0.9375rem;
    text-align: left;
  }
  /* Of an odd number, the first has a line to itself: Install, or This room. */
  .pairs button:first-child:nth-last-child(odd) {
    grid-column: 1 / -1;
  }
  .pairs span {
    min-width: 0;
  }
  .pairs small {
    display: block;
    overflow: hidden;
    font-size: 0.75rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .pairs + .tiles {
    margin-top: 4px;
    padding-top: 4px;
    border-top: 1px solid var(--well);
  }

  @media ${NARROW} {
    :host {
      margin: 0 -10px;
    }
    .tiles button {
      font-size: 0.75rem;
    }
    .pairs button {
      gap: 8px;
      padding-inline: 6px 0;
    }
  }
  @media ${ROOMY} {
    :host {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .explore {
      grid-auto-flow: column;
    }
    .world {
      grid-row: span 2;
    }
  }
  @media ${LOW} {
    :host {
      row-gap: 8px;
    }
    .explore button {
      min-height: var(--control);
      padding: 6px 0;
    }
  }
`;
