import { isHidden } from '../rules/campaign/hiding.ts';
import { entryName } from '../rules/heirlooms/entries.ts';
import type { Draft } from '../rules/kernel/draft.ts';
import type { World } from '../rules/kernel/game.ts';
import { grouped } from '../rules/kernel/groups.ts';
import { type Id, idWithin, isKind, kindOf } from '../rules/kernel/ids.ts';
import { inWords } from '../rules/kernel/tracked-text.ts';
import { sourcePotential } from '../rules/land/land.ts';
import { agreementNamed, assetNamed, forceNamed, holdingNamed, linkNamed } from '../rules/land/naming.ts';
import { goldText } from '../rules/numbers/gold.ts';
import { fieldName, shown } from './apply/shown.ts';
import type { Warning, WarningGroup } from './findings.ts';
import type { Gap } from './gaps.ts';
import { IMPORT_LIMITS } from './limits.ts';
import type { Reading } from './records.ts';

export const REPORTED_KINDS = [
  'province',
  'holding',
  'border',
  'asset',
  'domain',
  'dynasty',
  'character',
  'marriage',
  'unit',
  'ship',
  'assettype',
  'shiptype',
  'unittype',
  'route',
  'ley',
  'agreement',
  'designation',
  'temperament',

  'mind',
  'station',
  'property',
  'heirloom',
  'wording',
  'spell',
  'spelltype',
  'effect',
] as const;
type ReportedId = Id<(typeof REPORTED_KINDS)[number]>;

export const IMPORT_ACTIONS = ['REMOVED', 'UPDATED', 'CREATED'] as const;
type Action = (typeof IMPORT_ACTIONS)[number];

export interface Change {
  readonly action: Action;
  readonly kind: string;
  readonly name: string;
  readonly details: readonly string[];
}

export interface Counts {
  readonly created: number;
  readonly updated: number;
  readonly removed: number;
}

export interface Report extends Counts {
  readonly kept: number;
  readonly kinds: readonly (Counts & { readonly kind: string })[];
  readonly files: readonly Reading[];
  readonly changes: readonly Change[];
  readonly warnings: readonly Warning[];
  readonly warningGroups: readonly WarningGroup[];
  readonly gaps: readonly Gap[];
}

/** Read off the draft itself, so that the report cannot differ from what is stored. */
export function changesMade(
  draft: Draft,
  outlines: readonly Change[],
): Pick<Report, keyof Counts | 'kinds' | 'changes'> {
  const { added, patched, removed } = draft.changes();
  const reported = (ids: readonly Id[]): ReportedId[] =>
    ids.filter((id): id is ReportedId => REPORTED_KINDS.some((kind) => isKind(id, kind)));
  const remarked = [...added.map(({ id }) => id), ...removed].flatMap((id) =>
    isKind(id, 'hidden') ? (draft.find(id) ?? draft.before.get(id)).subjectId : [],
  );
  const fields = new Map<Id, string[]>(patched.map(({ id, set, unset = [] }) => [id, [...Object.keys(set), ...unset]]));
  const hidingChanged = new Set<Id>(remarked.filter((id) => draft.before.find<'character' | 'holding'>(id)));
  const ids: Record<Action, ReportedId[]> = {
    REMOVED: reported(removed),
    UPDATED: reported([...new Set([...fields.keys(), ...hidingChanged])]),
    CREATED: reported(added.map(({ id }) => id)),
  };
  const details = (id: ReportedId): string[] => [
    ...(fields.get(id) ?? []).map(
      (field) => `${fieldName(field)}: ${fieldShown(draft.before, id, field)} → ${fieldShown(draft, id, field)}`,
    ),
    ...(hidingChanged.has(id) ? [isHidden(draft, id) ? 'now hidden' : 'no longer hidden'] : []),
  ];
  const counts = (kind?: string): Counts => {
    const count = (action: Action): number =>
      ids[action].filter((id) => !kind || isKind(id, kind)).length +
      outlines.filter((each) => each.action === action && each.kind === (kind ?? each.kind)).length;
    return { created: count('CREATED'), updated: count('UPDATED'), removed: count('REMOVED') };
  };
  return {
    ...counts(),
    kinds: [...REPORTED_KINDS, 'outline']
      .map((kind) => ({ kind, ...counts(kind) }))
      .filter(({ created, updated, removed }) => created + updated + removed > 0),
    changes: IMPORT_ACTIONS.flatMap((action) =>
      (action === 'CREATED'
        ? ofEveryKind(ids.CREATED, IMPORT_LIMITS.listed - ids.REMOVED.length - ids.UPDATED.length)
        : ids[action]
      ).map((id) => ({ action, id })),
    )
      .slice(0, IMPORT_LIMITS.listed)
      .map(
        ({ action, id }): Change => ({
          action,
          kind: kindOf(id),
          name: nameOf(action === 'REMOVED' ? draft.before : draft, id),
          details: action === 'CREATED' ? figuresOf(draft, id) : details(id),
        }),
      )
      .concat(outlines)
      .slice(0, IMPORT_LIMITS.listed),
  };
}

