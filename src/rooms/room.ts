import * as v from 'valibot';
import { RuleError } from '../core/errors.ts';
import { plane, torus, type Topology } from '../core/geometry/topology.ts';
import { hasB0 } from '../core/rules/life-like.ts';
import { parseRule } from '../core/rules/rule-notation.ts';
import { asLifeLike, liveRuleOf, type LifeLikeRule } from '../core/rules/rule.ts';
import type { Infer } from '../core/schema.ts';
import type { ColourBoard } from '../engines/colour/colour-board.ts';
import { inkOf, NO_INK } from '../engines/colour/ink.ts';
import { pack, unpack } from '../engines/colour/packing.ts';
import { createStep } from '../engines/colour/step.ts';
import { ROOM_SIDES, ROOM_SPEEDS } from './limits.ts';
import { isDuelEntry, type DuelEntry, type LogEntry, type Paint } from './log-entries.ts';
import { afterEntry, colourBoardOf, factsOf, ROOM_DUEL, type RoomDuel } from './room-duel.ts';

/** A room as plain data, as it is after entry `seq` of its log. */
export const ROOM_SNAPSHOT = v.object({
  name: v.string(),
  rule: v.string(),
  width: v.number(),
  height: v.number(),
  wrap: v.boolean(),
  speed: v.number(),
  running: v.boolean(),
  locked: v.boolean(),
  /** A newborn takes the colour of most of its parents. Left out where it blends theirs. */
  majority: v.optional(v.boolean()),
  seq: v.number(),
  generation: v.number(),
  /** As `pack` spells them. */
  cells: v.string(),
  /** In a room that holds one. The cells and the generation then follow from it. */
  duel: v.optional(ROOM_DUEL),
});
export type RoomSnapshot = Infer<typeof ROOM_SNAPSHOT>;

export type RoomSettings = Omit<RoomSnapshot, 'seq' | 'generation' | 'cells' | 'duel'>;

export const BLANK_ROOM: RoomSnapshot = {
  name: 'A shared room',
  rule: 'B3/S23',
  width: ROOM_SIDES.usual,
  height: ROOM_SIDES.usual,
  wrap: false,
  speed: ROOM_SPEEDS.usual,
  running: true,
  locked: false,
  seq: 0,
  generation: 0,
  cells: '',
};

const EDITS: readonly LogEntry['type'][] = ['reset', 'resize', 'reverse', 'paint'];

/** The reducer. Servers and players apply the same log to it, and so hold the same board. */
export class Room {
  readonly name: string;
  readonly rule: LifeLikeRule;
  readonly wrap: boolean;
  readonly majority: boolean;
  board: ColourBoard;
  seq: number;
  generation: number;
  speed: number;
  running: boolean;
  locked: boolean;
  duel?: RoomDuel;
  /** How many entries since the snapshot have changed cells otherwise than by a step. */
  edits = 0;
  private readonly step: (board: ColourBoard) => void;

  constructor(snapshot: RoomSnapshot) {
    this.name = snapshot.name;
    this.rule = parseRoomRule(snapshot.rule);
    this.wrap = snapshot.wrap;
    this.majority = snapshot.majority ?? false;
    this.board = unpack(snapshot.cells, snapshot.width, snapshot.height);
    this.seq = snapshot.seq;
    this.generation = snapshot.generation;
    this.speed = snapshot.speed;
    this.running = snapshot.running;
    this.locked = snapshot.locked;
    this.step = createStep(this.rule, this.wrap, this.majority);
    if (snapshot.duel) this.showDuel(snapshot.duel);
  }

  get topology(): Topology {
    return (this.wrap ? torus : plane)(this.board.width, this.board.height);
  }

  apply(entry: LogEntry): void {
    if (!isDuelEntry(entry)) {
      if (!this.duel) this.applyToBoard(entry);
    } else if (this.duel) {
      this.showDuel(afterEntry(this.duel, entry));
    }
    this.seq++;
    if (EDITS.includes(entry.type)) this.edits++;
  }

  settings(): RoomSettings {
    const { name, wrap, speed, running, locked, rule, majority } = this;
    const { width, height } = this.board;
    return {
      name,
      rule: rule.source,
      width,
      height,
      wrap,
      speed,
      running,
      locked,
      ...(majority && { majority }),
    };
  }

  snapshot(): RoomSnapshot {
    const { seq, generation, board, duel } = this;
    return { ...this.settings(), seq, generation, cells: pack(board), ...(duel && { duel }) };
  }

  /** Covers all that an entry can change, colours included. */
  checksum(): number {
    const { width, inks } = this.board;
    const facts = [this.seq, this.generation, this.speed, +this.running, +this.locked, width];
    if (this.duel) facts.push(...factsOf(this.duel));
    let sum = facts.reduce(stir, inks.length);
    for (let at = 0; at < inks.length; at++) if (inks[at]) sum = stir(stir(sum, at), inks[at]!);
    return sum >>> 0;
  }

  private applyToBoard(entry: Exclude<LogEntry, DuelEntry>): void {
    switch (entry.type) {
      case 'tick':
        // One server's tick may land just behind another's stop.
        if (this.running) this.advance();
        break;
      case 'next':
        this.advance();
        break;
      case 'start':
      case 'stop':
        this.running = entry.type === 'start';
        break;
      case 'lock':
      case 'unlock':
        this.locked = entry.type === 'lock';
        break;
      case 'speed':
        this.speed = entry.speed;
        break;
      case 'reset':
        this.board.inks.fill(NO_INK);
        this.generation = 0;
        this.running = false;
        break;
      case 'resize':
        this.board = this.board.copy(entry.width, entry.height);
        break;
      case 'reverse': {
        const { x, y, colour } = entry;
        this.board.fill([x, y, 1], this.board.at(x, y) ? NO_INK : inkOf(colour));
        break;
      }
      case 'paint':
        paintOn(this.board, entry, entry.colour);
    }
  }

  private showDuel(duel: RoomDuel): void {
    this.duel = duel;
    this.board = colourBoardOf(duel);
    this.generation = duel.game.moves.length;
  }

  private advance(): void {
    this.step(this.board);
    this.generation++;
  }
}

export function paintOn(board: ColourBoard, { dead, live }: Paint, colour: string): void {
  const ink = inkOf(colour);
  for (const span of dead) board.fill(span, NO_INK);
  for (const span of live) board.fill(span, ink);
}

/** A room has no marks, so History and Super stand for the rule that their live cells follow. */
export function parseRoomRule(text: string): LifeLikeRule {
  const rule = asLifeLike(liveRuleOf(parseRule(text)));
  const refuse = (cause: string): never => {
    throw new RuleError(`a room cannot run ${rule.notation}: ${cause}`);
  };
  if (hasB0(rule)) refuse('with B0, a cell is born with no parent to take a colour from');
  if (rule.states > 2) refuse('its cells have more states than dead and alive');
  return rule;
}

function stir(sum: number, value: number): number {
  const mixed = Math.imul(sum ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}
