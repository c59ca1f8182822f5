import { css } from 'lit';

export const patternRows = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
    margin: 0 -12px;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    align-items: start;
    /* Rows that have been scrolled past cost no layout. */
    content-visibility: auto;
    contain-intrinsic-size: auto 96px;
  }
  li :focus-visible {
    outline-offset: -2px;
  }
  .stamp {
    display: grid;
    flex: 1;
    grid-template-columns: clamp(56px, 20vw, 80px) minmax(0, 1fr);
    gap: 12px;
    align-items: start;
    padding: 8px 2px 8px 12px;
    border-radius: 20px;
    text-align: left;
  }
  .stamp:active:enabled {
    scale: 1;
    background: var(--well);
  }
  .words {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  i {
    display: inline-block;
  }
  .facts {
    margin: 1px 0 2px;
    color: var(--accent);
  }
  .captioned {
    flex: none;
    margin-top: 16px;
    color: var(--soft-ink);
  }
`;
