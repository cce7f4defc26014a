import type { Draft } from '../../rules/kernel/draft.ts';
import type { World } from '../../rules/kernel/game.ts';
import { grouped } from '../../rules/kernel/groups.ts';
import type { Id } from '../../rules/kernel/ids.ts';
import { refuse } from '../../rules/kernel/refusal.ts';
import { shipTypes } from '../../rules/land/asset-types.ts';
import { type Province, SHIP_TYPES, type Ship, UNIT_TYPES, type Unit } from '../../rules/land/model.ts';
import { unitTypes } from '../../rules/land/unit-types.ts';
import { createShips, createUnits, eraseForces } from '../../rules/records/forces.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import type { WrittenWorld } from '../tables/written-world.ts';
import { rowOf } from './catalogues.ts';
import { choice, name, OWNER_HEADINGS, PLACE_HEADINGS, reference, whole } from './fields.ts';
import { setupTable } from './setup-table.ts';

interface Stack<T> {
  readonly domain: Id<'domain'>;
  readonly type: T;
  readonly name?: string;
  readonly count?: number;
  readonly province?: Id<'province'>;
}

type Force = 'unit' | 'ship';
type TypeOf<K extends Force> = (K extends 'unit' ? Unit : Ship)['type'];
type Creator<T> = (
  draft: Draft,
  fields: { type: T; name?: string; domainId: Id<'domain'>; provinceId: Id<'province'> },
  count: number,
) => unknown;

const domain = reference('domain', ...OWNER_HEADINGS);
const count = whole(
  0,
  IMPORT_LIMITS.stack,
  'Count',
  'Number',
  'No',
  'Qty',
  'Quantity',
  'Amount',
  'Units',
  'How many',
  '#',
);
const province = reference('province', ...PLACE_HEADINGS, 'Stationed', 'Stationed in', 'Garrison', 'Port', 'Home port');

/** The highest that the domain rules, or else has a holding in. Ships take a coast if there is one. */
function greatestProvince(world: World, domainId: Id<'domain'>, kind: Force): Province | undefined {
  const ruled = world.where('province', 'rulerId', domainId);
  const held = world.where('holding', 'domainId', domainId).map(({ provinceId }) => world.get(provinceId));
  const highestFirst = [ruled, held].flatMap((all) => all.toSorted((a, b) => b.level - a.level));
  return highestFirst.find(({ coastal }) => kind === 'ship' && coastal) ?? highestFirst[0];
}

function nameOf(force: Unit | Ship): string | undefined {
  return 'name' in force ? force.name : undefined;
}

/** Troops and ships are both counted by owner, type and place. */
function stacks<K extends Force, R extends Stack<TypeOf<K>> = Stack<TypeOf<K>>>(kind: K, create: Creator<TypeOf<K>>) {
  /** A row with no province speaks of all that no other row places, and one with no name of all that no other names. */
  const members = (world: World, row: R, beside: readonly R[]): (Unit | Ship)[] => {
    const placed = (id: Id): boolean =>
      beside.some(({ type, province, name }) => type === row.type && province === id && name === row.name);
    const isCalled = (own: string | undefined): boolean =>
      own === row.name || (!row.name && !beside.some(({ type, name }) => type === row.type && name === own));
    return world
      .where<Force, 'domainId'>(kind, 'domainId', row.domain)
      .filter((force) => isCalled(nameOf(force)))
      .filter(
        ({ type, provinceId }) =>
          type === row.type && (row.province ? provinceId === row.province : !placed(provinceId)),
      );
  };
  const setCount = (draft: Draft, row: R, beside: readonly R[]): unknown => {
    const { domain: domainId, type, count = 0 } = row;
    const ids = members(draft, row, beside).map(({ id }) => id);
    if (count <= ids.length) return eraseForces(draft, ids.slice(count));
    if (draft.table(kind).size + count - ids.length > IMPORT_LIMITS.forces) {
      return refuse('INVALID', undefined, `An import brings a campaign to at most ${IMPORT_LIMITS.forces} ${kind}s.`);
    }
    const provinceId = row.province ?? greatestProvince(draft, domainId, kind)?.id;
    if (provinceId) return create(draft, { type, domainId, provinceId, name: row.name }, count - ids.length);
    return refuse('INVALID', 'D27', `${draft.get(domainId).name} has no province or holding. Say where these stand.`);
  };

  return {
    needed: ['domain', 'type'] as const,
    neverEmpty: ['count'] as const,
    key: ['domain', 'type', 'province'] as const,
    typeField: 'type' as const,
    underTypes: 'count' as const,
    summed: ['count'] as const,
    complete: (row: R): R => ({ ...row, count: row.count ?? 1 }),
    isNone: (row: R): boolean => row.count === 0,
    find(world: World, row: R, beside: readonly R[]): { count: number } | undefined {
      const count = members(world, row, beside).length;
      return count > 0 ? { count } : undefined;
    },
    add: setCount,
    change: setCount,
    remove: (draft: Draft, row: R, beside: readonly R[]): unknown => setCount(draft, { ...row, count: 0 }, beside),
    rows({ view }: WrittenWorld): Stack<TypeOf<K>>[] {
      const all = grouped(
        view.all<Force>(kind),
        (force) => `${force.domainId} ${force.type} ${force.provinceId} ${nameOf(force)}`,
      );
      return [...all.values()].map((stack) => {
        const [{ domainId, type, provinceId, name }] = stack as [Unit];
        return { domain: domainId, type: type as TypeOf<K>, count: stack.length, province: provinceId, name };
      });
    },
  };
}

export const troops = setupTable({
  name: 'TROOPS',
  called: /\b(?:troops|arm(?:y|ies)|units|forces|garrisons?)\b/,
  signs: ['Unit', 'Unit type', 'Troop', 'Troops', 'Troop type'],
  fields: {
    domain,
    type: rowOf(
      unitTypes,
      choice(
        UNIT_TYPES,
        {
          LEVY: 'levies',
          PIKEMEN: 'pikes,pikeman',
          ELITE_INFANTRY: 'elite',
          ELF_ARCHERS: 'elven archers',
          ELF_CAVALRY: 'elven cavalry',
          DWARF_GUARDS: 'dwarven guards',
          DWARF_CROSSBOWS: 'dwarven crossbows,dwarf crossbowmen,dwarven crossbowmen',
          GOBLIN_WOLF_RIDERS: 'wolf riders,goblin cavalry',
        },
        ...['Unit', 'Unit type', 'Troop', 'Troops', 'Troop type', 'Type', 'Kind'],
      ),
    ),
    count,
    province,
    name: name('Unit name', 'Called'),
  },
  ...stacks('unit', createUnits),
  key: ['domain', 'type', 'province', 'name'],
});

export const ships = setupTable({
  name: 'SHIPS',
  called: /\b(?:ships|fleets?|nav(?:y|ies))\b/,
  signs: ['Ship', 'Ships', 'Ship type', 'Vessel'],
  fields: {
    domain,
    type: rowOf(shipTypes, choice(SHIP_TYPES, {}, 'Ship', 'Ships', 'Ship type', 'Vessel', 'Type', 'Kind', 'Class')),
    count,
    province,
  },
  ...stacks('ship', createShips),
});
