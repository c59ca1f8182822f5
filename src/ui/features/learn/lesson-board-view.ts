import { html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { lookUpIn, type Shape, type ShapeCell } from '../../../analysis/shape.ts';
import { DEAD } from '../../../core/cells/cell.ts';
import { isOpen, type LessonBoard } from '../../../lessons/lesson-board.ts';
import { ARROWS } from '../../shared/arrows.ts';
import { observeHost } from '../../shared/observe-host.ts';
import { controls } from '../../shared/styles/controls.ts';
import { lessonBoardStyles } from './styles.ts';
import { LEAST_CELL, squeezedTracks } from './tracks.ts';

/** The view widens to follow a run, but lets ships go that fly further out than this. */
const WIDEST_RADIUS = 48;

/** So many cells fit across the smallest phone. A wider board shrinks none that can be tapped. */
const WIDEST_FIXED_SIDE = 7;

/** A lesson's own small board. A tap on an open place sends `flip`, with that place. */
@customElement('petri-lesson-board')
export class LessonBoardView extends LitElement {
  static override styles = [controls, lessonBoardStyles];
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  @property({ attribute: false }) board!: LessonBoard;
  @property({ attribute: false }) cells: Shape = [];
  /** The cells are being played, so they cannot be changed. */
  @property({ type: Boolean }) running = false;
  /** Drawn over the cells, a cell to a unit. */
  @property({ attribute: false }) overlay?: TemplateResult;
  /** What the overlay shows at a place, for a screen reader. */
  @property({ attribute: false }) describe?: (place: ShapeCell) => string;

  /** The one place that Tab stops at; arrows reach the rest. */
  @state() private cursor = { x: 0, y: 0 };
  /** The radius of the part that is in use: an empty margin would only make the cells smaller. */
  private frame = 0;
  /** The radius in view, which a run widens. */
  private radius = 0;

  @query('.window') private scroller!: HTMLElement;
  /** In pixels. */
  @state() private width = Infinity;
  @state() private wasDragged = false;

  private get isCramped(): boolean {
    const side = 2 * this.frame + 1;
    const isTooWide = side > WIDEST_FIXED_SIDE && side * LEAST_CELL > this.width;
    return isTooWide && matchMedia('(pointer: coarse)').matches;
  }

  constructor() {
    super();
    observeHost(this, new ResizeObserver(() => (this.width = this.clientWidth)));
  }

  override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (changed.has('board')) {
      this.frame = Math.max(...inUse(this.board).map(distanceOf));
      this.wasDragged = false;
    }
    const widest = Math.min(Math.max(this.radius, ...this.cells.map(distanceOf)), WIDEST_RADIUS);
    this.radius = this.running ? Math.max(widest, this.frame) : this.frame;
  }

  override render(): TemplateResult {
    const side = 2 * this.frame + 1;
    const corner = -this.frame;
    const places = placesWithin(this.frame);
    const openPlaces = places.filter(({ x, y }) => isOpen(this.board, x, y));
    const zoom = side / (2 * this.radius + 1);
    const hasOpenPlace = Array.from({ length: side }, (_, at) =>
      openPlaces.some(({ x, y }) => x === corner + at || y === corner + at),
    );
    const squeezed = this.isCramped && squeezedTracks(hasOpenPlace, this.width);
    const scrolls = this.isCramped && !squeezed;
    const advises = scrolls && !this.running && !this.wasDragged;
    const tracks = (!this.running && squeezed) || hasOpenPlace.map(() => 1);
    const cellSquare = (cell: ShapeCell): TemplateResult => squareOn(tracks, corner, cell);

    return html`<div
        class="window ${scrolls ? 'scrolls' : ''}"
        style="--side: ${side}; --tracks: ${tracks.join('fr ')}fr"
        @pointercancel=${() => (this.wasDragged = true)}
      >
        <div class="places ${this.running ? 'whole' : ''}">
          <svg viewBox="${corner} ${corner} ${side} ${side}" aria-hidden="true">
            <g class=${this.running ? 'running' : ''} style="scale: ${zoom}">
              <g class="open-places">${openPlaces.map(cellSquare)}</g>
              <g class="cells">
                ${this.running ? this.cells.map(cellSquare) : repeat(this.cells, keyOf, cellSquare)}
              </g>
              ${this.overlay}
            </g>
          </svg>
          ${this.running ? nothing : this.buttons(places)}
        </div>
      </div>
      ${advises ? html`<span class="advice floating" aria-hidden="true">Drag to see the rest</span>` : nothing}`;
  }

  /** A board opens at its top left, where a long line has room and a glider sets out. */
  override updated(changed: Map<PropertyKey, unknown>): void {
    if (changed.has('board')) this.scroller.scrollTo(0, 0);
  }

  private buttons(places: Shape): TemplateResult {
    const at = lookUpIn(this.cells);
    const radius = this.frame;
    const cursor = places.find(({ x, y }) => x === this.cursor.x && y === this.cursor.y);
    const button = (place: ShapeCell): TemplateResult => {
      const { x, y } = place;
      const open = isOpen(this.board, x, y);
      const name = `Row ${y + radius + 1}, column ${x + radius + 1}`;
      const marks = this.describe?.(place);
      return html`<button
        aria-label=${marks ? `${name}, ${marks}` : name}
        aria-pressed=${Boolean(at(x, y))}
        aria-disabled=${!open}
        tabindex=${place === (cursor ?? places[0]) ? 0 : -1}
        @focus=${() => (this.cursor = place)}
        @click=${() => open && this.dispatchEvent(new CustomEvent('flip', { detail: place }))}
      ></button>`;
    };
    return html`<div role="group" aria-label="Cells" @keydown=${this.steer}>
      ${places.map(button)}
    </div>`;
  }

  private steer(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const radius = this.frame;
    const side = 2 * radius + 1;
    const [column, row] = [this.cursor.x + arrow[0], this.cursor.y + arrow[1]].map((at) =>
      Math.min(Math.max(at + radius, 0), side - 1),
    );
    this.renderRoot.querySelectorAll('button')[row! * side + column!]?.focus();
  }
}

const distanceOf = ({ x, y }: ShapeCell): number => Math.max(Math.abs(x), Math.abs(y));
const keyOf = ({ x, y }: ShapeCell): string => `${x},${y}`;

/** In reading order. */
function placesWithin(radius: number): Shape {
  const side = 2 * radius + 1;
  return Array.from({ length: side ** 2 }, (_, at) => ({
    x: (at % side) - radius,
    y: Math.floor(at / side) - radius,
    state: DEAD,
  }));
}

function inUse(board: LessonBoard): Shape {
  return [...board.given, ...placesWithin(board.radius).filter(({ x, y }) => isOpen(board, x, y))];
}

/** @param corner is where the tracks begin. A run goes on beyond them, in whole cells. */
function squareOn(tracks: readonly number[], corner: number, cell: ShapeCell): TemplateResult {
  const span = (at: number): [start: number, size: number] => {
    const size = tracks[at - corner];
    if (!size) return [at + 0.06, 0.88];
    const start = tracks.slice(0, at - corner).reduce((sum, track) => sum + track, corner);
    return [start + 0.06 * size, 0.88 * size];
  };
  const [[x, width], [y, height]] = [span(cell.x), span(cell.y)];
  return svg`<rect x=${x} y=${y} width=${width} height=${height} rx=${0.27 * width} />`;
}
