import { moveGold } from '../../rules/books/books.ts';
import { seasonNamed } from '../../rules/calendar/calendar.ts';
import { step } from '../../rules/kernel/explained.ts';
import { grouped } from '../../rules/kernel/groups.ts';
import type { Id } from '../../rules/kernel/ids.ts';
import { cite } from '../../rules/kernel/tracked-text.ts';
import { addDomain } from '../../rules/land/domains.ts';
import { domainsOf } from '../../rules/land/reigns.ts';
import { goldText } from '../../rules/numbers/gold.ts';
import { renaming } from '../../rules/people/record.ts';
import { handOver } from '../../rules/succession/throne.ts';
import type { SourceLocation } from '../findings.ts';
import { nameKey } from '../names.ts';
import type { DomainRow } from '../records.ts';
import { TOPICS } from '../topics.ts';
import { STAND_IN } from './holders.ts';
import { type ImportJob, wantedFields } from './job.ts';
import { merged } from './merging.ts';
import type { Roster } from './roster.ts';

type DomainId = Id<'domain'>;

interface Accession {
  readonly at: SourceLocation;
  readonly regentId: Id<'character'>;
}

function keyOf({ code, name, regent }: DomainRow): string {
  return code ?? nameKey(name ?? regent?.name ?? '');
}

export function applyDomains(job: ImportJob, roster: Roster, allRows: readonly DomainRow[]): void {
  const { draft, findings } = job;
  const earlier = job.fromTables('domain');
  const byCode = grouped(draft.all('domain'), ({ code }) => code);
  const byName = grouped(draft.all('domain'), ({ name }) => nameKey(name));
  const bySlug = grouped(allRows, ({ slug }) => slug);
  /** A row that was copied to make another domain has the same id. */
  const ownSlug = ({ slug = '' }: DomainRow): string | undefined => (bySlug.get(slug)?.length === 1 ? slug : undefined);
  const namesakes = grouped(allRows.filter(ownSlug), ({ name }) => name && nameKey(name));
  const isNamesake = ({ code, name = '' }: DomainRow): boolean =>
    !code && (namesakes.get(nameKey(name))?.length ?? 0) > 1;
  const groups = grouped(allRows, (row) => (isNamesake(row) && ownSlug(row)) || keyOf(row));
  const accessions = new Map<DomainId, Accession>();
  const taken = new Set<DomainId>();
  const standIns = grouped(job.earlier, ({ figures }) =>
    figures[STAND_IN] ? nameKey(String(figures.name)) : undefined,
  );
  /** Earlier provinces may have meant this domain by its code in another case, or by its regent. */
  const standInFor = ({ at, code, regent }: DomainRow, name: string): DomainId | undefined => {
    const [record] = [code, regent?.name].flatMap((each) => (each && standIns.get(nameKey(each))) || []);
    const standIn = draft.find(record?.subjectId as DomainId | undefined);
    if (!standIn || taken.has(standIn.id) || groups.has(standIn.code ?? '')) return undefined;
    findings.warn(
      at,
      `${name} was taken for the domain that earlier tables call ${standIn.name}.`,
      TOPICS.standInNamed,
    );
    return standIn.id;
  };

  for (const [key, rows] of groups) {
    const regents = rows.map(({ at, name, code, regent }) => ({
      at,
      name: name ?? code,
      regent: draft.find(roster.entryOf(regent)?.id)?.id,
    }));
    const row = merged(rows, job, ['regent', 'slug']);
    const { at, code } = row;
    const name = row.name ?? code ?? row.regent?.name ?? key;
    const [namesake, rival] = byName.get(nameKey(name)) ?? [];
    const free = namesake && !rival && !taken.has(namesake.id) && !(code && groups.has(namesake.code ?? ''));
    const edited = job.isEdit ? draft.bySlug('domain', ownSlug(row) ?? '')?.id : undefined;
    const knownId =
      edited ??
      earlier.get(key) ??
      byCode.get(key)?.[0]?.id ??
      (free ? namesake.id : undefined) ??
      standInFor(row, name);
    if (job.staysDeleted(knownId, name, at)) continue;
    const { id, dissolvedIn, regentId } =
      draft.find(knownId) ?? addDomain(draft, { name, code, treasury: row.treasury, court: row.court });
    if (job.isEdit && taken.has(id))
      findings.fail(
        at,
        'Two rows mean one domain. Import its new name or code first, and then give the old one to another.',
      );
    taken.add(id);
    if (dissolvedIn !== undefined) {
      findings.warn(
        at,
        `${name} was dissolved in ${seasonNamed(draft, dissolvedIn)}, and was left so.`,
        TOPICS.dissolved,
      );
      continue;
    }
    settleDomain(job, id, key, row);
    const { regent } = merged(regents, job, ['name']);
    const wanted = job.memo(id).wants('regent', regent, regentId, { at, what: `regent of ${name}` });
    if (regent && wanted) accessions.set(id, { at, regentId: regent });
  }
  enthrone(job, accessions);
}

function settleDomain(job: ImportJob, id: DomainId, key: string, row: DomainRow): void {
  const { draft, findings } = job;
  const { at, name, description, notes, treasury, court } = row;
  const before = draft.get(id);
  const memo = job.memo(id).knownAs([key]);
  const stoodIn = memo.has(STAND_IN);
  memo.forget(STAND_IN);
  const holder = draft.where('domain', 'code', row.code ?? '').find((other) => other.id !== id);
  if (holder && (stoodIn || !memo.has('code'))) findings.fail(at, `${holder.name} has the code ${row.code} already.`);
  const fields = wantedFields(memo, at, before, { code: holder ? undefined : row.code, description, notes });
  draft.update(id, fields);
  // A domain that was only a code has been going by that code.
  if (memo.wants('name', name, before.name, { at, what: `name of ${before.name}`, blank: before.code })) {
    draft.update(id, { name, ...(!stoodIn && before.name !== before.code && renaming(before, name)) });
  }
  if (memo.wants('court', court, before.court, { at, what: `court of ${before.name}`, blank: 0 }))
    draft.update(id, { court, nextCourt: undefined });
  if (
    memo.wants('treasury', treasury, before.treasury, {
      at,
      what: `treasury of ${before.name}`,
      blank: 0,
      show: (gold) => `${goldText(gold)} GB`,
    })
  ) {
    moveGold(draft, id, 'OTHER', step((treasury ?? 0) - before.treasury, cite('D2')`Treasury as imported`));
  }
}

/** A regent may leave one domain for another in the same import, but rules only one (D3). */
function enthrone(job: ImportJob, accessions: ReadonlyMap<DomainId, Accession>): void {
  const { draft, findings } = job;
  const moving = new Set([...accessions.values()].map(({ regentId }) => regentId));
  for (const id of accessions.keys()) {
    const { regentId } = draft.get(id);
    if (regentId && moving.has(regentId)) handOver(draft, id, undefined, 'RULED');
  }
  for (const [id, { at, regentId }] of accessions) {
    const { name, alive } = draft.get(regentId);
    const [other] = domainsOf(draft, regentId);
    if (other || !alive) {
      job.memo(id).forget('regent');
      const why = other ? `rules ${other.name}, and a character rules at most one domain` : 'is dead';
      findings.warn(at, `${name} ${why}, so was not made regent of ${draft.get(id).name}.`, TOPICS.notRegent);
    } else {
      handOver(draft, id, regentId, 'RULED');
    }
  }
}
