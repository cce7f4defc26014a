import { grouped } from '../../rules/kernel/groups.ts';
import { checkBornAfterParents, checkLife } from '../../rules/succession/life.ts';
import type { PersonRow, Records } from '../records.ts';
import { TOPICS } from '../topics.ts';
import type { Characters } from './characters.ts';
import type { ImportJob } from './job.ts';
import type { Kin } from './kin.ts';
import { merged } from './merging.ts';
import { type Entry, Roster } from './roster.ts';

/** Everyone in the tables of characters and of domains. The roster then says who each regent is. */
export function applyPeople(job: ImportJob, characters: Characters, kin: Kin, { people, domains }: Records): Roster {
  const roster = new Roster(job);
  for (const rows of grouped(people, ({ at }) => at.index).values()) roster.addCharacters(rows);
  for (const { regent } of domains) if (regent) roster.addRegent(regent);

  const settled = new Map<Entry, PersonRow>();
  for (const entry of roster.listed) {
    const person = merged(entry.rows, job, ['name', 'givenName', 'key', 'spouses', 'father', 'mother']);
    if (job.staysDeleted(entry.id, person.name, person.at)) continue;
    entry.id = job.draft.find(entry.id)?.id ?? characters.add(person);
    job.memo(entry.id).knownAs(entry.keys);
    characters.settle(entry.id, person);
    settled.set(entry, person);
  }
  for (const [{ id, rows }, { name }] of settled) {
    if (!id) continue;
    const links = rows.map((row) => ({
      at: row.at,
      name,
      fatherId: roster.named(row.father, row),
      motherId: roster.named(row.mother, row),
    }));
    const { at, fatherId, motherId } = merged(links, job, []);
    kin.settleParents(id, { fatherId, motherId }, at, job.memo(id));
    const person = job.draft.get(id);
    const impossible = checkLife(person) ?? checkBornAfterParents(job.draft, person);
    if (impossible && rows.some(({ born, died }) => born ?? died))
      job.findings.warn(at, `${impossible.message} The dates were kept as recorded.`, TOPICS.impossibleDates);
    for (const row of rows) {
      for (const spouse of row.spouses) {
        const spouseId = roster.named(spouse, row);
        if (spouseId) kin.settleMarriages([id, spouseId], undefined, row.at);
      }
    }
  }
  return roster;
}
