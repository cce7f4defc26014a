import type { World } from '../../rules/kernel/game.ts';
import { grouped } from '../../rules/kernel/groups.ts';
import { type Id, slugOf } from '../../rules/kernel/ids.ts';
import { inWords } from '../../rules/kernel/tracked-text.ts';
import { fittedMagicPotential, magicPotential, maxLevel, sourcePotential, terrainOf } from '../../rules/land/land.ts';
import { HOLDING_TYPES } from '../../rules/land/model.ts';
import { addProvince } from '../../rules/land/provinces.ts';
import { transferProvince } from '../../rules/land/transfer.ts';
import { renaming } from '../../rules/people/record.ts';
import { byEveryName, nameKey, Speller } from '../names.ts';
import type { ProvinceRow, Records } from '../records.ts';
import { TOPICS } from '../topics.ts';
import { settleFortification } from './fortifications.ts';
import type { Holders } from './holders.ts';
import { applyHoldings } from './holdings.ts';
import { type ImportJob, wantedFields } from './job.ts';
import { merged } from './merging.ts';

type ProvinceId = Id<'province'>;

/** Provinces with their holdings. Gives every province by the key of its name. */
export function applyProvinces(job: ImportJob, holders: Holders, records: Records): Map<string, ProvinceId> {
  const { draft, findings } = job;
  const earlier = draft.all('province');
  const namesakes = grouped(earlier, ({ name }) => nameKey(name));
  const imported = job.fromTables('province');
  const ids = new Map([...byEveryName(earlier), ...imported]);
  const renamed = job.isEdit ? rename(job, records.provinces, imported) : new Map<string, string>();
  for (const [key, former] of renamed) ids.set(key, ids.get(former) as ProvinceId);
  const keyOf = (name: string): string => renamed.get(nameKey(name)) ?? nameKey(name);
  const bySlug = namesakeKeys(draft, records.provinces);
  for (const [{ slug = '' }, key] of bySlug) {
    const id = imported.get(key) ?? draft.bySlug('province', slug)?.id;
    if (id) ids.set(key, id);
    else ids.delete(key);
  }
  const holdings = grouped(records.holdings, ({ province }) => keyOf(province));
  const allListed = job.isEdit && records.tables.has('HOLDINGS');
  const levelled = records.provinces.filter(({ level }) => level !== undefined);
  const amongEarlier = new Speller(() => earlier.map(({ name }) => name));
  const amongAll = new Speller(() => [...earlier, ...levelled].map(({ name }) => name));

  for (const [key, rows] of grouped(records.provinces, (row) => bySlug.get(row) ?? keyOf(row.name))) {
    // The row that gives the level is the one that spells the name, and that warnings point to.
    const inOrder = rows.toSorted((a, b) => Number(a.level === undefined) - Number(b.level === undefined));
    const resolved = inOrder.map((each) => ({ ...each, ruler: each.ruler && holders.find(each.ruler, each.at) }));
    const row = merged(resolved, job, ['name', 'slug', 'listed', 'fortifiedIn', 'notes']);
    const { at, name, level } = row;
    if (job.staysDeleted(ids.get(key), name, at)) continue;
    let id = draft.find(ids.get(key))?.id;
    if (!imported.has(key) && !rows.some((each) => bySlug.has(each)) && (namesakes.get(key)?.length ?? 0) > 1) {
      findings.fail(at, `More than one province is called ${name}. Rename one of them first.`);
    } else if (!id && level === undefined) {
      findings.fail(
        at,
        `The campaign has no province ${name}, and no row gives its level, as in "${name} (3/2)".${amongAll.hint(name)}`,
      );
    } else if (!id) {
      id = addProvince(draft, { name, level: level ?? 0 }).id;
      ids.set(key, id);
      const hint = amongEarlier.hint(name);
      if (hint) findings.warn(at, `${name} was added as a new province.${hint}`, TOPICS.nearMiss);
    }
    if (!id) continue;
    job.memo(id).knownAs([key]);
    settleProvince(
      job,
      id,
      { ...row, notes: rows.flatMap(({ notes }) => notes ?? []).join('\n') || undefined },
      row.ruler as Id<'domain'> | null | undefined,
    );
    applyHoldings(
      job,
      holders,
      id,
      at,
      holdings.get(key) ?? [],
      new Set(allListed ? HOLDING_TYPES : rows.flatMap(({ listed }) => listed)),
    );
  }
  // Other tables may name a province by its slug.
  return new Map([...draft.all('province').map(({ id }) => [nameKey(slugOf(id)), id] as const), ...ids]);
}

