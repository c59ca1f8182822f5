import { html, type TemplateResult } from 'lit';

/** Outlines on a square of 24. */
const PATHS = {
  play: 'M8.5 5.5v13l10.5-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  step: 'M6 6v12l9-6zM18.5 6v12',
  stepBack: 'M18 6v12l-9-6zM5.5 6v12',
  timeline: 'M4.5 12a7.7 7.7 0 1 1 2.2 5.4M4.5 12L2.7 9.5M4.5 12L7 10.2M12.2 8v4.3l2.8 1.7',
  follow: 'M12 6a6 6 0 1 0 .01 0M12 3v3M12 18v3M3 12h3M18 12h3M11.8 11.8h.4v.4h-.4z',
  worlds:
    'M6 9h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM6.5 6h11M9 3.2h6',
  share:
    'M12 14.5v-11M8.5 7L12 3.5 15.5 7M8 10.5H7a2 2 0 0 0-2 2V18a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5.5a2 2 0 0 0-2-2h-1',
  picture:
    'M6 5h12a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 16l5-5 7 8M15.5 9.5h.4v.4h-.4z',
  more: 'M5.5 11.7h.6v.6h-.6zM11.7 11.7h.6v.6h-.6zM17.9 11.7h.6v.6h-.6z',
  draw: 'M4.5 19.5l1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5L9 18.5zM14.5 6.5l3 3',
  random:
    'M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8.5 8.5h.4v.4h-.4zM11.8 11.8h.4v.4h-.4zM15.1 15.1h.4v.4h-.4z',
  clear:
    'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 11a1.6 1.6 0 0 0 1.6 1.5h6.2a1.6 1.6 0 0 0 1.6-1.5l.8-11',
  speed: 'M5.6 18.5a8.5 8.5 0 1 1 12.8 0M12 13.5L15.5 9',
  fit: 'M4 9V6a2 2 0 0 1 2-2h3M15 4h3a2 2 0 0 1 2 2v3M20 15v3a2 2 0 0 1-2 2h-3M9 20H6a2 2 0 0 1-2-2v-3M10.5 10.5h3v3h-3z',
  undo: 'M8.5 5L4.5 9l4 4M4.5 9h10a5 5 0 0 1 0 10H10',
  redo: 'M15.5 5l4 4-4 4M19.5 9h-10a5 5 0 0 0 0 10H14',
  menu: 'M5 7h14M5 12h14M5 17h14',
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  compass: 'M12 3l4 9-4 9-4-9zM8 12h8M12 5v7M10.5 9v3M13.5 9v3',
  add: 'M12 5v14M5 12h14',
  board: 'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM4 12h16M12 4v16',
  rule: 'M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5a2.5 2.5 0 1 0 .01 0M9.5 13.5a2.5 2.5 0 1 0 .01 0',
  open: 'M3.5 7a2 2 0 0 1 2-2H9l2.5 2.5h7a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2z',
  save: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14',
  copy: 'M10.5 8.5H18a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2h-7.5a2 2 0 0 1-2-2v-7.5a2 2 0 0 1 2-2zM4.5 15V6.5a2 2 0 0 1 2-2H15',
  paste: 'M9 3.5h6V7H9zM9 5H7a2 2 0 0 0-2 2v11.5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V7a2 2 0 0 0-2-2h-2',
  about: 'M12 3.5a8.5 8.5 0 1 0 .01 0M12 11.5V16M12 8v.2',
  keys: 'M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7.5 10h.1M12 10h.1M16.5 10h.1M8.5 14h7',
  patterns: 'M10 4h4v4h-4zM16 10h4v4h-4zM16 16h4v4h-4zM10 16h4v4h-4zM4 16h4v4H4z',
  select:
    'M4 7V6a2 2 0 0 1 2-2h1M17 4h1a2 2 0 0 1 2 2v1M20 17v1a2 2 0 0 1-2 2h-1M7 20H6a2 2 0 0 1-2-2v-1M11 4h2M11 20h2M4 11v2M20 11v2',
  symmetry: 'M12 3v18M8.5 12L3.5 7v10zM15.5 12l5-5v10z',
  turn: 'M19 14.5A7.5 7.5 0 1 1 18.5 8M19 3.5v5h-5',
  flip: 'M12 3v2M12 9v2M12 15v2M12 20.5v.5M8.5 7v11h-5zM15.5 7v11h5z',
  scatter: 'M5 6h2.5v2.5H5zM15 4h2.5v2.5H15zM11 11h2.5v2.5H11zM5 17h2.5v2.5H5zM17 16h2.5v2.5H17z',
  place: 'M5 20.5h14M5 17v-2a2 2 0 0 1 2-2h3V9.2a3.2 3.2 0 1 1 4 0V13h3a2 2 0 0 1 2 2v2z',
  erase:
    'M20 19.5H8.5l-4-4a1.5 1.5 0 0 1 0-2L13 5a1.5 1.5 0 0 1 2 0l4.5 4.5a1.5 1.5 0 0 1 0 2l-8 8M8.5 9.5L15 16',
  cut: 'M6.5 15a2.7 2.7 0 1 0 .01 0M17.5 15a2.7 2.7 0 1 0 .01 0M8.2 15.5L17 4M15.8 15.5L7 4',
  keep: 'M6.5 6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 2v14L12 16l-5.5 4z',
  done: 'M5 12.5l4.5 4.5L19 7.5',
  identify: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.2 15.2L20 20M9.5 9.5h2v2h-2z',
  census: 'M4.5 5.5h2v2h-2zM4.5 11h2v2h-2zM4.5 16.5h2v2h-2zM10.5 6.5H20M10.5 12H17M10.5 17.5H14',
  learn: 'M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.7 8 2.7 11 0V12M21.5 9.5V15',
  unsolved: 'M12 3.5a8.5 8.5 0 1 0 .01 0',
  solved: 'M12 3.5a8.5 8.5 0 1 0 .01 0M8.3 12.3l2.6 2.6 4.8-5.4',
  previous: 'M14.5 6l-6 6 6 6',
  next: 'M9.5 6l6 6-6 6',
  together:
    'M9 5a3.2 3.2 0 1 0 .01 0M3.5 19a5.5 4.8 0 0 1 11 0M15.5 5.4a3.2 3.2 0 0 1 0 5.6M17.5 14.8a5.5 4.8 0 0 1 3 4.2',
  draft: 'M4.5 5.5h5v5h-5zM9.5 13.5h5v5h-5zM14.5 5.5h1M18.5 5.5h1v1M19.5 9.5v1h-1M15.5 10.5h-1v-1',
  leave: 'M10 4.5H6.5a2 2 0 0 0-2 2v11a2 2 0 0 0 2 2H10M10 12h10M16 8l4 4-4 4',
  install:
    'M8.5 3h7a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8v7M9.5 12.5L12 15l2.5-2.5',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
