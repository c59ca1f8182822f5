import { svg } from 'lit';
import { explain } from '../../analysis/explain.ts';
import type { Finding } from '../../analysis/finding.ts';
import { scaleOf } from '../../camera/matrix.ts';
import { cellAt } from '../../camera/view.ts';
import type { Point } from '../../core/cell.ts';
import { boundsOf, NO_CELLS, type Cells } from '../../core/cells.ts';
import { Observable } from '../../core/observable.ts';
import { parseRule } from '../../core/rule-notation.ts';
import { isOnBoard } from '../../core/topology.ts';
import type { Tool } from '../../input/tools/tool.ts';
import type { WorldStatus } from '../../world/world.ts';
import type { App } from '../app.ts';
import { keepMarked, listen } from '../lifetime.ts';
import type { Mark } from '../marks.ts';
import type { Bar } from '../mode.ts';
import { analyst } from './analyst.ts';
import { showForecast } from './forecasting.ts';
import { neighboursMark, objectMark } from './marks.ts';
import { ReportCard, type Report } from './report-card.ts';

/** How many cells around a press are looked at. */
const RADIUS = 96;
/** A press finds a live cell that is this many pixels away, or that touches the pressed one. */
const FINGER = 24;

/** Says what is at a cell and what happens to it next; without one, waits for a tap. */
export function identify(app: App, cell?: Point): void {
  const mode = new IdentifyMode(app);
  if (cell) void mode.examine(cell);
}

/** Says what some selected cells are. */
export function identifyCells(app: App, cells: Cells): void {
  const rule = parseRule(app.status.value!.rule);
  void new IdentifyMode(app).show({}, analyst.ask('findingOf', cells, rule));
}

/** A tool that asks about cells, and changes none. */
export function askingTool(app: App, ask: (cell: Point) => unknown): Tool {
  return { tap: (at) => ask(cellAt(app.camera.view.value, at)), startDrag: () => undefined };
}

/** The mode in which a tap asks what is there, and why. It holds a running world still. */
class IdentifyMode {
  private readonly report = new Observable<Report>({});
  private readonly lifetime = new AbortController();
  private status: WorldStatus;
  /** The world was running, and has only been looked at since. */
  private resumes: boolean;
  private question = 0;

  constructor(private readonly app: App) {
    const { report, lifetime } = this;
    const close = (): void => this.close();
    const buttons = [{ label: 'Close', keys: ['Escape'], run: close }];
    app.enter({
      tool: askingTool(app, (cell) => this.examine(cell)),
      bar: new Observable<Bar>({ name: 'Identify', buttons }),
      card: Object.assign(new ReportCard(), { app, report, close }),
      lifetime,
    });

    this.status = app.status.value!;
    this.resumes = this.status.running && this.status.canPause;
    if (this.resumes) void app.apply({ type: 'pause' });
    if (!app.settings.preferences.value.forecast) showForecast(app, lifetime.signal);
    keepMarked(app, report, lifetime.signal, markOf);
    listen(app.status, lifetime.signal, (status) => this.keepUp(status!));
    lifetime.signal.addEventListener('abort', () => {
      this.question++;
      analyst.interrupt();
    });
  }

  async examine(cell: Point): Promise<void> {
    const { app } = this;
    if (!isOnBoard(this.status.topology, cell)) return;
    const question = ++this.question;
    await app.notices.attempt('Could not look at that cell', async () => {
      const around = await app.bridge.call('surroundings', cell, RADIUS);
      if (question !== this.question) return;
      const why = explain(around.shape, around.rule, around.generation);
      const reach = Math.max(FINGER / scaleOf(app.camera.view.value.matrix), Math.SQRT2);
      const { neighbourhood } = around.rule;
      await this.show({ cell, why, neighbourhood }, analyst.ask('findingAt', around, reach));
    });
  }

  async show(known: Report, answer: Promise<Finding | undefined>): Promise<void> {
    // The last finding stays meanwhile, so that the card does not jump at every step.
    this.report.set({ ...known, finding: this.report.value.finding, searching: true });
    const finding = await answer.catch(({ message }: Error) => {
      return { cells: NO_CELLS, title: 'Cannot tell', facts: `Because ${message}` };
    });
    this.report.set({ ...known, finding });
  }

  /** Play ends the mode; after any other change the cell is examined again. */
  private keepUp(status: WorldStatus): void {
    const before = this.status;
    this.status = status;
    if (before.running) return;
    const { cell } = this.report.value;
    if (status.running) return this.app.enter(undefined);
    if (status.generation !== before.generation) this.resumes = false;
    if (cell) void this.examine(cell);
    else this.report.set({});
  }

  private close(): void {
    this.app.enter(undefined);
    if (this.resumes) void this.app.apply({ type: 'play' });
  }
}

function markOf({ cell, finding, searching }: Report): Mark {
  const object =
    finding?.cells.root && !searching ? objectMark(boundsOf(finding.cells)) : undefined;
  const neighbours = cell && neighboursMark(cell);
  return (view) => svg`${object?.(view)}${neighbours?.(view)}`;
}
