import { css } from 'lit';

export const styles = css`
  :host {
    display: flow-root;
    width: 100%;
    max-width: 640px;
    height: 360px;
  }
  /* Gives it a width within a float, a table's cell or a row of flex, which shrink to their content. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 640px);
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    --page: var(--petri-background, #faf7ee);
    --ink: var(--petri-text, #15292a);
    --bar: var(--petri-controls, #f1ede0);
    --accent: var(--petri-accent, #09705e);
    --highlight: var(--accent);
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    container-type: inline-size;
    border-radius: var(--petri-radius, 10px);
    background: var(--page);
    color: var(--ink);
    font: 13px/1.3 var(--petri-font, system-ui, sans-serif);
    letter-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    direction: ltr;
  }
  .dark {
    --page: var(--petri-background, #09161b);
    --ink: var(--petri-text, #e6f4f0);
    --bar: var(--petri-controls, #12242b);
    --accent: var(--petri-accent, #68f0be);
  }
  .frame::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid #8884;
    border-radius: inherit;
    pointer-events: none;
  }
  .engaged::after,
  .frame:has(petri-board:focus-visible)::after {
    border: 2px solid var(--accent);
  }
  .stage {
    --visible-area: 8%;
    --tool-cursor: pointer;
    position: relative;
    flex: 1;
  }
  .framed .stage {
    --visible-area: 0;
  }
  .engaged .stage {
    --tool-cursor: grab;
  }
  .engaged.editable .stage {
    --tool-cursor: crosshair;
  }
  .frame:not(.editable) .stage {
    --highlight: transparent;
  }
  /* Its transition tells of any change to these colours, whatever the cause. */
  .probe {
    position: absolute;
    border: 0 solid;
    border-color: var(--petri-background, #0000) var(--petri-alive, #0000) var(--petri-grid, #0000);
    transition: border-color 1ms;
    forced-color-adjust: none;
  }
  .bar {
    display: flex;
    align-items: center;
    padding: 0 2px;
    background: var(--bar);
  }
  button {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    height: 44px;
    padding: 0 10px;
    border: 0;
    border-radius: 8px;
    outline-offset: -3px;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--bar);
  }
  .open {
    color: var(--accent);
  }
  svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .counters {
    flex: 1;
    min-width: 0;
    padding: 0 6px;
    overflow: hidden;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: pre;
    text-overflow: ellipsis;
    contain: inline-size;
  }
  .note,
  .undo,
  .done {
    position: absolute;
    top: 8px;
    right: 8px;
    border-radius: 8px;
    background: var(--bar);
  }
  .undo {
    inset: 8px auto auto 8px;
    display: flex;
  }
  .note {
    inset: auto 8px 8px;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 0 6px 12px;
  }
  .error {
    margin: auto;
    padding: 16px;
    overflow: auto;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: clip;
    clip-path: inset(50%);
  }
  @container (max-width: 460px) {
    .open span {
      display: none;
    }
  }
  @container (max-width: 330px) {
    .fit {
      display: none;
    }
  }
  @container (max-width: 260px) {
    .counters {
      visibility: hidden;
    }
    .step {
      display: none;
    }
  }
`;
