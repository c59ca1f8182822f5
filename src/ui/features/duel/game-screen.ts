import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { counted } from '../../../core/phrases.ts';
import type { Square } from '../../../duel/board.ts';
import { draftAfterTap } from '../../../duel/draft.ts';
import { faultOf, PASS, positionOf, resultOf, type Move } from '../../../duel/game.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorTextOf } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import '../rooms/invitation.ts';
import './duel-board.ts';
import type { Match, MatchState } from './match.ts';
import { MovePacer } from './move-pacer.ts';
import './name-field.ts';
import { pieces } from './pieces.ts';
import './replay-bar.ts';
import { rules } from './rules.ts';
import { isAnyUnsaved, noteTaught, wasTaught } from './saved-duels.ts';
import { canSit, commentaryOn, progressOf, sceneOf, type Scene } from './scene.ts';
import './scoreboard.ts';
import { gameScreen } from './styles.ts';
import { isLastLesson, titleOfResult } from './wording.ts';

/** The last three are panels, in place of the board. */
type View = 'game' | 'replay' | 'rules' | 'invitation' | 'giveUp';

/** Plays a match: the score, the board, a line on what is happening, and what can be done. */
@customElement('petri-duel-screen')
export class GameScreen extends PetriElement {
  static override styles = [forms, actionRow, pieces, gameScreen];

  @property({ attribute: false }) match!: Match;

  @state() private view: View = 'game';
  @state() private draft?: Move;
  /** The generation that a replay has reached. */
  @state() private replayAt = 0;
  @state() private isSending = false;
  @state() private errorText = '';
  @query('petri-duel-board') private board?: HTMLElement;

