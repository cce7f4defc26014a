import { type Id, type Thing, withoutEra } from './ids.ts';
import { matches, type Table } from './table.ts';

type Filter<T> = (thing: T) => T | undefined;

/** Another table, with each thing filtered when it is first read. Writes lie on top, and leave that table alone. */
export class FilteredTable<T extends Thing> implements Table<T> {
  #ordered: readonly T[] | undefined;

  private constructor(
    private readonly source: Table<T>,
    private readonly filter: Filter<T>,
    /** Undefined hides a thing of the source. */
    private readonly written: ReadonlyMap<Id, T | undefined>,
    private readonly afterWritten: number,
  ) {}

  static over<T extends Thing>(source: Table<T>, filter: Filter<T>): FilteredTable<T> {
    const known = new Map<T, T | null>();
    const once = (thing: T): T | undefined => {
      let seen = known.get(thing);
      if (seen === undefined) {
        seen = filter(thing) ?? null;
        known.set(thing, seen);
      }
      return seen ?? undefined;
    };
    return new FilteredTable(source, once, new Map(), 0);
  }

  get nextSeq(): number {
    return Math.max(this.source.nextSeq, this.afterWritten);
  }

  get size(): number {
    return this.all().length;
  }

  at(id: Id): T | undefined {
    if (this.written.size > 0 && this.written.has(withoutEra(id))) return this.written.get(withoutEra(id));
    const thing = this.source.at(id);
    return thing && this.filter(thing);
  }

  all(): readonly T[] {
    this.#ordered ??= this.#merged(this.source.all());
    return this.#ordered;
  }

  /** The source's index also finds things by a field that is secret, so each is tested again as it is known. */
  where(field: keyof T, value: unknown): T[] {
    return this.#merged(this.source.where(field, value)).filter((thing) => matches(thing[field], value));
  }

  with(thing: T): Table<T> {
    const written = new Map(this.written).set(withoutEra(thing.id), thing);
    return new FilteredTable(this.source, this.filter, written, Math.max(this.afterWritten, thing.seq + 1));
  }

  without(id: Id): Table<T> {
    const written = new Map(this.written).set(withoutEra(id), undefined);
    return new FilteredTable(this.source, this.filter, written, this.afterWritten);
  }

  #merged(found: readonly T[]): T[] {
    const { written } = this;
    const things: T[] = [];
    for (const thing of found) {
      const known = written.size > 0 && written.has(withoutEra(thing.id)) ? undefined : this.filter(thing);
      if (known) things.push(known);
    }
    if (written.size === 0) return things;
    for (const thing of written.values()) if (thing) things.push(thing);
    return things.sort((a, b) => a.seq - b.seq);
  }
}
