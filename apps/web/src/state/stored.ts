/** Why something stored could not be taken up, or will not be kept. */
export type SaveTrouble = 'damaged' | 'newer' | 'no-storage';

type Unchecked<Value> = { [Field in keyof Value]?: unknown };

/** A small record in the browser's storage, as JSON with a format version. Where storage fails, nothing is kept. */
export class Stored<Value extends object> {
  readonly #key: string;
  readonly #version: number;
  readonly #store: 'localStorage' | 'sessionStorage';

  constructor(name: string, version: number, store: 'localStorage' | 'sessionStorage' = 'localStorage') {
    this.#key = `hanoi:${name}`;
    this.#version = version;
    this.#store = store;
  }

  /** Empty if nothing of this version is there. Anyone can edit storage, so the caller checks each field. */
  read(): Unchecked<Value> {
    const record = this.#record();
    return record?.version === this.#version ? record : {};
  }

  /** Says whether it was kept. What a newer release stored is left alone. */
  write(value: Value): boolean {
    if (this.#isNewer()) return false;
    try {
      globalThis[this.#store].setItem(this.#key, JSON.stringify({ version: this.#version, ...value }));
      return true;
    } catch {
      return false;
    }
  }

  /** Whether anything is there, of whatever version. */
  exists(): boolean {
    return this.#record() !== null;
  }

  /** What a newer release stored is left alone. */
  remove(): void {
    if (this.exists() && !this.#isNewer()) globalThis[this.#store].removeItem(this.#key);
  }

  /** For a record that its owner would miss: says what is wrong with it, and sets it aside if it is damaged. */
  inspect(isSound: (fields: Unchecked<Value>) => boolean): SaveTrouble | undefined {
    try {
      const store = globalThis[this.#store];
      if (store.getItem(this.#key) === null || isSound(this.read())) return undefined;
      if (this.#isNewer()) return 'newer';
      this.#setAside(store);
      return 'damaged';
    } catch {
      return 'no-storage';
    }
  }

  /** Moves the record to the first free key of `KEY:damaged:1`, `KEY:damaged:2`, … */
  #setAside(store: Storage): void {
    let copy = 1;
    while (store.getItem(`${this.#key}:damaged:${copy}`) !== null) copy++;
    store.setItem(`${this.#key}:damaged:${copy}`, store.getItem(this.#key) ?? '');
    store.removeItem(this.#key);
  }

  #isNewer(): boolean {
    return Number(this.#record()?.version) > this.#version;
  }

  #record(): (Partial<Value> & { version?: unknown }) | null {
    try {
      return JSON.parse(globalThis[this.#store].getItem(this.#key) ?? 'null');
    } catch {
      return null;
    }
  }
}
