// A sheet reads a few of a campaign's thousands of things, and to search their text is far quicker than to parse it.
import { type Changes, evolve, withPatch } from '../rules/kernel/changes.ts';
import type { Game } from '../rules/kernel/game.ts';
import { type Id, isKind, type Thing, withoutEra } from '../rules/kernel/ids.ts';
import type { Kind } from '../rules/kernel/kind.ts';
import { IndexedTable, matches, type Table } from '../rules/kernel/table.ts';

/** JSON allows a tab between values, and never has one within a string. */
const MARK = '\t';
/** So many take about as long as parsing everything. */
const MOST_SEARCHES = 30;

/** As JSON, with a mark on each side of each thing. */
export function markedList(things: readonly Thing[]): string {
  return `[${things.map((thing) => MARK + JSON.stringify(thing) + MARK).join()}]`;
}

/** Each of its searches may find too much. */
interface Source {
  withId(key: Id): (Thing | undefined)[];
  withValue(field: keyof Thing, value: string): (Thing | undefined)[];
  all(): readonly Thing[];
}

/** The things of a kind, in text that holds one `markedList`. Format 2 also allows a list with no marks. */
export function tableIn(text: Buffer, kind: Kind, parse: () => readonly Thing[], nextSeq?: number): Table<Thing> {
  const all = () => parse().filter(({ id }) => isKind(id, kind));
  if (!text.includes(MARK)) return IndexedTable.of(all(), nextSeq);
  const list = text.subarray(text.indexOf(MARK), text.lastIndexOf(MARK) + 1);
  const parsed = new Map<number, Thing>();
  const containing = (words: string): Thing[] => {
    const things: Thing[] = [];
    for (let at = list.indexOf(words); at >= 0; at = list.indexOf(words, at)) {
      const start = list.lastIndexOf(MARK, at);
      at = list.indexOf(MARK, at);
      if (!parsed.has(start)) parsed.set(start, JSON.parse(list.toString('utf8', start, at)));
      things.push(parsed.get(start) as Thing);
    }
    return things.filter(({ id }) => isKind(id, kind));
  };
  return new StoredTable(nextSeq, {
    // Without its closing quote, since an era may follow.
    withId: (key) => containing(`"id":${JSON.stringify(key).slice(0, -1)}`),
    withValue: (_field, value) => containing(JSON.stringify(value)),
    all,
  });
}

/** The things of a kind after some changes to them, each of which is applied when its thing is read. */
export function tableAfter(base: Game, kind: Kind, changes: Changes, nextSeq?: number): Table<Thing> {
  const below = base.table(kind) as unknown as Table<Thing>;
  const removed = new Set(changes.removed);
  const patches = new Map(changes.patched.map((patch) => [patch.id, patch]));
  const changed = (was: Thing | undefined): Thing | undefined => {
    if (!was || removed.has(was.id)) return undefined;
    const patch = patches.get(was.id);
    return patch ? withPatch(was, patch) : was;
  };
  return new StoredTable(nextSeq, {
    withId: (key) => [changed(below.at(key)), ...changes.added],
    withValue: (field, value) => {
      const moved = changes.patched.filter(({ set }) => matches(set[field], value)).map(({ id }) => below.at(id));
      return [...[...below.where(field, value), ...moved].map(changed), ...changes.added];
    },
    all: () => evolve(base, changes).all(kind),
  });
}

/** Answers its first few lookups by searching its source, and all else from the whole table. */
class StoredTable implements Table<Thing> {
  #source: Source | undefined;
  #table: Table<Thing> | undefined;
  #searches = 0;
  /** Rules may compare things by identity, so each is given out as one object throughout. */
  readonly #given = new Map<Id, Thing>();

  constructor(
    private readonly storedNextSeq: number | undefined,
    source: Source,
  ) {
    this.#source = source;
  }

  get size(): number {
    return this.#whole().size;
  }

  get nextSeq(): number {
    return this.#whole().nextSeq;
  }

  at(id: Id): Thing | undefined {
    const key = withoutEra(id);
    const given = this.#given.get(key);
    if (given) return given;
    const source = this.#searchable();
    if (!source) return this.#whole().at(key);
    return this.#give(source.withId(key), (thing) => withoutEra(thing.id) === key)[0];
  }

  where(field: keyof Thing, value: unknown): Thing[] {
    const source = typeof value === 'string' && this.#searchable();
    if (!source) return this.#whole().where(field, value);
    return this.#give(source.withValue(field, value), (thing) => matches(thing[field], value));
  }

  all(): readonly Thing[] {
    return this.#whole().all();
  }

  with(thing: Thing): Table<Thing> {
    return this.#whole().with(thing);
  }

  without(id: Id): Table<Thing> {
    return this.#whole().without(id);
  }

  #searchable(): Source | undefined {
    return this.#source && this.#searches++ < MOST_SEARCHES ? this.#source : undefined;
  }

  #give(found: readonly (Thing | undefined)[], fits: (thing: Thing) => boolean): Thing[] {
    const things = new Set<Thing>();
    for (const thing of found) {
      if (!thing || !fits(thing)) continue;
      const key = withoutEra(thing.id);
      if (!this.#given.has(key)) this.#given.set(key, thing);
      things.add(this.#given.get(key) as Thing);
    }
    return [...things].sort((a, b) => a.seq - b.seq);
  }

  #whole(): Table<Thing> {
    if (!this.#table) {
      const things = (this.#source as Source).all().map((thing) => this.#given.get(withoutEra(thing.id)) ?? thing);
      this.#table = IndexedTable.of(things, this.storedNextSeq);
      this.#source = undefined;
      this.#given.clear();
    }
    return this.#table;
  }
}
