import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { WorldSummary } from '../../../storage/saved-worlds.ts';
import type { PortableWorld } from '../../../storage/world-format.ts';
import type { SavedWorldsRequests } from '../../../worker/requests/requests.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { chooseFile } from '../../shared/file-picker.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { exportWorlds } from './export-worlds.ts';
import { formatImported, formatImportErrors, importFile } from './import-worlds.ts';
import { worldList } from './styles.ts';
import { nameOf, type CardAction } from './world-card.ts';

const FIRST_NOTE = 'Every world that you make or open is kept here, on this device.';
const UNKEPT_NOTE = 'To keep your world, choose Share in the menu, then Save a file.';

/** The latest last. They can be brought back until the page is closed, not just the sheet. */
const deleted: { readonly name: string; readonly world: PortableWorld }[] = [];

@customElement('petri-my-worlds-sheet')
export default class MyWorldsSheet extends PetriElement {
  static override styles = [forms, actionRow, worldList];

  @state() private listing: ReturnType<SavedWorldsRequests['listWorlds']> = { worlds: [] };
  @state() private news = '';
  @state() private errorText = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void this.change('Could not list your worlds', async () => undefined);
  }

  override render(): TemplateResult {
    const { worlds, openId, unkept } = this.listing;
    return html`
      ${unkept ? this.keepLine(unkept) : nothing}
      ${repeat(
        worlds,
        ({ id }) => id,
        (world) =>
          html`<petri-world-card
            .app=${this.app}
            .world=${world}
            .current=${world.id === openId}
            @act=${({ detail }: CustomEvent<CardAction>) =>
              this.change(`Could not ${detail.type} ${nameOf(world)}`, () =>
                this.act(world, detail),
              )}
          ></petri-world-card>`,
      )}
      ${worlds.length <= 1 && !unkept && !this.errorText ? html`<p class="note">${FIRST_NOTE}</p>` : nothing}
      <footer>
        <div role="status">
          ${this.news ? html`<p class="news">${this.news}</p>` : nothing} ${this.undoLine()}
        </div>
        ${errorLine(this.errorText)}
        ${this.errorText && worlds.length === 0 ? html`<p class="note">${UNKEPT_NOTE}</p>` : nothing}
        <div class="actions">
          <button @click=${() => chooseFile((file) => this.import(file))}>Import</button>
          <button @click=${this.export}>Export all</button>
          <button class="primary" @click=${() => this.app.sheet.open('newWorld')}>New</button>
        </div>
      </footer>
    `;
  }

  private keepLine(name: string): TemplateResult {
    const keep = (): unknown =>
      this.change(`Could not keep ${name}`, () => this.app.board.bridge.call('keepOpenWorld'));
    return html`<p class="news unkept">
      ${name} is not saved until you edit or keep it. <button @click=${keep}>Keep</button>
    </p>`;
  }

  private undoLine(): TemplateResult | typeof nothing {
    const last = deleted.at(-1);
    if (!last) return nothing;
    const undo = (): unknown =>
      this.change(`Could not bring ${last.name} back`, async () => {
        await this.app.board.bridge.call('restoreWorld', last.world);
        if (deleted.at(-1) === last) deleted.pop();
      });
    return html`<p class="news">Deleted ${last.name}. <button @click=${undo}>Undo</button></p>`;
  }

  private async act(world: WorldSummary, action: CardAction): Promise<void> {
    const { app } = this;
    switch (action.type) {
      case 'open':
        if (world.id !== this.listing.openId) {
          await app.board.showWorld((await app.board.bridge.call('openWorld', world.id)).view);
        }
        return app.sheet.close();
      case 'rename':
        return app.board.bridge.call('renameWorld', world.id, action.name);
      case 'duplicate':
        return app.board.bridge.call('duplicateWorld', world.id);
      case 'delete': {
        const outcome = await app.board.bridge.call('deleteWorld', world.id);
        deleted.push({ name: nameOf(world), world: outcome.deleted });
        if (outcome.instead) await app.board.showWorld(outcome.instead.view);
      }
    }
  }

  private export(): Promise<void> {
    return this.change('Could not export', async () => {
      this.news = (await exportWorlds(this.app.board)).leftOut;
    });
  }

  private async import(file: File): Promise<void> {
    let problems = '';
    await this.change(`Could not import ${file.name}`, async () => {
      this.news = `Importing ${file.name}…`;
      const imported = await importFile(this.app, file).finally(() => (this.news = ''));
      this.news = formatImported(imported);
      problems = formatImportErrors(imported);
    });
    this.errorText ||= problems;
  }

  private async change(failure: string, task: () => Promise<void>): Promise<void> {
    this.news = '';
    this.errorText = await errorTextOf(failure, async () => {
      await task();
      if (this.isInUse) this.listing = await this.app.board.bridge.call('listWorlds');
    });
  }
}
