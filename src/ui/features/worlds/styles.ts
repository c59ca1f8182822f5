import { css } from 'lit';
import { RAIL } from '../../shared/styles/controls.ts';

export const card = css`
  :host {
    gap: 4px;
  }
  .summary {
    display: flex;
    align-items: center;
    margin: 0 -8px;
  }
  .open {
    display: flex;
    flex: 1;
    gap: 14px;
    align-items: center;
    min-width: 0;
    padding: 8px;
    border-radius: 20px;
    text-align: left;
  }
  .open:active:enabled {
    scale: 1;
    background: var(--well);
  }
  petri-blob-image {
    flex: none;
    width: 72px;
    height: 72px;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line);
  }
  [aria-current='true'] petri-blob-image {
    box-shadow: 0 0 0 2px var(--accent);
  }
  span {
    display: grid;
  }
  b {
    display: -webkit-box;
    overflow: hidden;
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [aria-expanded='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .actions {
    margin-bottom: 8px;
    /* Clear of the footer. */
    scroll-margin-bottom: 130px;
    font-size: 0.9375rem;
  }
  form.actions button {
    flex: none;
    padding: 0 20px;
  }
  .danger {
    color: var(--danger);
  }
`;

export const worldList = css`
  :host {
    gap: 0;
  }

  .note {
    padding: 4px 0;
  }
  /* News and the buttons stay in reach however long the list is. */
  footer {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding-top: 10px;
    background: var(--surface);
    box-shadow: 0 24px 0 24px var(--surface);
  }
  @media ${RAIL} {
    footer {
      position: static;
    }
  }
  .news {
    display: flex;
    align-items: center;
    min-height: var(--control);
    padding-left: 16px;
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .unkept {
    margin-bottom: 8px;
    padding-block: 4px;
  }
  .news button {
    flex: none;
    margin-left: auto;
    padding: 0 16px;
    color: var(--accent);
    font-weight: 700;
  }
  .actions {
    font-size: 0.9375rem;
  }
`;
