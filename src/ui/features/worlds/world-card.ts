import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { WorldSummary } from '../../../storage/saved-worlds.ts';
import '../../shared/blob-image.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon } from '../../shared/icons.ts';
import { observeHost } from '../../shared/observe-host.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { card } from './styles.ts';

/** What a card asks for, as the detail of an `act` event. */
export type CardAction =
  | { readonly type: 'open' | 'duplicate' | 'delete' }
  | { readonly type: 'rename'; readonly name: string };

const LONGEST_NAME = 80;

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function nameOf({ name }: WorldSummary): string {
  return name || 'Untitled';
}

/** One saved world: a tap opens it, and its other actions unfold beneath. */
@customElement('petri-world-card')
export class WorldCard extends PetriElement {
  static override styles = [forms, actionRow, card];

  @property({ attribute: false }) world!: WorldSummary;
  @property({ type: Boolean }) current = false;
  @state() private unfolded?: 'actions' | 'name';
  @state() private thumbnail?: Blob;
  @state() private unreadable = false;

  constructor() {
    super();
    // A long list is drawn only as far as it is scrolled.
    observeHost(
      this,
      new IntersectionObserver((entries, observer) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        this.app.board.bridge.call('thumbnail', this.world.id, this.app.settings.theme.value).then(
          (thumbnail) => (this.thumbnail = thumbnail),
          () => (this.unreadable = true),
        );
      }),
    );
  }

  override render(): TemplateResult {
    const { world, unfolded } = this;
    return html`<div class="summary">
        <button
          class="open"
          aria-current=${this.current}
          @click=${() => this.act({ type: 'open' })}
        >
          <petri-blob-image .blob=${this.thumbnail}></petri-blob-image>
          <span><b>${nameOf(world)}</b> <small>${this.note()}</small></span>
        </button>
        <button
          class="round"
          aria-label="More for ${nameOf(world)}"
          ?disabled=${world.unsaved && !this.current}
          aria-expanded=${Boolean(unfolded)}
          @click=${() => (this.unfolded = unfolded ? undefined : 'actions')}
        >
          ${icon('more')}
        </button>
      </div>
      ${unfolded === 'actions' ? this.actions() : unfolded ? this.nameForm() : nothing}`;
  }

  override updated(changed: Map<PropertyKey, unknown>): void {
    if (!changed.has('unfolded')) return;
    this.renderRoot.querySelector('.actions')?.scrollIntoView({ block: 'nearest' });
    const field = this.renderRoot.querySelector('input');
    field?.focus();
    field?.select();
  }

  private note(): string {
    if (this.unreadable) return 'Cannot be read';
    if (this.world.unsaved) return this.current ? 'Open now · Not saved' : 'Not saved';
    return this.current ? 'Open now' : WHEN.format(this.world.savedAt);
  }

  private actions(): TemplateResult {
    return html`<div class="actions">
      <button @click=${() => (this.unfolded = 'name')}>Rename</button>
      <button @click=${() => this.act({ type: 'duplicate' })}>Duplicate</button>
      <button class="danger" @click=${() => this.act({ type: 'delete' })}>Delete</button>
    </div>`;
  }

  private nameForm(): TemplateResult {
    return html`<form class="actions field" @submit=${this.rename}>
      <input
        aria-label="Name"
        required
        maxlength=${LONGEST_NAME}
        autocomplete="off"
        .value=${this.world.name ?? ''}
      />
      <button class="primary">Save</button>
    </form>`;
  }

  private rename(event: Event): void {
    event.preventDefault();
    const name = this.renderRoot.querySelector('input')!.value.trim();
    if (name) this.act({ type: 'rename', name });
  }

  private act(detail: CardAction): void {
    if (detail.type !== 'open') this.renderRoot.querySelector<HTMLElement>('.round')!.focus();
    this.unfolded = undefined;
    this.dispatchEvent(new CustomEvent('act', { detail }));
  }
}
