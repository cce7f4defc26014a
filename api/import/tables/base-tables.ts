import type { KnownCharacter } from '../../app/views/import/world.ts';
import { bloodlineText } from '../../rules/bloodline/text.ts';
import { append, grouped } from '../../rules/kernel/groups.ts';
import { type Id, slugOf } from '../../rules/kernel/ids.ts';
import { inBars } from '../../rules/numbers/gold.ts';
import { ABILITIES, type ClassLevel } from '../../rules/people/model.ts';
import { nameKey } from '../names.ts';
import { columnOver } from './columns.ts';
import { type BaseTableName, USED } from './kinds.ts';
import { borderReader, holdingReader, provinceReader, type RowReader } from './land-rows.ts';
import { readCharacterRow, readDomainRow } from './people-rows.ts';
import type { Cell, TableKind } from './table-kind.ts';
import { choiceText, type WrittenWorld } from './written-world.ts';

// The five tables that bring places and people into being. All others refer to these, and are declared in `setup/`.

interface Declaration<T> {
  readonly name: BaseTableName;
  reader(): RowReader;
  rows(world: WrittenWorld): readonly T[];
  readonly written: Readonly<Record<string, (row: T, world: WrittenWorld) => Cell>>;
  /** The headings over numbers. */
  readonly numeric?: readonly string[];
}

function baseTable<T>({ name, reader, rows, written, numeric = [] }: Declaration<T>): TableKind {
  return {
    name,
    title: choiceText(name),
    columns: USED[name],
    columnOver(heading, cells) {
      const column = columnOver(heading, cells);
      return column && USED[name].includes(column) ? column : undefined;
    },
    reader,
    write: (world) => ({
      columns: Object.keys(written).map((heading) => ({ heading, numeric: numeric.includes(heading) })),
      rows: rows(world).map((row) => Object.values(written).map((cell) => cell(row, world))),
    }),
  };
}

const provinces = baseTable({
  name: 'PROVINCES',
  reader: provinceReader,
  rows: (world) => world.provinces,
  written: {
    Province: ({ name }) => name,
    Level: ({ level }) => level,
    Ruler: ({ rulerId }, world) => world.reference(rulerId),
    Terrain: ({ terrain }) => terrain && choiceText(terrain),
    Coastal: ({ coastal }) => coastal,
    River: ({ river }) => river,
    Elven: ({ elven }) => elven,
    'Magic potential': ({ magicPotential }) => magicPotential,
    'Max level': ({ maxLevel }) => maxLevel,
    X: ({ point }) => point?.x,
    Y: ({ point }) => point?.y,
    Notes: ({ notes }) => notes,
    'Province id': ({ id }) => slugOf(id),
  },
  numeric: ['Level', 'Magic potential', 'Max level', 'X', 'Y'],
});

const holdings = baseTable({
  name: 'HOLDINGS',
  reader: holdingReader,
  rows(world) {
    // Its reader takes any name, but cannot tell namesakes apart.
    const namesakes = grouped(world.provinces, ({ name }) => nameKey(name));
    const names = new Map(
      world.provinces.map(({ id, name }) => [id, namesakes.get(nameKey(name))?.length === 1 ? name : slugOf(id)]),
    );
    return world.view.all('holding').map((holding) => ({ ...holding, province: names.get(holding.provinceId) }));
  },
  written: {
    Province: ({ province }) => province,
    Type: ({ type }) => choiceText(type),
    Holder: ({ domainId }, world) => world.reference(domainId),
    Level: ({ level }) => level,
    Hidden: ({ id }, { view }) => view.isHidden(id) || undefined,
  },
  numeric: ['Level'],
});

const borders = baseTable({
  name: 'BORDERS',
  reader: borderReader,
  rows: ({ view }) => view.all('border'),
  written: {
    Province: ({ provinceIds }, world) => world.reference(provinceIds[0]),
    Neighbour: ({ provinceIds }, world) => world.reference(provinceIds[1]),
    'Major river': ({ majorRiver }) => majorRiver,
  },
});

const domains = baseTable({
  name: 'DOMAINS',
  reader: () => readDomainRow,
  rows: (world) => world.domains,
  written: {
    Code: ({ code }) => code,
    Domain: ({ name }) => name,
    Regent: ({ regentId }, world) => world.reference(regentId),
    GB: ({ treasury }) => treasury && inBars(treasury),
    Court: ({ court }) => court,
    Description: ({ description }) => description,
    Notes: ({ notes }) => notes,
    'Domain id': ({ id }) => slugOf(id),
  },
  numeric: ['GB', 'Court'],
});

function classesText(classes: readonly ClassLevel[]): string {
  const levelled = classes.every(({ level }) => level);
  return classes.map(({ name, level }) => choiceText(name) + (levelled ? ` ${level}` : '')).join(' / ');
}

const ABILITY_HEADINGS = ABILITIES.map((ability) => [choiceText(ability.toUpperCase()).slice(0, 3), ability] as const);

const characters = baseTable({
  name: 'CHARACTERS',
  reader: () => readCharacterRow,
  rows(world) {
    const spouses = new Map<Id, Id[]>();
    for (const { spouseIds, dissolved } of world.view.all('marriage')) {
      if (dissolved) continue;
      append(spouses, spouseIds[0], spouseIds[1]);
      append(spouses, spouseIds[1], spouseIds[0]);
    }
    return world.characters.map((person) => ({ ...person, spouseIds: spouses.get(person.id) ?? [] }));
  },
  written: {
    Character: ({ name }) => name,
    Id: ({ id }) => slugOf(id),
    Title: ({ title }) => title,
    Sex: ({ sex }) => sex && choiceText(sex),
    Race: ({ people }) => people && choiceText(people),
    Dynasty: ({ dynastyId }, world) => world.reference(dynastyId),
    Father: ({ fatherId }, world) => world.reference(fatherId),
    Mother: ({ motherId }, world) => world.reference(motherId),
    Spouse: ({ spouseIds }, world) => spouseIds.map((id) => world.reference(id)).join('; '),
    Born: ({ born }) => born?.text,
    Died: ({ died }) => died?.text,
    // Left empty for the living, so that a date of death is all that a GM need type.
    Dead: ({ alive, died }) => (!alive && !died) || undefined,
    Class: ({ classes }) => classes && classesText(classes),
    Bloodline: ({ bloodline }) => (bloodline === undefined ? undefined : bloodlineText(bloodline ?? undefined)),
    'Family line': ({ familyLineId }, world) => world.reference(familyLineId),
    RP: ({ regency }) => regency || undefined,
    Honor: ({ honor }) => honor,
    ...Object.fromEntries(
      ABILITY_HEADINGS.map(([heading, ability]) => [
        heading,
        ({ abilityScores }: KnownCharacter) => abilityScores?.[ability],
      ]),
    ),
    Hidden: ({ id }, { view }) => view.isHidden(id) || undefined,
    Spared: ({ spared }) => spared || undefined,
    Description: ({ description }) => description,
    Notes: ({ notes }) => notes,
  },
  numeric: ['RP', 'Honor', ...ABILITY_HEADINGS.map(([heading]) => heading)],
});

export const BASE_TABLES: readonly TableKind[] = [domains, provinces, holdings, borders, characters];
