const SPARE_SLOTS = 5000;
const PAGE = 64;

/**
 * An immutable map that is nearly as quick to fill and to read as a native one. All versions share one numbering of
 * their keys, and keep their values in pages, of which a write copies one.
 */
export class VersionedMap<K, V extends object> {
  private constructor(
    /** Numbers each key that any version has had. It only grows. */
    private readonly slots: Map<K, number>,
    private readonly pages: readonly (readonly (V | undefined)[] | undefined)[],
    readonly size: number,
  ) {}

  /** The keys must differ. */
  static of<K, V extends object>(keys: readonly K[], values: readonly V[]): VersionedMap<K, V> {
    const slots = new Map<K, number>();
    for (const key of keys) slots.set(key, slots.size);
    const length = Math.ceil(values.length / PAGE);
    const pages = Array.from({ length }, (_, page) => values.slice(page * PAGE, (page + 1) * PAGE));
    return new VersionedMap(slots, pages, values.length);
  }

  static from<K, V extends object>(entries: readonly (readonly [K, V])[]): VersionedMap<K, V> {
    return VersionedMap.of(
      entries.map(([key]) => key),
      entries.map(([, value]) => value),
    );
  }

  get(key: K): V | undefined {
    const slot = this.slots.get(key);
    return slot === undefined ? undefined : this.pages[Math.floor(slot / PAGE)]?.[slot % PAGE];
  }

  set(key: K, value: V): VersionedMap<K, V> {
    // Orders and statements come and go with each season, and their slots must not pile up.
    if (this.slots.size <= 2 * this.size + SPARE_SLOTS) return this.#with(key, value);
    return VersionedMap.from([...this]).#with(key, value);
  }

  delete(key: K): VersionedMap<K, V> {
    return this.#with(key, undefined);
  }

  *[Symbol.iterator](): Iterator<[K, V]> {
    for (const key of this.slots.keys()) {
      const value = this.get(key);
      if (value) yield [key, value];
    }
  }

  /** In the order of their slots. */
  values(): V[] {
    const values: V[] = [];
    for (const page of this.pages) for (const value of page ?? []) if (value) values.push(value);
    return values;
  }

  #with(key: K, value: V | undefined): VersionedMap<K, V> {
    const slot = this.slots.get(key) ?? this.slots.size;
    this.slots.set(key, slot);
    const pages = this.pages.slice();
    const page = pages[Math.floor(slot / PAGE)]?.slice() ?? [];
    const size = this.size + (value ? 1 : 0) - (page[slot % PAGE] ? 1 : 0);
    page[slot % PAGE] = value;
    pages[Math.floor(slot / PAGE)] = page;
    return new VersionedMap(this.slots, pages, size);
  }
}
