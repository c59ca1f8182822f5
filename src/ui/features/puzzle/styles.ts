import { css } from 'lit';
import { LOW, RAIL } from '../../shared/styles/controls.ts';

export const puzzleScreen = css`
  :host {
    grid-template:
      'header' auto
      'goal' auto
      'stage' minmax(0, 1fr)
      'say' auto
      'actions' auto
      / minmax(0, 1fr);
    gap: 12px;
  }
  header {
    display: flex;
    grid-area: header;
    align-items: center;
    /* The sheet's own Close is there. */
    padding-right: var(--control);
    line-height: 1.25;
  }
  header p {
    display: grid;
    flex: 1;
  }
  .goal {
    grid-area: goal;
    text-align: center;
  }
  h3 {
    margin: 0;
    color: inherit;
    font-size: 1.375rem;
    line-height: 1.25;
  }
  .goal p {
    color: var(--soft-ink);
  }

  .stage {
    display: grid;
    grid-area: stage;
    place-items: center;
    container-type: size;
  }
  petri-lesson-board {
    width: min(100cqw, 100cqh, 520px);
  }
  .won petri-lesson-board {
    box-shadow: 0 0 0 3px var(--accent);
  }
  .panel,
  petri-puzzle-result {
    grid-area: stage / stage / say / stage;
    min-height: 0;
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    z-index: 1;
    gap: 12px;
    align-content: safe center;
    padding: 0 12px;
    overflow: auto;
    font-size: 0.9375rem;
  }
  petri-puzzle-calendar {
    margin: 0 -12px;
  }

  /* Three lines high whatever it says, so that the board never moves under a finger. */
  .say {
    display: grid;
    grid-area: say;
    place-items: center;
    height: 4.2em;
    line-height: 1.4;
    text-align: center;
  }
  .clue {
    display: inline-block;
    margin: 0 4px;
  }
  .actions {
    grid-area: actions;
  }
  .actions .round {
    flex: none;
    width: var(--control);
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
      gap: 6px;
    }
    h3 {
      font-size: 1.125rem;
    }
    .goal p,
    .say,
    .panel {
      font-size: 0.8125rem;
    }
  }
  @media ${RAIL} {
    :host {
      grid-template:
        'stage header' auto
        'stage goal' auto
        'stage say' minmax(0, 1fr)
        'stage actions' auto
        / minmax(0, 1fr) clamp(240px, 42vw, 360px);
    }
    .panel {
      grid-area: stage;
    }
    petri-puzzle-result {
      grid-area: goal / goal / say / say;
    }
    .say {
      height: auto;
    }
  }
`;
