import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { counted } from '../../../core/phrases.ts';
import { otherSide, type Square } from '../../../duel/board.ts';
import { draftAfterTap } from '../../../duel/draft.ts';
import {
  faultOf,
  MOST_MOVES,
  PASS,
  positionOf,
  resultOf,
  sideToMove,
  type Move,
  type Position,
  type Result,
} from '../../../duel/game.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorTextOf } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import '../rooms/invitation.ts';
import './duel-board.ts';
import type { Match, MatchState } from './match.ts';
import { MovePacer } from './move-pacer.ts';
import { pieces } from './pieces.ts';
import './replay-bar.ts';
import { rules } from './rules.ts';
import { isAnyUnsaved, noteTaught, wasTaught } from './saved-duels.ts';
import './scoreboard.ts';
import { gameScreen } from './styles.ts';
import {
  describeDraft,
  describeEnding,
  describeMove,
  describeTurn,
  lessonFor,
  LESSONS,
  titleOfResult,
} from './wording.ts';

/** The moment of a game that is on the screen. */
interface Scene {
  readonly state: MatchState;
  readonly position: Position;
  /** My draft, or a move that was made from this position. */
  readonly move?: Move;
  readonly result?: Result;
  readonly isMyTurn: boolean;
}

/** Plays a match: the score, the board, a line on what is happening, and what can be done. */
@customElement('petri-duel-screen')
export class GameScreen extends PetriElement {
  static override styles = [forms, actionRow, pieces, gameScreen];

  @property({ attribute: false }) match!: Match;
  /** For a duel by link. */
  @property({ attribute: false }) room?: string;

  @state() private draft?: Move;
  /** The generation that a replay has reached. */
  @state() private replayAt?: number;
  /** In place of the board. */
  @state() private panel?: 'rules' | 'invitation' | 'restart';
  @state() private isSending = false;
  @state() private errorText = '';
  @query('petri-duel-board') private board?: HTMLElement;

