import { isInTextField } from '../../../client/input/keys.ts';

/** A file, or pasted or shared text. */
export type Source = File | string;

/** What a paste or a drop brings, unless it is nothing, or is meant for a text field. */
export function takeSources(event: Event, data: DataTransfer | null): Source[] | undefined {
  const files = Array.from(data?.files ?? []);
  if (isInTextField(event) && !(files.length > 0 && event.type === 'drop')) return undefined;
  event.preventDefault();
  const sources = files.length > 0 ? files : [data?.getData('text/plain') ?? ''];
  return sources[0] ? sources : undefined;
}
