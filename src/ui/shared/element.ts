import { SignalWatcher } from '@lit-labs/preact-signals';
import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { App } from './app.ts';

/** A component that is bound to the app's state: a signal that it reads re-renders it. */
export class PetriElement extends SignalWatcher(LitElement) {
  @property({ attribute: false }) app!: App;

  /** An answer may come after its sheet has closed, and must not start again what closing ended. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }
}
