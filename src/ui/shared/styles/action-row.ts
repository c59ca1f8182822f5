import { css } from 'lit';

/** A row of actions. The one with the class `primary` stands out. */
export const actionRow = css`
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
    min-width: fit-content;
    padding: 0 8px;
    border-radius: 24px;
    background: var(--well);
    font-weight: 600;
    white-space: nowrap;
  }
  .actions .primary {
    background: var(--accent);
    color: var(--on-accent);
  }
`;
