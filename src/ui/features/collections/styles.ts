import { css } from 'lit';
import { NARROW } from '../../shared/styles/controls.ts';

export const collectionCards = css`
  :host {
    gap: 14px;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: 20px;
  }
  article .actions {
    margin-top: 4px;
  }
  article p,
  .news {
    font-size: 0.875rem;
    font-weight: 600;
  }
  .news,
  .address {
    color: var(--accent);
  }
  .partly,
  summary,
  .danger {
    color: var(--danger);
  }
  summary {
    align-content: center;
    min-height: var(--control);
    margin: -8px 0;
    font-size: 0.8125rem;
    cursor: pointer;
  }
  ul {
    max-height: 220px;
    margin: 8px 0 0;
    padding: 0;
    overflow-y: auto;
    color: var(--soft-ink);
    font-size: 0.8125rem;
    list-style: none;
  }
  li {
    padding: 4px 0;
    content-visibility: auto;
    contain-intrinsic-size: auto 60px;
  }
  li b {
    display: block;
    color: var(--ink);
    font-weight: 600;
  }
  h3 {
    margin-bottom: 0;
  }
  @media ${NARROW} {
    .actions .icon {
      display: none;
    }
  }
  a {
    display: grid;
    padding: 8px 0;
    color: inherit;
    text-decoration: none;
  }
  .address {
    text-decoration: underline;
  }
`;
