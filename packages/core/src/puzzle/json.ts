/**
 * Lets `JSON.stringify` write an object's `bigint`s as decimal strings, where it would throw. Every result has this.
 * `toJSON` is not enumerable, because `postMessage` refuses to copy an object that lists a function.
 */
export function withBigintJson<Value extends object>(value: Value): Value {
  return Object.defineProperty(value, 'toJSON', { value: toJSON });
}

function toJSON(this: object): unknown {
  return JSON.parse(
    JSON.stringify({ ...this }, (_, item: unknown) => (typeof item === 'bigint' ? String(item) : item)),
  );
}
