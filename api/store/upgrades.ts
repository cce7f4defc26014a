import type { Changes } from '../rules/kernel/changes.ts';
import type { Game } from '../rules/kernel/game.ts';
import { grouped } from '../rules/kernel/groups.ts';
import { kindOf, type Thing } from '../rules/kernel/ids.ts';
import type { Kind } from '../rules/kernel/kind.ts';
import { IndexedTable } from '../rules/kernel/table.ts';
import type { CommitMeta } from './commit.ts';
import { changesIn2, resultIn2 } from './format-2.ts';

/** The version of everything that is stored: keys, attributes, backups, and the shapes in `rules/registry.ts`. */
export const FORMAT = 2;

/** Turns what one format stored into the next format. It reads nothing else, so it can be applied to any one commit. */
interface Upgrade {
  changes(changes: Changes): Changes;
  /** For the result that is kept to answer a repeated command. */
  result(result: unknown): unknown;
}

/** The first leads from format 1. Stored items are upgraded as they are read and never rewritten, so none can be lost. */
const UPGRADES: readonly Upgrade[] = [{ changes: changesIn2, result: resultIn2 }];

export function upgradeChanges(changes: Changes, format: number): Changes {
  return UPGRADES.slice(format - 1).reduce((older, upgrade) => upgrade.changes(older), changes);
}

export function upgradeMeta(meta: CommitMeta, format: number): CommitMeta {
  const { receipt } = meta;
  if (receipt?.result === undefined) return meta;
  const result = UPGRADES.slice(format - 1).reduce<unknown>((older, upgrade) => upgrade.result(older), receipt.result);
  return { ...meta, receipt: { ...receipt, result } };
}

/** A snapshot is upgraded as the commit that adds all its things would be. */
export function upgradeGame(game: Game, format: number): Game {
  if (format === FORMAT) return game;
  const things = game.kinds.flatMap((kind): readonly Thing[] => game.all(kind));
  const { added } = upgradeChanges({ removed: [], added: things, patched: [] }, format);
  const byKind = grouped(added, ({ id }) => kindOf(id) as Kind);
  return game.loading([...byKind].map(([kind, each]) => [kind, () => IndexedTable.of(each)]));
}
