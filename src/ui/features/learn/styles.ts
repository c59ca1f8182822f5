import { css } from 'lit';
import { NARROW, RAIL, SIDEWAYS } from '../../shared/styles/controls.ts';
import { LEAST_CELL } from './tracks.ts';

export const lessonBoardStyles = css`
  :host {
    position: relative;
    display: block;
    aspect-ratio: 1;
    border-radius: 18px;
    background: var(--page);
    box-shadow: 0 0 0 1px var(--line);
    overflow: hidden;
  }
  @media ${NARROW} {
    :host {
      border-radius: 12px;
    }
  }
  .window {
    --least: calc(var(--side) * ${LEAST_CELL}px);
  }
  .scrolls {
    width: 100%;
    aspect-ratio: 1;
    overflow: auto;
    overscroll-behavior: contain;
  }
  .scrolls .places {
    width: var(--least);
    height: var(--least);
  }
  /* A run is seen whole, in the frame of the host, and the window keeps its place beneath it. */
  .scrolls .places:not(.whole) {
    position: relative;
  }
  .advice {
    position: absolute;
    top: 8px;
    right: 8px;
    padding: 4px 10px;
    font-size: 0.75rem;
    pointer-events: none;
  }
  svg,
  [role='group'] {
    /* The margin gives way before the cells do. */
    --inset: clamp(0px, (100% - var(--least)) / 2, 4px);

    position: absolute;
    inset: var(--inset);
    width: calc(100% - 2 * var(--inset));
    height: calc(100% - 2 * var(--inset));
  }
  svg {
    overflow: visible;
  }
  svg > g {
    transform-origin: 0.5px 0.5px;
    transition: scale 400ms var(--ease);
  }
  .open-places {
    fill: var(--line);
    opacity: 0.55;
    transition: opacity 300ms;
  }
  .running .open-places {
    opacity: 0.15;
  }
  .cells {
    fill: var(--accent);
  }
  :not(.running) > .cells rect {
    transform-box: fill-box;
    transform-origin: center;
    animation: sprout 220ms var(--ease);
  }
  @keyframes sprout {
    from {
      scale: 0.3;
    }
  }
  [role='group'] {
    display: grid;
    grid-template: var(--tracks) / var(--tracks);
  }
  button,
  button:hover:enabled {
    min-width: 0;
    min-height: 0;
    border-radius: 28%;
    background: none;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
`;

/** A task, a lesson board, perhaps what came of it, and buttons. The lesson board gets all the room that is left. */
export const lessonStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  h3 {
    display: flex;
    justify-content: space-between;
    margin-bottom: 2px;
  }
  /* Three lines, so that the board stays put under a finger as the words change. */
  p {
    min-height: 4.2em;
  }
  .won {
    color: var(--accent);
  }
  petri-lesson-board {
    flex: none;
    align-self: center;
    width: clamp(160px, 100dvh - var(--around-board), min(100vw - 12px, var(--widest-board)));
  }

  @media (max-height: 640px) {
    :host {
      gap: 8px;
      font-size: 0.875rem;
    }
  }

  @media ${SIDEWAYS} {
    :host {
      font-size: 1rem;
    }
  }

  @media ${RAIL} {
    p {
      min-height: 0;
    }
    /* In the square that the sheet's frame leaves free. */
    petri-lesson-board {
      position: absolute;
      top: 12px;
      left: 12px;
      width: var(--lesson-board);
    }
    .actions {
      margin-top: auto;
    }
  }
`;
