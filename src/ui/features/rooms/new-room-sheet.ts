import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { PetriError } from '../../../core/errors.ts';
import { isEmptyBox } from '../../../core/geometry/box.ts';
import type { Size } from '../../../core/geometry/size.ts';
import { hasJoinedEdges, hasTwistedEdges } from '../../../core/geometry/topology.ts';
import { grouped } from '../../../core/phrases.ts';
import { LIFE } from '../../../core/rules/rule-notation.ts';
import { LONGEST_NAME, ROOM_SPEEDS } from '../../../rooms/limits.ts';
import { parseRoomRule } from '../../../rooms/room.ts';
import { partTaken, spansTaken } from '../../../rooms/world-to-room.ts';
import type { WorldOutline } from '../../../worker/requests/requests.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { onSubmit } from '../../shared/on-submit.ts';
import { chip, chips, choice, type Option } from '../../shared/sheet-parts.ts';
import { SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { enterRoom } from './enter-room.ts';
import { keepToken, myPlayer } from './identity.ts';
import { rememberRoom } from './known-rooms.ts';
import { rationChoice } from './rations.ts';
import { createRoom } from './server.ts';
import { sizeAround, sizeLike, SIZES, SUGGESTED } from './sizes.ts';

const SPEEDS: Option<number>[] = [[ROOM_SPEEDS.least], [2], [4], [8], [ROOM_SPEEDS.most]];
const EDGES: Option<boolean>[] = [
  [false, 'Walls'],
  [true, 'Wrapping'],
];
const COLOURS: Option<boolean>[] = [
  [false, 'Blend'],
  [true, 'Majority, with scores'],
];

const formatSize = ({ width, height }: Size): string =>
  width === height ? `${width}` : `${width}×${height}`;

@customElement('petri-new-room-sheet')
export default class NewRoomSheet extends PetriElement<ModeContext> {
  static override styles = [
    forms,
    twoColumnsSideways,
    css`
      form {
        row-gap: 12px;
      }
      .chips button {
        padding: 0 4px;
      }
      .pair {
        display: grid;
        grid-template-columns: 3fr 2fr;
        gap: 10px;
      }
      @media ${SIDEWAYS} {
        .confirm {
          position: static;
          grid-column: 2;
          align-self: end;
          box-shadow: none;
        }
      }
    `,
  ];

  @state() private size = SUGGESTED;
  @state() private wrap = true;
  @state() private speed = ROOM_SPEEDS.usual;
  @state() private majority = false;
  @state() private ration?: number;
  @state() private fromWorld = false;
  /** The user's own world, which is not the one on the board while they are in a room. */
  @state() private world?: WorldOutline;
  /** The id of a room that has been made, but not entered. */
  @state() private made?: string;
  @state() private busy = false;
  @state() private errorText = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void this.app.board.bridge.call('outlineOwnWorld').then((world) => (this.world = world));
  }

  override render(): TemplateResult | typeof nothing {
    const { world, made } = this;
    if (!world) return nothing;
    if (made && this.errorText) return this.secondTry(made);
    const name = `${myPlayer().name}’s room`.slice(0, LONGEST_NAME);
    const own = this.fromWorld && sizeLike(world.topology);
    const sizes = new Map(
      [...SIZES, ...(own ? [own] : [])].map((each) => [formatSize(each), each]),
    );
    return html`<form
      @submit=${onSubmit((fields) => this.submit(fields))}
      @input=${() => (this.errorText = '')}
    >
      ${chips('Start with', [
        chip('A blank board', !this.fromWorld, () => this.startBlank()),
        chip('My world', this.fromWorld, () => this.takeWorld(world)),
      ])}
      ${chips(
        'Cells a side',
        [...sizes].map(([label, size]) =>
          chip(label, label === formatSize(this.size), () => (this.size = size)),
        ),
      )}
      ${choice('Edges', EDGES, this.wrap, (wrap) => (this.wrap = wrap))} ${this.twistNote(world)}
      ${choice('Generations a second', SPEEDS, this.speed, (speed) => (this.speed = speed))}
      ${choice('Colour of a newborn cell', COLOURS, this.majority, (majority) => (this.majority = majority))}
      ${this.majority ? rationChoice(this.ration, (ration) => (this.ration = ration)) : nothing}
      ${this.ruleNote(world)} ${this.cropWarning(world)} ${errorLine(this.errorText)}
      <div class="pair">
        <label class="field">
          <span>Name</span>
          <input name="name" required maxlength=${LONGEST_NAME} autocomplete="off" value=${name} />
        </label>
        <label class="field">
          <span>Rule</span>
          <input
            name="rule"
            required
            autocomplete="off"
            spellcheck="false"
            value=${roomRuleLike(world) ?? LIFE.notation}
          />
        </label>
      </div>
      <button class="confirm" ?disabled=${this.busy}>
        ${this.busy ? 'Making it…' : 'Make the room'}
      </button>
    </form>`;
  }

  private secondTry(id: string): TemplateResult {
    return html`${errorLine(this.errorText)}
      <p class="note">You will also find it under Play together.</p>
      <button class="confirm" ?disabled=${this.busy} @click=${() => this.enter(id)}>
        Enter the room
      </button>`;
  }

  private ruleNote(world: WorldOutline): TemplateResult | typeof nothing {
    const rule = roomRuleLike(world);
    if (rule === world.rule) return nothing;
    const note = rule
      ? 'A room has no History: only live cells come along.'
      : 'Rooms do not have your world’s rule, so Life is offered instead.';
    return html`<p class="note">${note}</p>`;
  }

  private twistNote({ topology }: WorldOutline): TemplateResult | typeof nothing {
    if (!this.fromWorld || !hasTwistedEdges(topology)) return nothing;
    return html`<p class="note">A room’s edges cannot twist as your world’s do.</p>`;
  }

  private cropWarning({ bounds }: WorldOutline): TemplateResult | typeof nothing {
    if (!this.fromWorld || !partTaken(bounds, this.size).crops) return nothing;
    const { width, height } = bounds;
    const extent = `${grouped(width)}×${grouped(height)}`;
    return errorLine(
      `Your pattern is ${extent}, so the room gets only its fullest part. Your own stays whole.`,
    );
  }

  private startBlank(): void {
    this.fromWorld = false;
    this.size = SUGGESTED;
  }

  private takeWorld({ topology, bounds }: WorldOutline): void {
    this.fromWorld = true;
    const own = sizeLike(topology);
    if (own) this.wrap = hasJoinedEdges(topology);
    this.size = own ?? sizeAround(bounds, this.size);
  }

  private async submit(fields: FormData): Promise<void> {
    this.busy = true;
    if (!this.made) {
      this.errorText = await errorTextOf('Could not make the room', () =>
        this.create(String(fields.get('name')), String(fields.get('rule'))),
      );
    }
    if (this.made) await this.enter(this.made);
    this.busy = false;
  }

  private async enter(id: string): Promise<void> {
    const { app } = this;
    this.busy = true;
    this.errorText = await errorTextOf(
      'The room was made, but you could not enter it',
      async () => {
        if (await enterRoom(app, id)) app.sheet.open('room');
      },
    );
    this.busy = false;
  }

  private async create(name: string, ruleText: string): Promise<void> {
    const { app, size, wrap, speed, majority, ration } = this;
    const rule = parseRoomRule(ruleText).source;
    const { bounds } = await app.board.bridge.call('outlineOwnWorld');
    const seeded = this.fromWorld && !isEmptyBox(bounds);
    const live = seeded ? spansTaken(await app.board.bridge.call('ownCellsIn', bounds), size) : [];
    // A pattern waits, so that those who are invited see it as it was.
    const settings = {
      ...size,
      name,
      rule,
      wrap,
      speed,
      running: !seeded,
      ...(majority && { majority, ration }),
    };
    const { id, token } = await createRoom({ ...settings, live, color: myPlayer().colour });
    keepToken(id, token);
    rememberRoom({ id, name, rule });
    this.made = id;
  }
}

/** The world's rule, without any History, if a room can run it. */
function roomRuleLike({ rule }: WorldOutline): string | undefined {
  try {
    return parseRoomRule(rule).notation;
  } catch (error) {
    if (error instanceof PetriError) return undefined;
    throw error;
  }
}
