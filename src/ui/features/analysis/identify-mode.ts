import { signal } from '@preact/signals-core';
import { svg } from 'lit';
import { explainCentre } from '../../../analysis/explain.ts';
import type { Finding } from '../../../analysis/finding.ts';
import { scaleOf } from '../../../camera/matrix.ts';
import { cellAt } from '../../../camera/view.ts';
import type { Tool } from '../../../client/input/tools/tool.ts';
import type { Mark } from '../../../client/marks.ts';
import type { Point } from '../../../core/cells/cell.ts';
import { boundsOf, NO_CELLS, stateAt, type Cells } from '../../../core/cells/cells.ts';
import { boxBetween, middleOf, widened } from '../../../core/geometry/box.ts';
import type { Motion } from '../../../core/geometry/motion.ts';
import { isOnBoard, ontoBoard } from '../../../core/geometry/topology.ts';
import { capitalised } from '../../../core/phrases.ts';
import { liveRuleOf, stateName } from '../../../core/rules/rule.ts';
import { CancelledError } from '../../../rpc/worker-bridge.ts';
import type { WorldStatus } from '../../../world/world.ts';
import type { AppBoard, ModeContext } from '../../shared/contexts.ts';
import { holdStill } from '../../shared/hold-still.ts';
import { keepMarked, listen } from '../../shared/lifetime.ts';
import type { Bar } from '../../shared/mode.ts';
import { AnalysisClient } from './analysis-client.ts';
import { neighboursMark, objectMark } from './marks.ts';
import { ReportCard, type Report } from './report-card.ts';
import { showForecast } from './show-forecast.ts';

/** The card stays open behind a sheet, and must not cancel that sheet's question. */
const analysisClient = new AnalysisClient();

/** How many cells around a press are looked at. */
const RADIUS = 96;
/** A press finds a live cell that is this many pixels away, or that touches the pressed one. */
const FINGER = 24;
/** In a running room, the card stays as it is for this long, so that it can be read. */
const READING_MS = 500;

/** Says what is at a cell and what happens to it next; without one, waits for a tap. */
export function identifyAt(app: ModeContext, cell?: Point): void {
  const mode = new IdentifyMode(app);
  if (cell) mode.examine(cell);
}

/** Says what some selected cells are. */
export function identifyCells(app: ModeContext, cells: Cells): void {
  void new IdentifyMode(app).name(cells);
}

/** A tool that asks about cells, and changes none. */
export function askingTool(board: AppBoard, ask: (cell: Point) => unknown): Tool {
  return { tap: (at) => ask(cellAt(board.camera.view.value, at)), startDrag: () => undefined };
}

/** A ship's middle at one generation, from which it can be found at any other. */
interface Course extends Motion {
  readonly from: Point;
  readonly generation: bigint;
}

/**
 * The mode in which a tap asks what is there, and why. It holds the user's own world still. A room
 * runs on, and the card keeps up with it.
 */