  private readonly pacer = new MovePacer();
  private scene?: Scene;
  /** The round and generation that the draft and the error belong to. */
  private moment = '';
  private lesson = wasTaught() ? LESSONS : 0;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKey);
    this.pacer.stop();
  }

  override willUpdate(): void {
    const state = this.match.state.value;
    if (!state) return;
    const { game, round, mySides, hasFreeSeat } = state;
    if (!this.scene && hasFreeSeat && mySides.length > 0 && game.moves.length === 0) {
      this.panel = 'invitation';
    } else if (this.panel === 'invitation' && this.scene?.state.hasFreeSeat && !hasFreeSeat) {
      this.panel = undefined;
    }
    const moment = `${round} ${game.moves.length}`;
    if (moment !== this.moment)
      [this.draft, this.replayAt, this.errorText] = [undefined, undefined, ''];
    this.moment = moment;
    this.pacer.follow(state);
    this.scene = this.sceneOf(state);
  }

  override render(): TemplateResult {
    const { scene, panel } = this;
    const problem = this.errorText || this.match.problem.value;
    return html`<header>
        <button class="round" aria-label="All games" @click=${() => this.app.sheet.open('play')}>
          ${icon('previous')}
        </button>
      </header>
      ${scene ? this.table(scene) : nothing}
      <p class="say ${problem ? 'error' : ''}" role="status">
        <span>${problem || (scene ? (panel ? '' : this.commentary(scene)) : 'Joining…')}</span>
      </p>
      <div class="actions">
        ${scene ? (panel ? this.panelButtons() : this.buttons(scene)) : nothing}
      </div>`;
  }

  private sceneOf(state: MatchState): Scene {
    const { game, mySides } = state;
    const shown = this.pacer.shown.value!;
    const generation = this.replayAt ?? shown.generation;
    const position = positionOf(game, generation);
    const result = resultOf(position);
    const isLatest = generation === game.moves.length;
    const isMyTurn = isLatest && !result && mySides.includes(sideToMove(position));
    const made = this.replayAt !== undefined || shown.withMove ? game.moves[generation] : undefined;
    return { state, position, result, isMyTurn, move: isMyTurn ? this.draft : made };
  }

  private table(scene: Scene): TemplateResult {
    const { state, position, move, result, isMyTurn } = scene;
    const isReplay = this.replayAt !== undefined;
    const watching = state.spectators > 0 ? ` · ${state.spectators} watching` : '';
    const count = result
      ? counted(position.generation, 'move')
      : `Move ${position.generation + 1} of ${isReplay ? state.game.moves.length : MOST_MOVES}`;
    return html`<petri-duel-scoreboard
        .position=${position}
        .move=${move}
        .names=${state.names}
      ></petri-duel-scoreboard>
      <small class="count"
        >${count}${watching}${isAnyUnsaved() ? ' · Not saved by this browser' : ''}</small
      >
      ${
        this.panel
          ? html`<div class="panel arriving" tabindex="0">${this.panelContent()}</div>`
          : html`<petri-duel-board
              .position=${position}
              .move=${move}
              .lastMove=${isReplay || result ? undefined : state.game.moves[position.generation - 1]}
              .playable=${isMyTurn && !this.isSending}
              @pick=${({ detail }: CustomEvent<Square>) =>
                this.choose(draftAfterTap(position, this.draft, detail))}
            ></petri-duel-board>`
      }
      ${
        result && !isReplay && !this.panel
          ? html`<div class="ending floating side-${result.winner}" aria-hidden="true">
              ${titleOfResult(state, result)}
            </div>`
          : nothing
      }`;
  }

  private commentary({ state, position, move, result, isMyTurn }: Scene): TemplateResult | string {
    const { generation } = position;
    if (result) {
      const title = titleOfResult(state, result).replace(/\b$/, '.');
      return html`<b>${title}</b> ${describeEnding(position, result)} ${rematchNews(state)}`;
    }
    if (!isMyTurn && move) return describeMove(state, generation);
    const lesson = isMyTurn && lessonFor(this.lesson, position, move);
    if (lesson) return lesson;
    if (move) return describeDraft(position, move);
    if (state.hasFreeSeat && !isMyTurn) {
      return state.mySides.length > 0
        ? 'Waiting for someone to open your link, and take the other seat.'
        : 'A seat is free. Take it, or stay and watch.';
    }
    const last = generation > 0 ? describeMove(state, generation - 1) : '';
    return html`${last} <b>${describeTurn(state, sideToMove(position))}.</b>`;
  }

  private buttons({ state, position, result, isMyTurn }: Scene): TemplateResult {
    const { draft, replayAt, isSending, match } = this;
    if (replayAt !== undefined) {
      return html`<petri-duel-replay
          .generation=${replayAt}
          .last=${state.game.moves.length}
          @seek=${({ detail }: CustomEvent<number>) => (this.replayAt = detail)}
        ></petri-duel-replay>
        <button @click=${() => (this.replayAt = undefined)}>Done</button>`;
    }
    const isSeated = state.mySides.length > 0;
    const hasAsked = state.mySides.some((side) => state.wantRematch.includes(side));
    const canConfirm = isMyTurn && draft && !faultOf(position, draft);
    const choices: (Choice | false)[] = result
      ? [
          ['Replay', true, () => (this.replayAt = 0)],
          isSeated && [
            'Rematch',
            !hasAsked,
            () => this.send('Could not ask', () => match.rematch()),
          ],
        ]
      : isSeated
        ? [
            draft
              ? ['Undo', isMyTurn, () => this.choose(undefined)]
              : ['Pass', isMyTurn, () => this.choose(PASS)],
            ['Confirm', Boolean(canConfirm), () => this.confirm()],
          ]
        : [
            state.hasFreeSeat && [
              'Take the seat',
              true,
              () => this.send('Could not sit down', () => match.takeSeat!()),
            ],
          ];
    const shown = choices.filter((choice) => choice !== false);
    return html`<button
        class="small"
        aria-label="How to play"
        @click=${() => (this.panel = 'rules')}
      >
        ?
      </button>
      ${
        this.room
          ? html`<button
              class="small"
              aria-label="Invite"
              @click=${() => (this.panel = 'invitation')}
            >
              ${icon('share')}
            </button>`
          : nothing
      }
      ${shown.map(
        ([label, isEnabled, run], at) =>
          html`<button
            class=${at === shown.length - 1 ? 'primary' : ''}
            aria-disabled=${!isEnabled || isSending}
            @click=${() => isEnabled && !isSending && run()}
          >
            ${label}
          </button>`,
      )}`;
  }

  private panelContent(): TemplateResult {
    if (this.panel === 'rules') return rules();
    if (this.panel === 'restart') {
      const moves = counted(this.scene!.state.game.moves.length, 'move');
      return html`<p>Give up this game, after ${moves}, and begin another?</p>`;
    }
    const label = this.scene!.state.hasFreeSeat
      ? 'Send this to your opponent. Later visitors watch'
      : 'Anyone with this link can watch';
    return html`<petri-invitation
      .app=${this.app}
      .duel=${{ id: this.room, label }}
    ></petri-invitation>`;
  }

  private panelButtons(): TemplateResult {
    const restart = (): void => {
      if (this.panel === 'rules' && this.scene!.state.game.moves.length > 0) {
        this.panel = 'restart';
        return;
      }
      this.panel = undefined;
      void this.match.rematch();
    };
    return html`${
        this.room || this.scene!.result
          ? nothing
          : html`<button @click=${restart}>
              ${this.panel === 'rules' ? 'New game' : 'Give up'}
            </button>`
      } <button class="primary" @click=${() => (this.panel = undefined)}>To the board</button>`;
  }

  private choose(draft: Move | undefined): void {
    this.draft = draft;
    this.errorText = '';
  }

  private async confirm(): Promise<void> {
    const { scene, draft } = this;
    if (!scene?.isMyTurn || !draft || faultOf(scene.position, draft)) return;
    if (!(await this.send('Could not move', () => this.match.move(draft)))) return;
    if (++this.lesson === LESSONS) noteTaught();
    this.requestUpdate();
  }

  /** Says whether it worked. */
  private async send(failure: string, task: () => Promise<void>): Promise<boolean> {
    if (this.isSending) return false;
    const { moment } = this;
    this.isSending = true;
    const errorText = await errorTextOf(failure, task);
    this.isSending = false;
    // A move may count though its answer is lost.
    if (moment === this.moment) this.errorText = errorText;
    return !errorText;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (this.panel || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === 'c') void this.confirm();
    else if (key === 'p' && this.scene?.isMyTurn && !this.isSending) this.choose(PASS);
    else if (key.startsWith('arrow') && !event.defaultPrevented) this.board?.focus();
  };
}

/** A button. One that is not enabled keeps the focus, which a disabled one would drop. */
type Choice = readonly [label: string, isEnabled: boolean, run: () => unknown];

function rematchNews({ wantRematch: [side], mySides, names }: MatchState): string {
  if (side === undefined) return '';
  return mySides.includes(side)
    ? `Waiting for ${names[otherSide(side)]} to agree to a rematch.`
    : `${names[side]} would like a rematch.`;
}
