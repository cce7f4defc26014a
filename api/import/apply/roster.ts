import { append, grouped } from '../../rules/kernel/groups.ts';
import type { Id } from '../../rules/kernel/ids.ts';
import type { GameDate } from '../../rules/people/model.ts';
import { quoted } from '../findings.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import { nameKey, Speller } from '../names.ts';
import type { PersonRow } from '../records.ts';
import { TOPICS } from '../topics.ts';
import type { ImportJob } from './job.ts';

/** One person: in the campaign already, in the tables, or both. */
export interface Entry {
  id?: Id<'character'>;
  readonly name: string;
  readonly born?: GameDate;
  readonly alive?: boolean;
  readonly rows: PersonRow[];
  readonly keys: string[];
}

/** Works out who each row of a table is, and whom a name in a cell means. */
export class Roster {
  /** Those who have a row, in the order of the rows. */
  readonly listed = new Set<Entry>();
  readonly #ofRow = new Map<PersonRow, Entry>();
  readonly #byName = new Map<string, Entry[]>();
  readonly #byKey = new Map<string, Entry>();
  readonly #byId = new Map<Id, Entry>();
  readonly #byColumnId = new Map<string, Entry[]>();
  readonly #byGivenName = new Map<string, Entry[]>();
  readonly #byFormerName = new Map<string, Entry[]>();
  readonly #amongEarlier: Speller;
  readonly #amongAll = new Speller(() => [...this.#byName.values()].flat().map(({ name }) => name));

