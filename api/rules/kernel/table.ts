import { append } from './groups.ts';
import { type Id, type Thing, withoutEra } from './ids.ts';
import { VersionedMap } from './versioned-map.ts';

type Index = VersionedMap<unknown, readonly Id[]>;

/** Past this size, rebuilding an index when it is next read is cheaper than copying the group at every write. */
const LARGEST_KEPT_GROUP = 1000;

export function indexedValues(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return [...new Set(value)];
  return value === undefined ? [] : [value];
}

/** Whether `where` finds a value in a field. */
export function matches(field: unknown, value: unknown): boolean {
  return field === value || (Array.isArray(field) && field.includes(value));
}

/** The things of one kind. Immutable. Lists come oldest first. */
export interface Table<T extends Thing> {
  readonly size: number;
  readonly nextSeq: number;
  /** Whatever has this id's slug, from any era. */
  at(id: Id): T | undefined;
  all(): readonly T[];
  where(field: keyof T, value: unknown): T[];
  with(thing: T): Table<T>;
  without(id: Id): Table<T>;
}

/** An index is built when first read, then carried from version to version. */
export class IndexedTable<T extends Thing> implements Table<T> {
  #ordered: readonly T[] | undefined;

  private constructor(
    private readonly things: VersionedMap<Id, T>,
    /** Versions share this until a write moves a thing within one of them. */
    private indexes: ReadonlyMap<keyof T, Index>,
    readonly nextSeq: number,
  ) {}

  /** Give `nextSeq` where things were removed: an undo may bring them back, so their places stay taken. */
  static of<T extends Thing>(things: readonly T[], nextSeq = 1): Table<T> {
    const keys = things.map(({ id }) => withoutEra(id));
    const lastSeq = things.reduce((highest, { seq }) => Math.max(highest, seq), 0);
    return new IndexedTable(VersionedMap.of(keys, things), new Map(), Math.max(nextSeq, lastSeq + 1));
  }

  get size(): number {
    return this.things.size;
  }

  at(id: Id): T | undefined {
    return this.things.get(withoutEra(id));
  }

  all(): readonly T[] {
    this.#ordered ??= this.things.values().sort((a, b) => a.seq - b.seq);
    return this.#ordered;
  }

  where(field: keyof T, value: unknown): T[] {
    const things: T[] = [];
    let inOrder = true;
    for (const key of (this.indexes.get(field) ?? this.#buildIndex(field)).get(value) ?? []) {
      const thing = this.things.get(key) as T;
      inOrder &&= thing.seq > (things.at(-1)?.seq ?? 0);
      things.push(thing);
    }
    // Most groups are, and to begin a sort takes longer than all the rest.
    return inOrder ? things : things.sort((a, b) => a.seq - b.seq);
  }

  with(thing: T): Table<T> {
    const key = withoutEra(thing.id);
    return new IndexedTable(
      this.things.set(key, thing),
      this.#reindexed(key, thing),
      Math.max(this.nextSeq, thing.seq + 1),
    );
  }

  without(id: Id): Table<T> {
    const key = withoutEra(id);
    return new IndexedTable(this.things.delete(key), this.#reindexed(key, undefined), this.nextSeq);
  }

  #buildIndex(field: keyof T): Index {
    const groups = new Map<unknown, Id[]>();
    for (const thing of this.all()) {
      const key = withoutEra(thing.id);
      for (const value of indexedValues(thing[field])) append(groups, value, key);
    }
    const index: Index = VersionedMap.of([...groups.keys()], [...groups.values()]);
    this.indexes = new Map(this.indexes).set(field, index);
    return index;
  }

  #reindexed(key: Id, after: T | undefined): ReadonlyMap<keyof T, Index> {
    const before = this.things.get(key);
    let indexes: Map<keyof T, Index> | undefined;
    for (const field of this.indexes.keys()) {
      if (before?.[field] === after?.[field]) continue;
      indexes ??= new Map(this.indexes);
      const kept = moved(indexes.get(field) as Index, key, before?.[field], after?.[field]);
      if (kept) indexes.set(field, kept);
      else indexes.delete(field);
    }
    return indexes ?? this.indexes;
  }
}

function moved(index: Index, key: Id, from: unknown, to: unknown): Index | undefined {
  const left = indexedValues(from);
  const joined = indexedValues(to);
  if ([...left, ...joined].some((value) => (index.get(value)?.length ?? 0) > LARGEST_KEPT_GROUP)) return undefined;
  let groups = index;
  for (const value of left) {
    const rest = (groups.get(value) ?? []).filter((other) => other !== key);
    groups = rest.length > 0 ? groups.set(value, rest) : groups.delete(value);
  }
  for (const value of joined) groups = groups.set(value, [...(groups.get(value) ?? []), key]);
  return groups;
}