class IdentifyMode {
  private readonly report = signal<Report>({});
  private readonly lifetime = new AbortController();
  private status: WorldStatus;
  /** The cell that was asked about last. */
  private cell?: Point;
  private course?: Course;
  private question = 0;
  /** A question is open, and the world may change before it is answered. */
  private asking = false;
  private outdated = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly app: ModeContext) {
    const { report, lifetime } = this;
    const close = (): void => app.enter(undefined);
    const buttons = [{ label: 'Close', keys: ['Escape'], run: close }];
    app.enter({
      tool: askingTool(app.board, (cell) => this.examine(cell)),
      bar: signal<Bar>({ name: 'Identify', buttons }),
      card: Object.assign(new ReportCard(), { app, report, close }),
      lifetime,
    });

    this.status = app.board.status.value!;
    holdStill(app.board, lifetime.signal);
    if (!app.settings.preferences.value.forecast) showForecast(app, lifetime.signal);
    keepMarked(app.board, report, lifetime.signal, markOf);
    listen(app.board.status, lifetime.signal, (status) => this.keepUp(status!));
    lifetime.signal.addEventListener('abort', () => this.dropQuestion());
  }

  examine(cell: Point): void {
    if (!isOnBoard(this.status.topology, cell)) return;
    this.course = undefined;
    void this.ask(cell, false);
  }

  async name(cells: Cells): Promise<void> {
    const question = this.dropQuestion();
    const asOf = this.runsOn ? this.status.generation : undefined;
    this.report.value = { searching: true };
    const finding = await orCannotTell(
      analysisClient.ask('findingOf', cells, this.app.board.rule.value!),
    );
    if (finding === 'cancelled' || question !== this.question) return;
    this.report.value = { finding, asOf };
  }

  private get runsOn(): boolean {
    return !this.status.capabilities.holdStill && this.status.running;
  }

  /** @param quietly leaves the card as it is until the whole answer is there. */
  private async ask(cell: Point, quietly: boolean): Promise<void> {
    const { app, report } = this;
    const question = this.dropQuestion();
    [this.cell, this.asking] = [cell, true];
    await app.notices.attempt('Could not look at that cell', async () => {
      const { kind } = liveRuleOf(app.board.rule.value!);
      if (kind === 'table') return this.nameState(cell, question);
      if (kind === 'larger-than-life') return this.askInRange(cell, question);
      const around = await app.board.bridge.call('surroundings', cell, RADIUS);
      if (question !== this.question) return;
      const { rule, generation } = around;
      const why = explainCentre(around);
      const asOf = this.runsOn ? generation : undefined;
      const known = { cell, why, neighbourhood: rule.neighbourhood, asOf, unasked: quietly };
      // The last finding stays meanwhile, so that the card does not jump at every step.
      if (!quietly) report.value = { ...known, finding: report.value.finding, searching: true };

      const finding = await orCannotTell(analysisClient.ask('findingAt', around, this.reach));
      if (finding === 'cancelled') return;
      report.value = { ...known, finding };
      const from = finding?.motion && middleOf(boundsOf(finding.cells));
      this.course = from && { ...finding.motion, from, generation };
    });
    if (question !== this.question) return;
    this.asking = false;
    if (this.outdated) this.refreshSoon();
  }

  /** In cells: how far from a press the cell that was meant may lie. */
  private get reach(): number {
    return Math.max(FINGER / scaleOf(this.app.board.camera.view.value.matrix), Math.SQRT2);
  }

  private async askInRange(centre: Point, question: number): Promise<void> {
    const { bridge, rule } = this.app.board;
    const cells = await bridge.call('cellsIn', widened(boxBetween(centre, centre), BigInt(RADIUS)));
    if (question !== this.question) return;
    this.report.value = { cell: centre, searching: true };
    const near = { cells, rule: rule.value!, centre, radius: RADIUS };
    const finding = await orCannotTell(analysisClient.ask('findingInRange', near, this.reach));
    if (finding === 'cancelled') return;
    if (finding) this.report.value = { cell: centre, finding };
    else await this.nameState(centre, question);
  }

  /** Only Life-like rules can be explained, and a table's objects cannot be told apart. */
  private async nameState(cell: Point, question: number): Promise<void> {
    const { bridge, rule } = this.app.board;
    const state = stateAt(await bridge.call('cellsIn', boxBetween(cell, cell)), cell);
    if (question !== this.question) return;
    const title = capitalised(stateName(rule.value!, state));
    const facts = `State ${state}. In this rule, select some cells to learn whether they repeat`;
    this.report.value = { cell, finding: { cells: NO_CELLS, title, facts } };
  }

  /** Gives the number of the next question. */
  private dropQuestion(): number {
    analysisClient.interrupt();
    clearTimeout(this.timer);
    this.timer = undefined;
    this.asking = this.outdated = false;
    return ++this.question;
  }

  /** Play ends the mode where it held the world still. After any other change the card is made again. */
  private keepUp(status: WorldStatus): void {
    const before = this.status;
    this.status = status;
    const held = status.capabilities.holdStill;
    if (held && status.running && !before.running) return this.app.enter(undefined);
    const edited = status.edition !== before.edition;
    const changed = edited || status.generation !== before.generation;

    if (!this.cell) {
      // What selected cells were at a stated generation stays true while time goes on.
      if (edited || (changed && !this.runsOn)) this.forget();
    } else if (changed || (!held && status.running !== before.running)) {
      this.outdated = true;
      if (!this.asking) this.refreshSoon();
    }
  }

  private forget(): void {
    this.dropQuestion();
    this.report.value = {};
  }

  private refreshSoon(): void {
    const { runsOn } = this;
    if (runsOn) this.timer ??= setTimeout(() => void this.ask(this.cellNow(), true), READING_MS);
    else void this.ask(this.timer ? this.cellNow() : this.cell!, false);
  }

  /** A ship that was asked about is followed. */
  private cellNow(): Point {
    if (!this.course) return this.cell!;
    const { from, generation, period, dx, dy } = this.course;
    const { topology } = this.status;
    const way = (speed: number): bigint =>
      ((this.status.generation - generation) * BigInt(speed)) / BigInt(period);
    return ontoBoard(topology, { x: from.x + way(dx), y: from.y + way(dy) }) ?? this.cell!;
  }
}

function orCannotTell(
  answer: Promise<Finding | undefined>,
): Promise<Finding | undefined | 'cancelled'> {
  return answer.catch((error: Error) => {
    if (error instanceof CancelledError) return 'cancelled' as const;
    return { cells: NO_CELLS, title: 'Cannot tell', facts: `Because ${error.message}` };
  });
}

function markOf({ cell, finding, searching, asOf }: Report): Mark {
  // Selected cells in a running room have moved on.
  const isThere = !searching && (cell || asOf === undefined);
  const object = finding?.cells.root && isThere ? objectMark(boundsOf(finding.cells)) : undefined;
  const neighbours = cell && neighboursMark(cell);
  return (view) => svg`${object?.(view)}${neighbours?.(view)}`;
}
