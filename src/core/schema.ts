import type { GenericSchema, InferOutput } from 'valibot';

/** The type of what a schema describes, read-only throughout. */
export type Infer<Schema extends GenericSchema> = DeepReadonly<InferOutput<Schema>>;

type DeepReadonly<T> = T extends Uint32Array
  ? T
  : { readonly [Key in keyof T]: DeepReadonly<T[Key]> };

/** Asked before any schema, as a later version may have other fields. */
export function isNewerThan(version: number, stored: unknown): boolean {
  return Number((stored as { version?: unknown } | null | undefined)?.version) > version;
}
