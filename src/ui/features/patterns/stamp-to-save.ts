import { Observable } from '../../../core/observable.ts';
import type { Pattern } from '../../../core/pattern.ts';

/** Handed from a selection to the sheet that names it. */
export const stampToSave = new Observable<Pattern | undefined>(undefined);
