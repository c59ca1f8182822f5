import { css } from 'lit';

/** A row of a sheet's own actions. The one with the class `main` stands out. */
export const sheetButtons = css`
  .actions {
    display: flex;
    gap: 8px;
  }
  .actions button {
    display: flex;
    flex: 1;
    gap: 8px;
    align-items: center;
    justify-content: center;
    padding: 0 10px;
    border-radius: 24px;
    background: var(--well);
    font-weight: 600;
    white-space: nowrap;
  }
  .actions .main {
    background: var(--accent);
    color: var(--on-accent);
  }
`;
