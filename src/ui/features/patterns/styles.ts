import { css } from 'lit';
import { NARROW, RAIL, ROOMY } from '../../shared/styles/controls.ts';

export const library = css`
  :host {
    display: block;
  }
  ::-webkit-search-cancel-button {
    filter: grayscale(1);
  }
  header {
    position: sticky;
    top: -6px;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: -6px -20px 0;
    padding: 6px 20px;
    background: var(--surface);
  }
  .chips {
    flex-wrap: nowrap;
    margin: -4px -20px;
    padding: 4px 20px;
    overflow-x: auto;
    overscroll-behavior-x: contain;
    scrollbar-width: none;
  }
  /* Chromium takes a swipe that has nothing to scroll for Back, contained or not. */
  .chips:not(.scrolled) {
    touch-action: pan-right pan-y pinch-zoom;
  }
  .chips button {
    flex: none;
    max-width: 200px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    padding: 0 14px;
  }
  /* A mouse cannot swipe a row of chips. */
  @media (hover: hover) and (min-height: 541px) {
    .chips {
      flex-wrap: wrap;
    }
  }
  @media ${ROOMY} {
    .chips button {
      flex: 1 0 auto;
      padding: 0 8px;
      font-size: 0.875rem;
    }
  }
  @media ${RAIL} {
    header {
      position: static;
    }
  }
  .rows {
    gap: 6px;
    margin: 6px 0 0;
  }
  .abreast {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .rows button {
    gap: 10px;
    border-radius: var(--radius);
    background: var(--well);
  }
  .rows .icon {
    flex: none;
  }
  @media ${NARROW} {
    .abreast .icon {
      display: none;
    }
  }
  .rows span {
    display: grid;
    min-width: 0;
    line-height: 1.25;
  }
  .rows span small {
    margin: 0;
    white-space: normal;
  }
  /* Only rows near the screen are drawn at all, and their pages must know their true heights. */
  [role='listitem'] {
    content-visibility: visible;
  }
  .note {
    padding: 40px 20px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .undo {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .undo button {
    flex: none;
    padding: 0 10px;
    color: var(--accent);
    font-weight: 700;
  }
`;
