import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';

/** Reads JSON of one version. It gives nothing for a record that is damaged, or of another. */
export function recordDecoder<Schema extends v.GenericSchema>(
  schema: Schema,
  knownVersion: number,
): (text?: string) => Infer<Schema> | undefined {
  return (text = '') => {
    try {
      const { version, ...record } = JSON.parse(text);
      const isSound = version === knownVersion && v.is(schema, record);
      return isSound ? (record as Infer<Schema>) : undefined;
    } catch {
      return undefined;
    }
  };
}