  constructor(private readonly job: ImportJob) {
    const people = job.draft.all('character');
    for (const { id, name, born, alive, formerNames = [] } of people) {
      const entry = { id, name, born, alive, rows: [], keys: [] };
      this.#byId.set(id, entry);
      append(this.#byName, nameKey(name), entry);
      for (const former of formerNames) append(this.#byFormerName, nameKey(former), entry);
    }
    for (const { subjectId, keys } of job.earlier) {
      if (!subjectId.startsWith('character.')) continue;
      const entry = this.#byId.get(subjectId) ?? { id: subjectId as Id<'character'>, name: '', rows: [], keys: [] };
      for (const key of keys) this.#byKey.set(key, entry);
    }
    this.#amongEarlier = new Speller(() => people.map(({ name }) => name));
  }

  entryOf(row: PersonRow | undefined): Entry | undefined {
    return row && this.#ofRow.get(row);
  }

  /** The rows of one file, each a different person. */
  addCharacters(rows: readonly PersonRow[]): void {
    const { findings } = this.job;
    const counts = new Map<string, number>();
    const ids = grouped(rows, ({ key }) => key);
    const keyed = rows.map((row) => {
      const count = (counts.get(nameKey(row.name)) ?? 0) + 1;
      counts.set(nameKey(row.name), count);
      const [first] = ids.get(row.key ?? '') ?? [row];
      if (first !== row)
        findings.fail(
          row.at,
          `The id ${quoted(row.key ?? '')} is also at line ${first?.at.line}. Give each row its own.`,
        );
      if (count > 1 && !row.key) {
        findings.warn(
          row.at,
          `${row.name} is listed again, and was taken for another person. An Id column would keep namesakes apart for good.`,
          TOPICS.namesake,
        );
      }
      const anywhere = `${row.key ?? count}|${nameKey(row.name)}`;
      const here = row.key ? `${row.at.file}#${row.key}` : `${row.at.file}|${anywhere}`;
      const elsewhere = this.#byKey.get(anywhere);
      return {
        row,
        keys: [here, anywhere],
        entry: this.#byKey.get(here) ?? (elsewhere && couldBe(elsewhere, row) ? elsewhere : undefined),
      };
    });
    const taken = new Set(keyed.map(({ entry }) => entry));
    const seated = new Set<Entry>();
    const newcomers = keyed.flatMap(({ row, keys, entry }) => {
      const known =
        entry && !seated.has(entry) ? entry : this.#namesake(row, (other) => !taken.has(other) && !seated.has(other));
      const placed = this.#place(row, keys, known);
      seated.add(placed);
      return known ? [] : [placed];
    });
    for (const entry of newcomers) append(this.#byName, nameKey(entry.name), entry);
  }

  /** A regent is whoever has that name or id, the living before the dead. */
  addRegent(row: PersonRow): void {
    const key = `regent|${nameKey(row.name)}`;
    const [byId] = this.#byColumnId.get(row.name) ?? [];
    const known =
      byId ?? this.#byKey.get(key) ?? this.#namesake(row, (other, all) => all.length === 1 || other.alive !== false);
    const entry = this.#place(byId ? { ...row, name: byId.name } : row, [key], known);
    this.#ofRow.set(row, entry);
    if (!known) append(this.#byName, nameKey(row.name), entry);
  }

  /** The person whom a cell of this row names, by id, name or slug. */
  named(reference: string | undefined, row: PersonRow): Id<'character'> | undefined {
    if (reference === undefined) return undefined;
    const { draft, findings } = this.job;
    const everyone =
      this.#byColumnId.get(reference) ??
      this.#byName.get(nameKey(reference)) ??
      this.#byGivenName.get(nameKey(reference)) ??
      this.#byFormerName.get(nameKey(reference)) ??
      [];
    const self = this.#ofRow.get(row);
    const others = everyone.slice(0, IMPORT_LIMITS.crowd).filter((entry) => entry !== self || everyone.length === 1);
    const inFile = others.filter(({ rows }) => rows.some(({ at }) => at.index === row.at.index));
    const [match, rival] = inFile.length > 0 ? inFile : others;
    if (rival)
      return findings.fail(
        row.at,
        `${quoted(reference)} could be more than one character. Give each an Id, and write the id here.`,
      );
    const id = match?.id ?? draft.bySlug('character', reference)?.id;
    if (!id)
      findings.warn(
        row.at,
        `No character is called ${quoted(reference)}, so this link was left out.${this.#amongAll.hint(reference)}`,
        TOPICS.brokenLink,
      );
    return draft.find(id)?.id;
  }

  #namesake(row: PersonRow, isFree: (entry: Entry, all: readonly Entry[]) => boolean): Entry | undefined {
    const { draft, findings } = this.job;
    const bySlug = draft.bySlug('character', row.key ?? '');
    if (bySlug && nameKey(bySlug.name) === nameKey(row.name)) return this.#byId.get(bySlug.id);
    const all = this.#byName.get(nameKey(row.name)) ?? [];
    const [match, rival] =
      all.length > IMPORT_LIMITS.crowd ? all : all.filter((entry) => couldBe(entry, row) && isFree(entry, all));
    if (rival) {
      findings.fail(
        row.at,
        `More than one character is called ${row.name}. Give the date of birth, or list the one you mean in a table of characters, with their slug as the Id.`,
      );
    }
    const hint = all.length === 0 ? this.#amongEarlier.hint(row.name) : '';
    if (hint) findings.warn(row.at, `${row.name} was added as a new character.${hint}`, TOPICS.nearMiss);
    return match;
  }

  #place(row: PersonRow, keys: readonly string[], known: Entry | undefined): Entry {
    const entry = known ?? { name: row.name, born: row.born, alive: row.alive, rows: [], keys: [] };
    entry.rows.push(row);
    entry.keys.push(...keys);
    for (const key of keys) this.#byKey.set(key, entry);
    // Renamed in play or in the file, they are still meant by the name in the file.
    if (known && nameKey(known.name) !== nameKey(row.name)) append(this.#byName, nameKey(row.name), entry);
    if (row.givenName) append(this.#byGivenName, nameKey(row.givenName), entry);
    if (row.key) append(this.#byColumnId, row.key, entry);
    this.#ofRow.set(row, entry);
    this.listed.add(entry);
    return entry;
  }
}

function couldBe({ born }: Entry, row: PersonRow): boolean {
  return born?.year === undefined || row.born?.year === undefined || born.year === row.born.year;
}