/** Rows of one name that their Province ids tell apart, each with the key by which other rows name it. */
function namesakeKeys(world: World, rows: readonly ProvinceRow[]): Map<ProvinceRow, string> {
  const identified = rows.filter(({ slug }) => slug);
  const namesakes = [...grouped(identified, ({ name }) => nameKey(name))].filter(
    ([key, all]) =>
      new Set(all.map(({ slug }) => slug)).size > 1 &&
      all.every(({ name, slug = '' }) => nameKey(world.bySlug('province', slug)?.name ?? name) === key),
  );
  return new Map(namesakes.flatMap(([, all]) => all.map((row) => [row, nameKey(row.slug ?? '')] as const)));
}

/** Takes the new names in a workbook that Regnal wrote. Gives the old key of each, as other rows may use either. */
function rename(
  job: ImportJob,
  rows: readonly ProvinceRow[],
  known: ReadonlyMap<string, ProvinceId>,
): Map<string, string> {
  const { draft } = job;
  const keys = new Map([...known].map(([key, id]) => [id, key]));
  const renamed = new Map<string, string>();
  for (const [slug, [row, copy]] of grouped(rows, ({ slug }) => slug)) {
    const province = draft.bySlug('province', slug);
    // A row that was copied to make another province has the same id.
    if (!row || copy || !province) continue;
    const { at, name } = row;
    const meant = known.get(nameKey(name));
    if (meant && meant !== province.id) continue;
    const former = keys.get(province.id);
    if (former && !meant) renamed.set(nameKey(name), former);
    if (job.memo(province.id).wants('name', name, province.name, { at, what: `name of ${province.name}` })) {
      draft.update(province.id, renaming(province, name));
    }
  }
  return renamed;
}

function settleProvince(
  job: ImportJob,
  id: ProvinceId,
  row: ProvinceRow,
  rulerId: Id<'domain'> | null | undefined,
): void {
  const { draft, findings } = job;
  const { at, name, level, terrain, coastal, river, elven, notes, sourcePotential: potential } = row;
  const memo = job.memo(id);
  const before = draft.get(id);
  // A source potential, if there is one, sets the magic potential to fit.
  const magic = potential === undefined ? row.magicPotential : undefined;
  // Recorded figures stand (D8), so a lower level cuts no holding down.
  const province = draft.update(
    id,
    wantedFields(memo, at, before, {
      level,
      terrain,
      coastal,
      river,
      elven,
      notes,
      point: row.point,
      maxLevel: row.maxLevel,
      magicPotential: magic,
    }),
  );
  const present = sourcePotential(draft, before);
  const blank = before.magicPotential === undefined ? present : undefined;
  const wanted = memo.wants('potential', potential, present, { at, what: `source potential of ${name}`, blank });
  // A map that only adds the terrain leaves the source potential that an earlier table recorded (D8).
  const mapped =
    potential === undefined &&
    magic === undefined &&
    memo.has('potential') &&
    before.terrain === undefined &&
    province.terrain !== undefined &&
    province.level === before.level;
  if (mapped || (potential !== undefined && (wanted || potential === present))) {
    const land = mapped ? { ...province, magicPotential: undefined } : province;
    const fitted = draft.update(id, { magicPotential: fittedMagicPotential(draft, land, potential ?? present) });
    const [recorded, natural] = [magicPotential(draft, fitted), terrainOf(draft, fitted).magicPotential];
    if (fitted.terrain && recorded !== natural) {
      findings.warn(
        at,
        `${name} has a magic potential of ${recorded}, not the ${natural} of ${inWords(fitted.terrain)}. It was kept as recorded.`,
        TOPICS.unusualLand,
      );
    }
  }
  if (level !== undefined && level === province.level && level > maxLevel(draft, province)) {
    findings.warn(
      at,
      `${name} is level ${level}, above its maximum of ${maxLevel(draft, province)}. It was kept as recorded.`,
      TOPICS.unusualLand,
    );
  }
  if (memo.wants('ruler', rulerId, before.rulerId, { at, what: `ruler of ${name}` }))
    transferProvince(draft, id, rulerId ?? undefined);
  const site = { type: 'PROVINCE_FORTIFICATION', provinceId: id, domainId: draft.get(id).rulerId } as const;
  if (level !== undefined || row.fortification !== undefined) {
    settleFortification(job, memo, {
      at,
      site,
      field: 'fort',
      what: name,
      level: row.fortification,
      place: row.fortifiedIn,
    });
  }
}
