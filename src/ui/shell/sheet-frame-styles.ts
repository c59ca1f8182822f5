import { css } from 'lit';
import { RAIL, ROOMY, SIDEWAYS } from '../shared/styles/controls.ts';

export const sheetFrame = css`
  dialog {
    --wide: min(100% - var(--safe-left) - var(--safe-right), 760px);

    position: fixed;
    inset: 0;
    z-index: 3;
    flex-direction: column;
    width: min(100%, 504px);
    max-width: none;
    max-height: calc(100% - var(--safe-top) - 8px);
    margin: auto auto 0;
    padding: 0;
    border: 0;
    border-radius: 28px 28px 0 0;
    overflow: hidden;
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
    color: inherit;
    transition: translate 200ms var(--ease);
  }
  .list {
    height: 100%;
  }
  .drawn {
    display: flex;
    animation: rise 300ms var(--ease);
  }
  /* A transition, so that it goes on from wherever a finger has pulled it. */
  .drawn:not([open]) {
    translate: 0 100%;
    transition: 220ms cubic-bezier(0.3, 0, 0.8, 0.6);
    transition-property: translate, opacity;
  }
  /* The backdrop goes the moment that the dialog closes, so the scrim does the dimming. */
  ::backdrop {
    background: none;
  }
  .scrim {
    position: fixed;
    inset: 0;
    z-index: 2;
    background: var(--scrim);
    animation: dim 300ms;
    transition: opacity 220ms;
  }
  dialog:not([open]) + .scrim {
    opacity: 0;
  }
  @keyframes dim {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      transform: translateY(100%);
    }
  }

  header {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 12px 8px 2px 20px;
    touch-action: none;
  }
  header::before {
    content: '';
    position: absolute;
    top: 7px;
    left: calc(50% - 18px);
    width: 36px;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
  }
  h2,
  h2:focus-visible {
    margin: 0;
    outline: none;
    font-size: 1.25rem;
  }
  .content {
    padding: 6px 20px calc(var(--safe-bottom) + 10px);
    overflow: hidden auto;
    overscroll-behavior: contain;
    /* As for the page, whose own setting stops at anything that scrolls. */
    touch-action: pan-y pinch-zoom;
    outline-offset: -4px;
  }

  @media ${ROOMY} {
    .wide,
    .list {
      width: var(--wide);
    }
  }

  @media ${SIDEWAYS} {
    .form {
      width: var(--wide);
    }
  }

  /* The lesson puts its board in the square that is left free. */
  @media ${RAIL} {
    .lesson {
      --lesson-board: min(
        100dvh - var(--safe-top) - var(--safe-bottom) - 20px,
        100vw - 290px,
        360px
      );

      width: var(--wide);
      height: calc(var(--lesson-board) + var(--safe-bottom) + 12px);
    }
    .lesson > * {
      padding-left: calc(var(--lesson-board) + 28px);
    }
    .lesson .content {
      display: grid;
      flex: 1;
      padding-bottom: var(--safe-bottom);
    }
    .lesson header::before {
      left: calc(50% + var(--lesson-board) / 2 - 18px);
    }
  }
  @media ${ROOMY} and (min-height: 541px) {
    dialog {
      max-height: calc(100% - 48px);
      margin: auto;
      border-radius: 28px;
    }
    .drawn {
      animation-name: arrive;
    }
    .drawn:not([open]) {
      opacity: 0;
      translate: 0 10px;
      transition-duration: 160ms;
    }
    .scrim {
      transition-duration: 160ms;
    }
    header::before {
      content: none;
    }
  }

  dialog.screen {
    width: 100%;
    height: 100%;
    max-height: none;
    border-radius: 0;
  }
  .screen header {
    position: absolute;
    top: var(--safe-top);
    right: var(--safe-right);
    z-index: 1;
    padding: 0;
  }
  .screen h2,
  .screen header::before {
    position: absolute;
    clip-path: inset(50%);
  }
  .screen .content {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
  }
  @media ${ROOMY} and (min-height: 541px) {
    dialog.screen {
      width: min(75vh, 680px);
      min-width: 420px;
      max-height: min(100% - 24px, 1080px);
      border-radius: 28px;
    }
  }
`;
