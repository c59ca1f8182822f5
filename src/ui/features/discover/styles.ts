import { css } from 'lit';
import { ROOMY } from '../../shared/styles/controls.ts';

export const discoverStyles = css`
  :host {
    gap: 12px;
  }
  petri-soup-belt {
    margin: 0 -20px;
  }
  dl {
    display: flex;
    justify-content: space-evenly;
    gap: 12px;
    text-align: center;
  }
  dl div {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
  }
  dt {
    color: var(--soft-ink);
    font-size: 0.8125rem;
  }
  dd {
    font-size: clamp(1.125rem, 6vw, 1.5rem);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }
  .actions button {
    min-width: 0;
    overflow: hidden;
  }
  .actions [aria-pressed] {
    flex: none;
    padding: 0 14px;
    font-weight: 400;
  }
  .actions [aria-pressed='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  /* With a find or without, it has one height, so that the guide under it holds still. */
  .latest {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: 76px;
    text-align: center;
  }
  button.latest {
    border-radius: 20px;
    background: color-mix(in srgb, var(--highlight) 12%, var(--surface));
    text-align: start;
  }
  .latest > span {
    display: grid;
    grid-template-columns: 60px minmax(0, 1fr) auto;
    gap: 12px;
    align-items: center;
    padding: 8px;
  }
  .latest :is(b, small) {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .latest b {
    font-size: 1.125rem;
  }

  .rules button {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media ${ROOMY} {
    :host {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
    :host > :not(dl, .actions) {
      grid-column: 1 / -1;
    }
  }
`;
