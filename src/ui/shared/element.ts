import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Observable, Unsubscribe } from '../../core/observable.ts';
import type { App } from '../shell/app.ts';

/** A component that is bound to the app's state: what it reads with `watch` re-renders it. */
export class PetriElement extends LitElement {
  @property({ attribute: false }) app!: App;

  private readonly watched = new Map<object, Unsubscribe>();

  protected watch<T>(observable: Observable<T>): T {
    if (this.isConnected && !this.watched.has(observable)) {
      this.watched.set(
        observable,
        observable.subscribe(() => this.requestUpdate()),
      );
    }
    return observable.value;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unwatchAll();
  }

  /** An answer may come after its sheet has closed, and must not start again what closing ended. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** Each render names afresh what it depends on. */
  protected override scheduleUpdate(): void {
    this.unwatchAll();
    void super.scheduleUpdate();
  }

  private unwatchAll(): void {
    for (const unsubscribe of this.watched.values()) unsubscribe();
    this.watched.clear();
  }
}
