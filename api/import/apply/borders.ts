import { grouped } from '../../rules/kernel/groups.ts';
import { type Id, slugOf } from '../../rules/kernel/ids.ts';
import { addBorder, borderBetween, removeBorder } from '../../rules/land/borders.ts';
import { quoted, type SourceLocation } from '../findings.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import { nameKey, Speller } from '../names.ts';
import type { BorderRow } from '../records.ts';
import { HEADERS_WANTED } from '../tables/tables.ts';
import { TOPICS } from '../topics.ts';
import type { ImportJob } from './job.ts';

type ProvinceId = Id<'province'>;

export function applyBorders(
  job: ImportJob,
  provinces: ReadonlyMap<string, ProvinceId>,
  allRows: readonly BorderRow[],
): void {
  const { draft, findings } = job;
  const speller = new Speller(() => draft.all('province').map(({ name }) => name));
  const find = (name: string, at: SourceLocation): ProvinceId | undefined => {
    const id = provinces.get(nameKey(name));
    if (!id)
      findings.warn(
        at,
        `No province is called ${quoted(name)}, so its borders here were left out.${speller.hint(name)}`,
        TOPICS.brokenLink,
      );
    return draft.find(id)?.id;
  };

  for (const rows of grouped(allRows, ({ at }) => at.index).values()) {
    const [{ at: first, presumed }] = rows as [BorderRow];
    if (!rows.some(({ province }) => provinces.has(nameKey(province)))) {
      const unknown = presumed
        ? `With no header this can only be a list of borders, but it names no province of the campaign. ${HEADERS_WANTED}`
        : 'These borders name no province of the campaign.';
      findings.fail(first, `${unknown} Borders are imported after their provinces, or with them.`);
      continue;
    }
    for (const { at, province, neighbours, majorRiver } of rows) {
      const id = find(province, at);
      for (const neighbour of neighbours) {
        const other = find(neighbour, at);
        if (id && id === other)
          findings.warn(at, `${draft.get(id).name} cannot border itself, so that was left out.`, TOPICS.ownBorder);
        else if (id && other && !settleBorder(job, at, id, other, majorRiver)) return;
      }
    }
  }
}

/** Borders whose rows have been deleted from a workbook that Regnal wrote. */
export function removeDeletedBorders(
  job: ImportJob,
  provinces: ReadonlyMap<string, ProvinceId>,
  rows: readonly BorderRow[],
  at: SourceLocation,
): void {
  const { draft } = job;
  const pair = (...names: string[]): string =>
    names
      .map((name) => provinces.get(nameKey(name)))
      .sort()
      .join(' ');
  const listed = new Set(rows.flatMap(({ province, neighbours }) => neighbours.map((other) => pair(province, other))));
  for (const { id, provinceIds } of draft.all('border')) {
    const [one, other] = provinceIds.toSorted() as [ProvinceId, ProvinceId];
    if (listed.has(`${one} ${other}`)) continue;
    const [memo, field] = [job.memo(one), `to ${slugOf(other)}`];
    const what = `border of ${draft.get(one).name} with ${draft.get(other).name}`;
    if (memo.has(field) && memo.wants(field, null, true, { at, what })) removeBorder(draft, id);
  }
}

/** False if a province now has too many. */
function settleBorder(
  job: ImportJob,
  at: SourceLocation,
  from: ProvinceId,
  to: ProvinceId,
  majorRiver: boolean | undefined,
): boolean {
  const { draft, findings } = job;
  const [one, other] = from < to ? [from, to] : [to, from];
  const memo = job.memo(one);
  const what = `border of ${draft.get(from).name} with ${draft.get(to).name}`;
  const known = borderBetween(draft, from, to);
  const added = memo.wants(`to ${slugOf(other)}`, true, known && true, { at, what });
  const flooded =
    (known || added) &&
    memo.wants(`river ${slugOf(other)}`, majorRiver, known?.majorRiver ?? false, {
      at,
      what: `river on the ${what}`,
      blank: false,
    });
  if (added || flooded) addBorder(draft, from, to, majorRiver);
  const crowded =
    added && [from, to].find((id) => draft.where('border', 'provinceIds', id).length > IMPORT_LIMITS.crowd);
  if (crowded) findings.fail(at, `${draft.get(crowded).name} has more than ${IMPORT_LIMITS.crowd} neighbours.`);
  return !crowded;
}
