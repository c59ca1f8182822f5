import { css } from 'lit';
import { controls, NARROW, SIDEWAYS } from './controls.ts';

/** What the sheets are made of. */
export const forms = [
  controls,
  css`
    :host,
    form {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 18px;
    }
    p,
    h3,
    dl,
    dd,
    ol,
    fieldset {
      min-width: 0;
      margin: 0;
      padding: 0;
      border: 0;
    }
    h3,
    legend,
    .field > span {
      display: block;
      margin-bottom: 8px;
      padding: 0;
      color: var(--soft-ink);
      font-size: 0.8125rem;
      font-weight: 600;
    }
    small,
    .note {
      color: var(--soft-ink);
      font-size: 0.8125rem;
    }
    .error {
      color: var(--danger);
      font-size: 0.875rem;
      /* Clear of the button that confirms. */
      scroll-margin-bottom: 90px;
      overflow-wrap: anywhere;
    }

    .field input {
      width: 100%;
      height: var(--control);
      padding: 0 14px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--page);
      color: inherit;
      font: inherit;
      /* iOS magnifies the page to type in anything smaller. */
      font-size: 1rem;
    }
    ::placeholder {
      color: var(--soft-ink);
      opacity: 0.8;
    }
    .field input[aria-invalid='true'] {
      border-color: var(--danger);
    }

    .chips {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }
    .chips button {
      flex: 1 1 auto;
      padding: 0 10px;
      background: var(--well);
      font-size: 0.9375rem;
    }
    .chips [aria-pressed='true'] {
      background: var(--accent);
      color: var(--on-accent);
      font-weight: 600;
    }

    .rows {
      display: grid;
      margin: 0 -10px;
    }
    .rows button {
      display: flex;
      gap: 14px;
      align-items: center;
      min-width: 0;
      padding: 6px 10px;
      text-align: left;
      white-space: nowrap;
    }
    .rows button:active:enabled {
      scale: 1;
      background: var(--well);
    }
    .rows .icon {
      color: var(--accent);
    }
    .rows small {
      margin-left: auto;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    /* A row has room for two lines of its detail. */
    .rows button > small {
      display: -webkit-box;
      line-height: 1.2;
      text-align: right;
      white-space: normal;
      overflow-wrap: anywhere;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
    }

    /* It stays in reach however long the sheet is. */
    .confirm {
      position: sticky;
      bottom: 0;
      border-radius: 24px;
      background: var(--accent);
      box-shadow: 0 32px 0 44px var(--surface);
      color: var(--on-accent);
      font-weight: 600;
    }
    .confirm:disabled {
      background: var(--well);
      color: var(--soft-ink);
      opacity: 1;
    }

    @media ${NARROW} {
      .chips button {
        padding: 0 6px;
        font-size: 0.875rem;
      }
    }
  `,
];

/** For a sheet of the shape `form`. What has the class `across` keeps the whole width. */
export const twoColumnsSideways = css`
  @media ${SIDEWAYS} {
    :host,
    form {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 12px 24px;
      align-items: start;
    }
    form,
    .across,
    .error,
    .confirm {
      grid-column: 1 / -1;
    }
    .across .rows,
    .across.rows {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 4px;
    }
  }
`;
