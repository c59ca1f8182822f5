import { css } from 'lit';
import { RAIL } from '../styles/controls.ts';

export const dishStyles = css`
  :host {
    position: relative;
    display: block;
    aspect-ratio: 1;
    border-radius: 18px;
    background: var(--page);
    box-shadow: 0 0 0 1px var(--line);
    overflow: hidden;
  }
  svg,
  [role='group'] {
    position: absolute;
    inset: 6px;
    width: calc(100% - 12px);
    height: calc(100% - 12px);
  }
  svg {
    overflow: visible;
  }
  svg > g {
    transform-origin: 0.5px 0.5px;
    transition: scale 400ms var(--ease);
  }
  .wells {
    fill: var(--line);
    opacity: 0.55;
    transition: opacity 300ms;
  }
  .running .wells {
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
    grid-template: repeat(var(--side), 1fr) / repeat(var(--side), 1fr);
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

/** A task, a dish, what came of it, and buttons; side by side where the screen is low. */
export const lessonStyles = css`
  :host {
    grid-template-areas: 'task' 'dish' 'outcome' 'actions';
    gap: 12px;
  }
  .task {
    grid-area: task;
    min-height: 4.4em;
  }
  h3 {
    margin-bottom: 2px;
  }
  petri-dish {
    grid-area: dish;
    justify-self: center;
    width: clamp(190px, 100dvh - 350px, 100%);
    max-width: 360px;
  }
  .outcome {
    grid-area: outcome;
    min-height: 4.2em;
    color: var(--soft-ink);
    font-size: 0.9375rem;
  }
  .outcome b {
    color: var(--ink);
  }
  .outcome .won {
    color: var(--accent);
  }
  .actions {
    grid-area: actions;
  }
  @media (max-height: 640px) {
    :host {
      gap: 8px;
      font-size: 0.875rem;
    }
    .outcome {
      font-size: inherit;
    }
  }
  @media ${RAIL} {
    :host {
      grid-template: 'dish task' auto 'dish outcome' 1fr 'dish actions' auto / 1fr 1fr;
      column-gap: 14px;
    }
    petri-dish {
      align-self: center;
      width: 100%;
    }
    .actions {
      flex-wrap: wrap;
    }
  }
`;
