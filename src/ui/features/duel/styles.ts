import { css } from 'lit';
import { LOW, RAIL } from '../../shared/styles/controls.ts';

export const gameScreen = css`
  :host {
    /* The last column is under the sheet's own Close. */
    grid-template:
      'back score .' auto
      'count count count' auto
      'board board board' minmax(0, 1fr)
      'say say say' auto
      'actions actions actions' auto
      / var(--control) minmax(0, 1fr) var(--control);
    gap: 8px 2px;
  }
  header {
    grid-area: back;
  }
  petri-duel-scoreboard {
    grid-area: score;
  }
  .count {
    grid-area: count;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
  }
  petri-duel-board,
  .panel,
  .ending {
    grid-area: board;
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: safe center;
    padding: 4px 12px;
    overflow: auto;
    font-size: 0.9375rem;
  }
  .panel ul {
    margin: 0;
    padding-left: 20px;
  }
  .panel .legend {
    display: grid;
    gap: 6px;
    padding: 0;
  }
  .legend li {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  .ending {
    z-index: 1;
    place-self: center;
    max-width: 90%;
    padding: 12px 28px;
    border: 3px solid var(--side, var(--line));
    font-size: 1.75rem;
    font-weight: 700;
    overflow-wrap: anywhere;
    text-align: center;
    animation: proclaim 500ms 400ms var(--ease) backwards;
  }
  @keyframes proclaim {
    from {
      opacity: 0;
      scale: 0.5;
    }
  }

  /* Three lines high whatever it says, so that the board never moves under a finger. */
  .say {
    display: grid;
    grid-area: say;
    place-items: center;
    min-height: 3.9em;
    padding: 0 4px;
    font-size: 0.9375rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .guest {
    grid-area: say;
    align-self: center;
    padding: 0 4px;
  }
  .actions {
    grid-area: actions;
    gap: 6px;
    min-height: var(--control);
  }
  .actions .small {
    flex: none;
    min-width: var(--control);
    font-size: 1.125rem;
  }
  .actions [aria-disabled='true'] {
    background: var(--well);
    color: var(--soft-ink);
    cursor: default;
    opacity: 0.5;
  }

  @media ${LOW} {
    :host {
      row-gap: 3px;
    }
    .say {
      font-size: 0.8125rem;
    }
    .count {
      font-size: 0.75rem;
    }
  }
  @media ${RAIL} {
    :host {
      grid-template:
        'board back count .' auto
        'board score score score' auto
        'board say say say' minmax(0, 1fr)
        'board actions actions actions' auto
        / minmax(0, 1fr) var(--control) clamp(100px, 22vw - 24px, 220px) var(--control);
    }
    petri-duel-board,
    .panel {
      grid-area: board;
      margin-right: 6px;
    }
    .count {
      align-self: center;
    }
    .say {
      min-height: 0;
    }
    .actions {
      flex-wrap: wrap;
    }
  }
`;