/** So many, shared out among the kinds, so that a thousand holdings do not crowd out the domains. */
function ofEveryKind(ids: readonly ReportedId[], most: number): ReportedId[] {
  const kinds = grouped(ids, kindOf);
  const inTurn = [...kinds.values()].flatMap((ofKind) => ofKind.map((id, turn) => ({ id, turn })));
  const chosen = new Set(
    inTurn
      .sort((a, b) => a.turn - b.turn)
      .slice(0, Math.max(0, most))
      .map(({ id }) => id),
  );
  return [...kinds.values()].flat().filter((id) => chosen.has(id));
}

/** Bookkeeping, and what a thing's name already says. */
const NOT_FIGURES = [
  'id',
  'seq',
  'name',
  'control',
  'controlSince',
  'provinceIds',
  'spouseIds',
  'holdingId',
  'guildIds',
  'sourceIds',
  'key',
  'dice',
  'holders',
  'place',
];
const IN_A_PLACED_NAME = ['type', 'provinceId'];
const IN_TWELFTHS = [
  'treasury',
  'paid',
  'build',
  'upkeep',
  'income',
  'muster',
  'upkeepAtHome',
  'upkeepActive',
  'goldEach',
];
const FREE_TEXT = ['name', 'code', 'title', 'description', 'notes', 'terms'];

/** Every stored field of a new thing, so that a new kind or field is shown with no code of its own. */
function figuresOf(world: World, id: ReportedId): string[] {
  const thing = world.get(id);
  const named = [
    ...NOT_FIGURES,
    ...('provinceId' in thing ? IN_A_PLACED_NAME : []),
    ...(isKind(id, 'holding') ? ['domainId'] : []),
  ];
  const fields = Object.keys(thing).filter(
    (field) => !named.includes(field) && Reflect.get(thing, field) !== undefined,
  );
  return [
    ...fields.map((field) => `${fieldName(field)}: ${fieldShown(world, id, field)}`),
    ...(isKind(id, 'province') ? [`source potential: ${sourcePotential(world, world.get(id))}`] : []),
    ...(isHidden(world, id) ? ['hidden'] : []),
  ];
}

function fieldShown(world: World, id: ReportedId, field: string): string {
  const value: unknown = Reflect.get(world.get(id), field);
  const inTwelfths = IN_TWELFTHS.includes(field) || (field === 'gold' && !isKind(id, 'character'));
  if (inTwelfths && typeof value === 'number') return `${goldText(value)} GB`;
  const isChoice = typeof value === 'string' && /^[A-Z_]+$/.test(value) && !FREE_TEXT.includes(field);
  return isChoice ? inWords(value) : shown(world, value);
}

function nameOf(world: World, id: ReportedId): string {
  if (isKind(id, 'holding')) return holdingNamed(world, world.get(id)).text;
  if (isKind(id, 'asset')) return assetNamed(world, world.get(id)).text;
  if (isKind(id, 'unit') || isKind(id, 'ship')) return forceNamed(world, world.get<'unit' | 'ship'>(id)).text;
  if (isKind(id, 'route')) return linkNamed(world, 'trade route', world.get(id).guildIds).text;
  if (isKind(id, 'ley')) return linkNamed(world, 'ley line', world.get(id).sourceIds).text;
  if (isKind(id, 'agreement')) return agreementNamed(world, world.get(id)).text;
  if (isKind(id, 'designation')) return `the heir of ${shown(world, world.get(id).characterId)}`;
  if (isKind(id, 'heirloom')) return entryName(world, world.get(id));
  if (isKind(id, 'station')) return `the standing of ${shown(world, idWithin(id))}`;
  if (isKind(id, 'mind')) return `the steward of ${shown(world, idWithin(id))}`;
  if (isKind(id, 'effect')) return world.get(id).source.text;
  if (isKind(id, 'temperament')) return `the steward of ${shown(world, world.get(id).domainId)}`;

  if (isKind(id, 'wording')) return 'the wording of the heirloom table';
  if (isKind(id, 'border')) return shown(world, world.get(id).provinceIds);
  return isKind(id, 'marriage') ? shown(world, world.get(id).spouseIds) : world.get(id).name;
}
