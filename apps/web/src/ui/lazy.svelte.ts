/** Gives a part of the site: undefined while it is being fetched, and null if it could not be. */
export type Lazy<Value> = () => Value | null | undefined;

/** For each part that could not be fetched, how to forget that. */
const failures: (() => void)[] = [];

/** Fetches a module when its default export is first asked for. Whatever asked is redrawn once it has come. */
export function lazy<Value>(load: () => Promise<{ default: Value }>): Lazy<Value> {
  let value = $state.raw<Value | null>();
  let loading: Promise<void> | undefined;

  function fail(): void {
    value = null;
    failures.push(() => (value = loading = undefined));
  }

  return () => {
    loading ??= load().then((module) => void (value = module.default), fail);
    return value;
  };
}

/** Has every part that failed fetched again, as soon as it is asked for. */
export function forgetFailures(): void {
  for (const forget of failures.splice(0)) forget();
}
