import { ALIVE, DEAD, type Point, type State } from '../core/cells/cell.ts';
import { Emitter } from '../core/emitter.ts';
import { PetriError } from '../core/errors.ts';
import type { Box } from '../core/geometry/box.ts';
import type { Topology } from '../core/geometry/topology.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { ColourBoard, Span } from '../engines/colour/colour-board.ts';
import { inkOf, NO_INK, type Ink } from '../engines/colour/ink.ts';
import { boundsOfBoard, sampleBoard } from '../engines/colour/sample.ts';
import type { SampleRegion, Samples } from '../engines/engine.ts';
import type { Capabilities } from '../world/capabilities.ts';
import type { Command } from '../world/commands.ts';
import type { TimelineSummary } from '../world/timeline/timeline.ts';
import type { Change, World, WorldStatus } from '../world/world.ts';
import { nearestRoomSpeed, ROOM_SPEEDS } from './limits.ts';
import type { Control, Paint } from './log-entries.ts';
import type { RoomClient } from './room-client.ts';
import { RoomEditor } from './room-editor.ts';
import type { Room } from './room.ts';
import { boxOfBoard, cellsOfBoard, spansOf, spansOfBox } from './spans.ts';

/** What a room can be asked, beside what any world can. */
export type RoomCommand =
  | { readonly type: 'release' | 'discard' | 'lock' | 'unlock' }
  /** With `paint`, brings back a draft that was kept. */
  | { readonly type: 'draft'; readonly paint?: Paint }
  /** Fades the cells of every other colour. Without one, it shows them all again. */
  | { readonly type: 'spotlight'; readonly colour?: string }
  /** Another tab has dealt with this edit. */
  | { readonly type: 'withdraw'; readonly counter: number };

/** These change no cell until the server has answered. */
const CONTROLS: readonly string[] = ['play', 'pause', 'step', 'clear', 'speed', 'lock', 'unlock'];

/** As the top byte of a sample's colour. */
const DRAFT_OPACITY = 0x78;
const FADED_OPACITY = 0x28;

/** A room, behind the same interface as a solo world. Its time comes from the server. */
export class RemoteWorld implements World {
  readonly changes = new Emitter<Change>();
  readonly editor: RoomEditor;
  spotlight?: string;
  private predicted?: ColourBoard;
  private edition = 0;
  private seen?: { readonly room: Room; readonly edits: number };

  /** @param roomClient has joined, as a player. */
  constructor(readonly roomClient: RoomClient) {
    this.editor = new RoomEditor(roomClient);
    this.takeEdits();
    roomClient.updates.subscribe(({ about, returned, refusal, waited = false }) => {
      if (returned) this.editor.takeBack(returned, waited);
      if (this.takeEdits() || returned || refusal) this.announce('edit');
      else this.announce(about === 'board' ? 'advance' : 'status');
    });
  }

  get rule(): Rule {
    return this.room.rule;
  }

  get topology(): Topology {
    return this.room.topology;
  }

  get generation(): bigint {
    return BigInt(this.room.generation);
  }

  get capabilities(): Capabilities {
    const { owner, onlyWatches } = this.roomClient;
    const inControl = this.isConnected && !onlyWatches && (!this.room.locked || owner);
    return {
      controlClock: inControl,
      topSpeed: ROOM_SPEEDS.most,
      leap: false,
      holdStill: false,
      seek: false,
      undo: false,
      clear: inControl,
      // It would sweep away everyone's cells.
      random: false,
      reshape: false,
      chooseEngine: false,
      draft: this.roomClient.connection.state !== 'closed',
    };
  }

  get ownColour(): number {
    const { colour } = this.roomClient.identity.player!;
    const ink = inkOf(colour);
    const faded = this.spotlight && inkOf(this.spotlight) !== ink ? FADED_OPACITY : 0xff;
    return ((this.editor.drafting ? faded & DRAFT_OPACITY : faded) << 24) | (ink & 0xffffff);
  }

  status(): WorldStatus {
    const { name, rule, topology, running, speed } = this.room;
    const { generation } = this;
    return {
      name,
      rule: rule.notation,
      topology,
      generation,
      population: BigInt(this.board.population()),
      edition: this.edition,
      running,
      held: false,
      speed,
      timeline: { start: generation, end: generation },
      capabilities: this.capabilities,
      storedOn: 'server',
      canUndo: false,
      canRedo: false,
      engine: { name: 'colour', simd: false },
    };
  }

  pattern(): Pattern {
    const { name, rule, topology } = this.room;
    const cells = cellsOfBoard(this.board);
    return createPattern({ name, rule, topology, cells, generation: this.generation });
  }

  timelineSummary(): TimelineSummary {
    return { samples: [], edits: [] };
  }