  private readonly pacer = new MovePacer();
  private scene?: Scene;
  /** The round, generation and sides that the draft, the error and the replay belong to. */
  private moment = '';
  private hadProblem = false;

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
    const hasProblem = Boolean(this.match.problem.value);
    // What failed for want of a connection would now say what is no longer so.
    if (this.hadProblem && !hasProblem) this.errorText = '';
    this.hadProblem = hasProblem;
    if (!state) return;
    this.follow(state, this.scene?.state);
    const replay = this.view === 'replay' && { generation: this.replayAt, withMove: true };
    this.scene = sceneOf(state, replay || this.pacer.shown.value!, this.draft);
  }

  override render(): TemplateResult {
    const { scene } = this;
    const problem = this.errorText || this.match.problem.value;
    const words = scene ? commentaryOn(scene, !wasTaught()) : 'Joining…';
    const asksName = !problem && !this.hasPanel && Boolean(scene && canSit(scene));
    const isUnseen = asksName || (this.hasPanel && !this.errorText);
    return html`<header>
        <button class="round" aria-label="All games" @click=${() => this.app.sheet.open('play')}>
          ${icon('previous')}
        </button>
      </header>
      ${scene && this.score(scene)}
      ${scene && (this.hasPanel ? this.panel(scene) : this.table(scene))}
      <p class="say ${problem ? 'error' : ''} ${isUnseen ? 'unseen' : ''}" role="status">
        <span>${problem || words}</span>
      </p>
      ${asksName ? html`<petri-duel-name class="guest" label="A seat is free. Play as"></petri-duel-name>` : nothing}
      <div class="actions">${scene && this.buttons(scene)}</div>`;
  }

  private get hasPanel(): boolean {
    return this.view !== 'game' && this.view !== 'replay';
  }

  private follow(state: MatchState, before?: MatchState): void {
    const { game, round, mySides, hasFreeSeat } = state;
    const isNewInvitation = !before && hasFreeSeat && mySides.length > 0 && game.moves.length === 0;
    const wasAccepted = before?.hasFreeSeat && !hasFreeSeat;
    if (isNewInvitation) this.view = 'invitation';
    if (this.view === 'giveUp' && resultOf(positionOf(game))) this.view = 'game';
    if (wasAccepted && this.view === 'invitation') this.view = 'game';
    this.pacer.follow(state);

    const moment = `${round} ${game.moves.length} ${mySides}`;
    if (moment === this.moment) return;
    this.moment = moment;
    this.choose(undefined);
    if (this.view === 'replay') this.view = 'game';
  }

  private score(scene: Scene): TemplateResult {
    const { state, position, move } = scene;
    const facts = [progressOf(scene, this.view === 'replay'), state.remark];
    if (isAnyUnsaved()) facts.push('This browser will not save it');
    return html`<petri-duel-scoreboard
        .position=${position}
        .move=${move}
        .names=${state.names}
      ></petri-duel-scoreboard>
      <small class="count">${facts.filter(Boolean).join(' · ')}</small>`;
  }

  private table({ state, position, move, result, isMyTurn }: Scene): TemplateResult {
    const isLive = this.view === 'game';
    const pick = ({ detail }: CustomEvent<Square>): void =>
      this.choose(draftAfterTap(position, this.draft, detail));
    return html`<petri-duel-board
        .position=${position}
        .move=${move}
        .lastMove=${isLive && !result ? state.game.moves[position.generation - 1] : undefined}
        .playable=${isMyTurn && !this.isSending}
        @pick=${pick}
      ></petri-duel-board>
      ${
        isLive && result
          ? html`<div class="ending floating side-${result.winner}" aria-hidden="true">
              ${titleOfResult(state, result)}
            </div>`
          : nothing
      }`;
  }

  private panel({ state }: Scene): TemplateResult {
    const label = state.hasFreeSeat
      ? 'Send this to your opponent. Later visitors watch'
      : 'Anyone with this link can watch';
    let content = rules();
    if (this.view === 'giveUp') {
      const moves = counted(state.game.moves.length, 'move');
      const outcome = this.match.resign ? 'let your opponent win' : 'begin another';
      content = html`<p>Give up this game, after ${moves}, and ${outcome}?</p>`;
    } else if (this.view === 'invitation') {
      content = html`<petri-invitation
          .app=${this.app}
          .room=${this.match.room}
          .label=${label}
          subject="A duel of Life"
        ></petri-invitation>
        ${state.mySides.length > 0 ? html`<petri-duel-name @rename=${() => this.rename()}></petri-duel-name>` : nothing}`;
    }
    return html`<div class="panel arriving" tabindex="0">${content}</div>`;
  }

  private buttons(scene: Scene): TemplateResult {
    const { game } = scene.state;
    const back = (): unknown => this.turnTo('game');
    if (this.view === 'replay') {
      return html`<petri-duel-replay
          .generation=${this.replayAt}
          .last=${game.moves.length}
          @seek=${({ detail }: CustomEvent<number>) => (this.replayAt = detail)}
        ></petri-duel-replay>
        ${this.button('Done', back)}`;
    }
    if (this.hasPanel) {
      return html`${scene.result ? nothing : this.wayOut(scene.state)}
      ${this.button('To the board', back, 'primary')}`;
    }
    return html`<button class="small" aria-label="How to play" @click=${() => this.turnTo('rules')}>
        ?
      </button>
      ${
        this.match.room &&
        html`<button class="small" aria-label="Invite" @click=${() => this.turnTo('invitation')}>
          ${icon('share')}
        </button>`
      }
      ${this.choices(scene)}`;
  }

  /** Ends a game that is under way, and asks first. */
  private wayOut({ game, mySides, hasFreeSeat }: MatchState): TemplateResult | typeof nothing {
    const { match } = this;
    const isAsking = this.view === 'giveUp';
    const ask = (): unknown => this.turnTo('giveUp');
    if (match.resign) {
      if (mySides.length === 0 || hasFreeSeat) return nothing;
      const resign = async (): Promise<unknown> =>
        (await this.send('Could not give up', () => match.resign!())) && this.turnTo('game');
      return isAsking ? this.button('Give up', resign) : this.button('Give up…', ask);
    }
    const restart = (): unknown => Promise.all([match.rematch(), this.turnTo('game')]);
    if (isAsking) return this.button('Give up', restart);
    return this.button('New game', game.moves.length > 0 ? ask : restart);
  }

  private choices(scene: Scene): TemplateResult[] {
    const { state, result, isMyTurn } = scene;
    const { mySides, wantRematch } = state;
    const { draft, match } = this;
    const replay = this.button('Replay', () => this.turnTo('replay'));
    if (mySides.length === 0) {
      const sit = (): unknown => this.send('Could not sit down', () => match.takeSeat!());
      if (result) return [replay];
      return canSit(scene) ? [this.button('Take the seat', sit, 'primary')] : [];
    }
    if (result) {
      const hasAsked = mySides.some((side) => wantRematch.includes(side));
      const ask = (): unknown => this.send('Could not ask', () => match.rematch());
      return [replay, this.button('Rematch', !hasAsked && ask, 'primary')];
    }
    return [
      this.button(
        draft ? 'Undo' : 'Pass',
        isMyTurn && (() => this.choose(draft ? undefined : PASS)),
      ),
      this.button('Confirm', this.canConfirm && (() => this.confirm()), 'primary'),
    ];
  }

  /** With nothing to run it only says that it is disabled, as one that is would drop the focus. */
  private button(label: string, run: false | (() => unknown), kind = ''): TemplateResult {
    const enabled = !this.isSending && run;
    return html`<button
      class=${kind}
      aria-disabled=${!enabled}
      @click=${() => enabled && enabled()}
    >
      ${label}
    </button>`;
  }

  /** The button that was pressed goes, so the focus is given a new place. */
  private async turnTo(view: View): Promise<void> {
    this.view = view;
    this.replayAt = 0;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.panel, .actions > button:last-of-type')?.focus();
  }

  private choose(draft: Move | undefined): void {
    this.draft = draft;
    this.errorText = '';
  }

  private get canConfirm(): boolean {
    const { scene, draft } = this;
    return Boolean(scene?.isMyTurn && draft && !faultOf(scene.position, draft));
  }

  private async confirm(): Promise<void> {
    const { position, state } = this.scene!;
    const counts = await this.send('Could not move', () => this.match.move(this.draft!));
    if (counts && isLastLesson(state, position)) noteTaught();
  }

  /** The buttons stay in use meanwhile, as it is a tap on one that ends the typing. */
  private async rename(): Promise<void> {
    this.errorText = await errorTextOf('Could not change your name', () => this.match.takeSeat!());
  }

  /** Says whether it worked. */
  private async send(failure: string, task: () => Promise<void>): Promise<boolean> {
    const { moment } = this;
    this.isSending = true;
    const errorText = await errorTextOf(failure, task);
    this.isSending = false;
    // A move may count though its answer is lost.
    if (moment === this.moment) this.errorText = errorText;
    return !errorText;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (!this.isInUse) return;
    if (this.hasPanel || this.isSending || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === 'c' && this.canConfirm) void this.confirm();
    if (key === 'p' && this.scene?.isMyTurn) this.choose(PASS);
    if (key.startsWith('arrow') && !event.defaultPrevented) this.board?.focus();
  };
}
