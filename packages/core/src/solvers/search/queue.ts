import { type Memory, Pages, placeOf } from './memory.js';

/** The items with one key, as a stack. Each of its pages begins with the `top` of the one below, or 0. */
interface Bucket {
  readonly key: number;
  top: number;
}

const pageLength = 16;
const bytesPerBucket = 200;

/** Gives back numbers in the order of their keys. Few keys differ, so each has a bucket, and a heap orders them. */
export class BucketQueue {
  readonly #memory: Memory;
  readonly #pages: Pages;
  /** The pages that have been emptied are a stack too. */
  #emptied = -1;
  readonly #buckets = new Map<number, Bucket>();
  readonly #heap: Bucket[] = [];
  /** By the last bits of their keys. It spares most look-ups in the map. */
  readonly #recent = new Array<Bucket | undefined>(256).fill(undefined);

  constructor(memory: Memory) {
    this.#memory = memory;
    this.#pages = new Pages(memory, Float64Array, pageLength);
  }

  /** `Infinity` when the queue is empty. */
  get leastKey(): number {
    return this.#heap.length > 0 ? this.#heap[0].key : Infinity;
  }

  push(key: number, item: number): void {
    let bucket = this.#recent[key & 255];
    if (bucket === undefined || bucket.key !== key)
      bucket = this.#recent[key & 255] = this.#buckets.get(key) ?? this.#addBucket(key);
    if (bucket.top % pageLength === 0) {
      const page = this.#emptied < 0 ? this.#pages.add() : this.#emptied;
      if (page === this.#emptied) this.#emptied = this.#read(page) | 0;
      this.#write(page, bucket.top);
      bucket.top = page + 1;
    }
    this.#write(bucket.top++, item);
  }

  /** Takes out an item with the least key. */
  pop(): number {
    const bucket = this.#heap[0];
    const item = this.#read(--bucket.top);
    if (bucket.top % pageLength === 1) {
      const page = bucket.top - 1;
      bucket.top = this.#read(page) | 0;
      this.#write(page, this.#emptied);
      this.#emptied = page;
      if (bucket.top === 0) this.#dropLeastBucket();
    }
    return item;
  }

  #read(address: number): number {
    return this.#pages.slabOf(address)[placeOf(address)];
  }

  #write(address: number, value: number): void {
    this.#pages.slabOf(address)[placeOf(address)] = value;
  }

  #addBucket(key: number): Bucket {
    const [bucket, heap] = [{ key, top: 0 }, this.#heap];
    this.#buckets.set(key, bucket);
    this.#memory.count(bytesPerBucket);
    let at = heap.length;
    for (; at > 0 && heap[(at - 1) >> 1].key > key; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    return (heap[at] = bucket);
  }

  #dropLeastBucket(): void {
    const heap = this.#heap;
    this.#buckets.delete(heap[0].key);
    this.#recent[heap[0].key & 255] = undefined;
    this.#memory.count(-bytesPerBucket);
    const last = heap.pop() as Bucket;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * child + 1) {
      if (child + 1 < heap.length && heap[child + 1].key < heap[child].key) child++;
      if (heap[child].key >= last.key) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
  }
}