  bounds(): Box {
    return boundsOfBoard(this.board, this.frame);
  }

  stateAt(point: Point): State {
    const [x, y] = this.spanAt(point);
    return this.board.at(x, y) ? ALIVE : DEAD;
  }

  sample(region: SampleRegion): Samples {
    const { frame, editor } = this;
    const samples = sampleBoard(this.board, frame, region);
    if (this.spotlight) this.fadeOthers(samples.colours, inkOf(this.spotlight), region);
    if (!editor.drafting || region.level > 0) return samples;
    const [left, top] = [Number(region.x - frame.x), Number(region.y - frame.y)];
    for (const { x, y, alive } of editor.pending) {
      if (!alive || x < left || x >= left + region.columns) continue;
      const at = (y - top) * region.columns + x - left;
      samples.colours[at]! &= (DRAFT_OPACITY << 24) | 0xffffff;
    }
    return samples;
  }

  apply(command: Command | RoomCommand): void {
    try {
      if (command.type !== 'stroke' && command.type !== 'cancelStroke') this.editor.endStroke();
      this.perform(command);
    } finally {
      this.announce(CONTROLS.includes(command.type) ? 'status' : 'edit');
    }
  }

  holdStill(): void {
    // One player's look must not stop the clock for the others.
  }

  idleFor(): number {
    return Infinity;
  }

  work(): void {
    // The server's ticks are applied as they come.
  }

  leave(): void {
    this.roomClient.leave();
  }

  private get room(): Room {
    return this.roomClient.room!;
  }

  private get isConnected(): boolean {
    return this.roomClient.connection.state === 'connected';
  }

  private get frame(): Box {
    return boxOfBoard(this.room.board);
  }

  /** The board as this player sees it. */
  private get board(): ColourBoard {
    return (this.predicted ??= this.editor.predictBoard());
  }

  private fadeOthers(colours: Uint32Array, ink: Ink, region: SampleRegion): void {
    const own = this.board.copy();
    own.inks.set(own.inks.map((each) => (each === ink ? ink : NO_INK)));
    const lit = sampleBoard(own, this.frame, region).colours;
    colours.set(colours.map((each, at) => lit[at] || each & ((FADED_OPACITY << 24) | 0xffffff)));
  }

  private perform(command: Command | RoomCommand): void {
    const { editor, frame } = this;
    switch (command.type) {
      case 'play':
        return this.control({ type: 'start' });
      case 'pause':
        return this.control({ type: 'stop' });
      case 'step':
        if (this.room.running) this.control({ type: 'stop' });
        return this.control({ type: 'next' });
      case 'clear':
        return this.control({ type: 'reset' });
      case 'lock':
      case 'unlock':
        return this.control({ type: command.type });
      case 'speed':
        return this.control({ type: 'speed', speed: nearestRoomSpeed(command.speed) });
      case 'toggle':
        this.draw([command.at], command.seen);
        return editor.endStroke();
      case 'stroke':
        return this.draw(command.points, command.seen);
      case 'endStroke':
        return;
      case 'cancelStroke':
        return editor.cancelStroke();
      case 'place': {
        const dead = command.clear ? spansOfBox(command.clear, frame) : [];
        return editor.paint({ type: 'paint', dead, live: spansOf(command.cells, frame) });
      }
      case 'draft':
        return editor.openDraft(command.paint);
      case 'spotlight':
        this.spotlight = command.colour;
        return;
      case 'withdraw':
        return this.roomClient.withdraw(command.counter);
      case 'release':
        return editor.release();
      case 'discard':
        return editor.discard();
      default:
        throw new PetriError('that works only in your own worlds, not in a shared room');
    }
  }

  /** Unlike an edit, it does not wait for a connection: a Clear that came minutes late would do harm. */
  private control(control: Control): void {
    if (!this.isConnected) throw new PetriError('you are not connected to the room');
    this.roomClient.act(control);
  }

  private draw(points: readonly Point[], seen?: State): void {
    const cells = points.map((point) => this.spanAt(point));
    this.editor.draw(
      cells.filter((cell) => this.room.board.holds(cell)),
      seen,
    );
  }

  private spanAt({ x, y }: Point): Span {
    const { frame } = this;
    return [Number(x - frame.x), Number(y - frame.y), 1];
  }

  /** Whether the room was edited since this was last asked. A new snapshot may hide any edit. */
  private takeEdits(): boolean {
    const { room, seen } = this;
    this.seen = { room, edits: room.edits };
    return room !== seen?.room || room.edits !== seen.edits;
  }

  private announce(cause: Change['cause']): void {
    if (cause === 'edit') this.edition++;
    this.predicted = undefined;
    this.changes.emit({ cause });
  }
}
