import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { counted, grouped } from '../../../core/phrases.ts';
import type { Collection } from '../../../storage/collection-format.ts';
import { removeCollection } from '../../../storage/collection-store.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { chooseFiles, chooseFolder } from '../../shared/file-picker.ts';
import { icon } from '../../shared/icons.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { progressBar } from '../../shared/styles/progress.ts';
import { adding, browse, lastOutcome, stopAdding } from './importer.ts';
import { addFiles } from './incoming.ts';
import { refreshCollections, stored } from './state.ts';
import { collectionCards } from './styles.ts';

const WHERE_TO_GET = [
  {
    title: 'LifeWiki',
    address: 'https://conwaylife.com/patterns/all.zip',
    about: 'Every pattern of the community’s encyclopedia, as one zip.',
  },
  {
    title: 'Golly',
    address: 'https://golly.sourceforge.io/',
    about:
      'Hundreds of great machines come with it. Choose its whole folder, so that Patterns finds its Rules.',
  },
];

/** Adds zips and folders of patterns to Patterns, and removes them. */
@customElement('petri-collections-sheet')
export default class CollectionsSheet extends PetriElement {
  static override styles = [forms, actionRow, progressBar, collectionCards];

  /** The id of the one that the user is being asked about. */
  @state() private removing?: string;
  /** The id of the one whose unreadable files are listed. */
  @state() private unfolded?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.change('Could not read your collections');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    lastOutcome.value = {};
  }

  override render(): TemplateResult {
    const { news, failure = '' } = lastOutcome.value;
    const { damaged } = stored.value;
    const busyId = adding.value?.collection?.id;
    const collections = stored.value.collections.filter(({ id }) => id !== busyId);
    const add = (files: File[]): void => addFiles(this.app, files);
    return html`
      <p>A zip or a folder of patterns becomes part of Patterns, to search and open offline.</p>
      <div class="actions">
        <button class="primary" @click=${() => chooseFiles(add)}>${icon('add')}Add a zip</button>
        <button @click=${() => chooseFolder(add)}>${icon('open')}Add a folder</button>
      </div>
      <p class=${news ? 'news' : 'unseen'} role="status">${news}</p>
      ${errorLine(failure)} ${this.progress()}
      ${repeat(
        collections,
        ({ id }) => id,
        (collection) => this.card(collection),
      )}
      ${damaged.map(
        ({ id, cause }) =>
          html`<article>
            <small>A collection cannot be read: ${cause}.</small>
            ${this.actions(id, 'it')}
          </article>`,
      )}
      <section>
        <h3>Where to get one</h3>
        ${WHERE_TO_GET.map(
          ({ title, address, about }) =>
            html`<a href=${address} target="_blank" rel="noreferrer">
              <b>${title}</b> <small>${about}</small>
              <small class="address">${address.replace(/^https:\/\/|\/$/g, '')}</small>
            </a>`,
        )}
      </section>
      <p class="note">
        Collections stay on this device, and Export all leaves them out, so keep the originals.
      </p>
    `;
  }

  private progress(): TemplateResult | typeof nothing {
    if (!adding.value) return nothing;
    const { name, collection } = adding.value;
    const { filesRead = 0, files = 1 } = collection ?? {};
    return html`<article>
      <b>${name}</b>
      <progress aria-label="Adding ${name}" max=${files} value=${filesRead}></progress>
      <small>
        ${collection ? `Read ${formatShare(collection)}.` : 'Looking through it…'} You can close
        this and play meanwhile.
      </small>
      <div class="actions"><button @click=${stopAdding}>Stop</button></div>
    </article>`;
  }

  private card(collection: Collection): TemplateResult {
    const { id, name, patterns, filesRead, files } = collection;
    const partly = html`<small class="partly">
      Only ${formatShare(collection)} have been read. Add it again to go on from there.
    </small>`;
    const show = html`<button
      aria-label="Browse ${name}"
      @click=${() => browse(this.app, collection)}
    >
      ${icon('patterns')}Browse
    </button>`;
    return html`<article>
      <b>${name}</b> <small>${formatContents(collection)}</small>
      ${filesRead < files ? partly : nothing} ${this.unreadable(collection)}
      ${this.actions(id, name, patterns > 0 ? show : undefined)}
    </article>`;
  }

  private unreadable({ id, unreadable }: Collection): TemplateResult | typeof nothing {
    if (unreadable.length === 0) return nothing;
    const toggle = ({ target }: Event): void => {
      if ((target as HTMLDetailsElement).open) this.unfolded = id;
      else if (this.unfolded === id) this.unfolded = undefined;
    };
    const advice = html`<small>
      If you have the rule files that they need, open those, and then add the collection again.
    </small>`;
    const list = (): TemplateResult =>
      html`${unreadable.some(({ needs }) => needs) ? advice : nothing}
        <ul tabindex="0" aria-label="Files that could not be read">
          ${unreadable.map(({ path, cause }) => html`<li><b>${path}</b> ${cause}</li>`)}
        </ul>`;
    return html`<details .open=${this.unfolded === id} @toggle=${toggle}>
      <summary>${counted(unreadable.length, 'file')} could not be read</summary>
      ${this.unfolded === id ? list() : nothing}
    </details>`;
  }

  /** "Keep" takes the place of "Remove", so that a double tap removes nothing. */
  private actions(id: string, name: string, first?: TemplateResult): TemplateResult {
    const isAsking = this.removing === id;
    const question = html`<p role="alert">
      Remove ${name} from Patterns? Worlds that you opened from it stay.
    </p>`;
    const remove = (): unknown => this.change('Could not remove it', () => removeCollection(id));
    return html`${isAsking ? question : nothing}
      <div class="actions">
        ${isAsking ? html`<button class="danger" @click=${remove}>Remove it</button>` : first}
        <button
          aria-label=${isAsking ? nothing : `Remove ${name}`}
          @click=${() => (this.removing = isAsking ? undefined : id)}
        >
          ${isAsking ? 'Keep it' : html`${icon('clear')}Remove`}
        </button>
      </div>`;
  }

  private async change(what: string, task?: () => Promise<void>): Promise<void> {
    const failure = await errorTextOf(what, async () => {
      await task?.();
      await refreshCollections();
    });
    this.removing = undefined;
    if (failure || task) lastOutcome.value = { failure };
  }
}

function formatShare({ filesRead, files }: Collection): string {
  return `${grouped(filesRead)} of ${counted(files, 'file')}`;
}

function formatContents({ patterns, repeats, others }: Collection): string {
  const passedOver = [
    repeats > 0 && `${counted(repeats, 'file')} with the same pattern in a second format`,
    others > 0 && `${counted(others, 'file')} of other kinds`,
  ].filter(Boolean);
  const rest = passedOver.length > 0 ? ` Passed over ${passedOver.join(', and ')}.` : '';
  return `${counted(patterns, 'pattern')}.${rest}`;
}
