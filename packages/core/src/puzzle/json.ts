/**
 * Lets `JSON.stringify` write an object's `bigint`s as decimal strings, where it would throw. Every result has this.
 * `toJSON` is not enumerable, because `postMessage` refuses to copy an object that lists a function.
 */
export function withBigintJson<Value extends object>(value: Value): Value {
  return Object.defineProperty(value, 'toJSON', { value: toJSON });
}

function toJSON(this: object): unknown {
  const copy: Record<string, unknown> = { ...this };
  for (const key in copy) copy[key] = withoutBigints(copy[key]);
  return copy;
}

function withoutBigints(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint' ? String(value) : value;
  return Array.isArray(value) ? value.map(withoutBigints) : 'toJSON' in value ? value : toJSON.call(value);
}
