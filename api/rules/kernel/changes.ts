import { isDeepStrictEqual } from 'node:util';
import type { Game } from './game.ts';
import { type Id, kindOf, type Thing } from './ids.ts';
import type { Kind } from './kind.ts';
import type { Table } from './table.ts';

export interface Patch {
  readonly id: Id;
  readonly set: Readonly<Record<string, unknown>>;
  readonly unset?: readonly string[];
}

/** The net outcome of a command. Replaying it judges and rolls nothing, so new rules never rewrite the past. */
export interface Changes {
  readonly removed: readonly Id[];
  readonly added: readonly Thing[];
  readonly patched: readonly Patch[];
  /** Bulky text that stays in its commit and is no part of the game, so that no snapshot carries it. */
  readonly attachment?: string;
}

export function evolve(game: Game, { removed, added, patched }: Changes): Game {
  const tables = new Map<Kind, Table<Thing>>();
  const change = (id: Id, how: (table: Table<Thing>) => Table<Thing>): void => {
    const kind = kindOf(id) as Kind;
    tables.set(kind, how(tables.get(kind) ?? (game.table(kind) as unknown as Table<Thing>)));
  };
  for (const id of removed) change(id, (table) => table.without(id));
  for (const thing of added) change(thing.id, (table) => table.with(thing));
  for (const patch of patched) change(patch.id, (table) => table.with(withPatch(table.at(patch.id), patch)));
  return game.withTables(tables);
}

export function withPatch(was: Thing | undefined, { id, set, unset = [] }: Patch): Thing {
  if (was?.id !== id) throw new Error(`A ${kindOf(id)} that the campaign refers to is missing.`);
  const thing: Fields = { ...was, ...set };
  for (const field of unset) delete thing[field];
  return thing;
}

/** What turns one game into another, where they differ only in the given things. */
export function changesBetween(before: Game, after: Game, ids: Iterable<Id>): Changes {
  const removed: Id[] = [];
  const added: Thing[] = [];
  const patched: Patch[] = [];
  for (const id of ids) {
    const was = before.find(id as Id<Kind>);
    const is = after.find(id as Id<Kind>);
    if (was === is) continue;
    if (!is) removed.push(id);
    else if (!was) added.push(is);
    else patched.push(...patchOf(was as Thing as Fields, is as Thing as Fields));
  }
  return { removed, added, patched };
}

export function isEmpty({ removed, added, patched }: Changes): boolean {
  return removed.length + added.length + patched.length === 0;
}

type Fields = Thing & Record<string, unknown>;

function patchOf(was: Fields, is: Fields): Patch[] {
  const set = Object.entries(is).filter(([field, value]) => !isDeepStrictEqual(value, was[field]));
  const unset = Object.keys(was).filter((field) => is[field] === undefined);
  if (set.length + unset.length === 0) return [];
  return [{ id: is.id, set: Object.fromEntries(set), ...(unset.length > 0 && { unset }) }];
}
