/** `Object.entries` that keeps the type of the keys, for a table that has no keys but its declared ones. */
export function typedEntries<Key extends string, Value>(table: Record<Key, Value>): [Key, Value][] {
  return Object.entries(table) as [Key, Value][];
}
