import { isDeepStrictEqual } from 'node:util';
import { type Outlines, outlinesIn, type Polygon } from '../../app/outlines.ts';
import { grouped } from '../../rules/kernel/groups.ts';
import { type Id, slugOf } from '../../rules/kernel/ids.ts';
import { applyBorders } from '../apply/borders.ts';
import type { ImportJob } from '../apply/job.ts';
import { quoted } from '../findings.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import { byEveryName, nameKey, Speller } from '../names.ts';
import type { OutlineRow, Records } from '../records.ts';
import type { Change } from '../report.ts';
import { TOPICS } from '../topics.ts';

type ProvinceId = Id<'province'>;

/** Puts the files' outlines in place of those that their provinces had, and attaches the whole map to the commit. */
export function applyOutlines(job: ImportJob, records: Records, stored: string | undefined): Change[] {
  const { draft, findings } = job;
  const [first] = records.outlines;
  if (!first) return [];
  const before = outlinesIn(stored);
  const drawn = matched(job, records);
  const unnamed = records.outlines.filter(({ name }) => !name).flatMap(({ polygons }) => polygons);
  // A file that redraws every province is a new map, perhaps on another plane, where the old wilds have no place.
  const isNew = draft.all('province').every(({ id }) => drawn.has(id) || !before.provinces[id]);
  const after: Outlines = {
    provinces: Object.fromEntries(
      draft
        .all('province')
        .map(({ id }) => [id, drawn.get(id) ?? before.provinces[id] ?? []] as const)
        .filter(([, polygons]) => polygons.length > 0),
    ),
    wilds: unnamed.length > 0 || isNew ? unnamed : before.wilds,
  };
  const corners = [...Object.values(after.provinces), after.wilds].flat(2).reduce((sum, ring) => sum + ring.length, 0);
  if (corners > IMPORT_LIMITS.corners) {
    const limit = `A campaign's outlines have at most ${IMPORT_LIMITS.corners} corners in all`;
    findings.fail(first.at, `${limit}, and these would make ${corners}. Simplify them first.`);
    return [];
  }
  const changes = [
    ...[...drawn.keys()].flatMap((id) => changeOf(draft.get(id).name, before.provinces[id], after.provinces[id])),
    ...changeOf("land that is no province's", before.wilds, after.wilds),
  ];
  if (changes.length > 0) {
    draft.attachment = JSON.stringify(after);
    draft.put({ id: 'atlas.this', storedAt: draft.context.version });
  }
  return changes;
}

function changeOf(name: string, was: Polygon[] = [], is: Polygon[] = []): Change[] {
  // Through JSON, as they are stored, in which -0 is 0.
  if (isDeepStrictEqual(was, JSON.parse(JSON.stringify(is)))) return [];
  const action = was.length === 0 ? 'CREATED' : is.length === 0 ? 'REMOVED' : 'UPDATED';
  return [{ action, kind: 'outline', name: `the outline of ${name}`, details: [] }];
}

/** A drawing program's layer names lose their apostrophes and articles: "Orm s reach" is The Orm's Reach. */
function bareKey(name: string): string {
  return nameKey(name).replace(/^the | /g, '');
}

function matched(job: ImportJob, records: Records): Map<ProvinceId, Polygon[]> {
  const { draft, findings } = job;
  const provinces = draft.all('province');
  const ids = new Map([
    ...provinces.map(({ id }) => [nameKey(slugOf(id)), id] as const),
    ...job.fromTables('province'),
    ...byEveryName(provinces),
  ]);
  const namesakes = grouped(provinces, ({ name }) => nameKey(name));
  const alike = grouped(provinces, ({ name }) => bareKey(name));
  const numbered = new Map(records.provinces.map(({ number, name }) => [number, name]));
  const drawn = new Map<ProvinceId, Polygon[]>();
  const rows = records.outlines.filter((row): row is OutlineRow & { name: string } => row.name !== undefined);
  const nameOf = ({ name, neighbours }: (typeof rows)[number]): string | undefined =>
    neighbours ? numbered.get(name) : name;
  const idOf = (row: (typeof rows)[number]): ProvinceId | undefined => {
    const name = nameOf(row);
    if (name === undefined) return undefined;
    if ((namesakes.get(nameKey(name))?.length ?? 0) > 1) return draft.bySlug('province', name)?.id;
    const [only, another] = alike.get(bareKey(name)) ?? [];
    return draft.find(ids.get(nameKey(name)) ?? (another ? undefined : only?.id))?.id;
  };
  const taken = new Set(rows.map(idOf));
  const speller = new Speller(() => provinces.filter(({ id }) => !taken.has(id)).map(({ name }) => name));

  for (const ofFile of grouped(rows, ({ at }) => at.index).values()) {
    const { at, name: firstName, neighbours: isGenerated } = ofFile[0] as (typeof rows)[number];
    if (!ofFile.some((row) => idOf(row) || namesakes.has(nameKey(row.name)))) {
      findings.fail(
        at,
        isGenerated
          ? "These cells give their provinces by number. Import them together with the generator's table of provinces, whose Id column has the numbers."
          : `These outlines name no province of the campaign: the first is ${quoted(firstName)}.${speller.hint(firstName)} Outlines are imported after their provinces, or with them.`,
      );
      continue;
    }
    for (const row of ofFile) {
      const id = idOf(row);
      if (id && drawn.has(id)) findings.fail(at, `${draft.get(id).name} has two outlines. Give it one.`);
      else if (id) drawn.set(id, row.polygons);
      else {
        const slugs = namesakes.get(nameKey(row.name))?.map((each) => slugOf(each.id));
        const message = slugs
          ? `More than one province is called ${quoted(row.name)}, so its outline was left out. Name it by its id: ${slugs.slice(0, 5).join(' or ')}.`
          : `No province ${isGenerated ? 'has the Id' : 'is called'} ${quoted(row.name)}, so its outline was left out.${speller.hint(row.name)}`;
        findings.warn(at, message, TOPICS.strayOutline);
      }
    }
  }
  // A generator's table has no borders, but its cells know their neighbours.
  const borders = rows.flatMap((row) => {
    const neighbours = row.neighbours?.flatMap((number) => numbered.get(number) ?? []);
    return neighbours && idOf(row) ? { at: row.at, province: nameOf(row) as string, neighbours } : [];
  });
  applyBorders(job, ids, borders);
  return drawn;
}
