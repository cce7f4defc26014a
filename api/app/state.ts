import { evolve } from '../rules/kernel/changes.ts';
import type { Game } from '../rules/kernel/game.ts';
import type { Id } from '../rules/kernel/ids.ts';
import { VersionedMap } from '../rules/kernel/versioned-map.ts';
import { EMPTY_GAME } from '../rules/registry.ts';
import type { Commit } from '../store/commit.ts';
import type { KeyUse } from '../store/snapshot-text.ts';
import type { Snapshot } from '../store/snapshots.ts';

export const KEY_LIFE_MS = 24 * 60 * 60 * 1000;

/** Expired keys are dropped this often, beginning with the first commit, so that no campaign builds on `EMPTY`'s map. */
const COMMITS_BETWEEN_SWEEPS = 100;

/** A campaign at one version. */
export interface State extends Snapshot {
  readonly keyUses: VersionedMap<string, KeyUse>;
  /** This version is the campaign's tombstone. */
  readonly deleted?: boolean;
}

export const EMPTY: State = { version: 0, game: EMPTY_GAME, keyUses: VersionedMap.from([]) };

export function deletedAt(version: number): State {
  return { ...EMPTY, version, deleted: true };
}

export function stateFrom(snapshot: Snapshot): State {
  return { ...snapshot, keyUses: VersionedMap.from([...snapshot.keyUses]) };
}

/** Founded, not closed or erased, and not halfway through a restore. */
export function exists(state: State): boolean {
  return state.version > 0 && !state.deleted && !state.copied && closedAt(state) === undefined;
}

/** When a campaign that the owner can still bring back was deleted. */
export function closedAt({ game, copied }: State): number | undefined {
  return copied ? undefined : game.find('campaign.this')?.closedAt;
}

/** The writer of a commit passes the game it has already worked out. */
export function advance(state: State, { version, meta, changes }: Commit, game?: Game): State {
  if (meta.deleted) return deletedAt(version);
  let { keyUses } = state;
  if (version % COMMITS_BETWEEN_SWEEPS === 1) {
    keyUses = VersionedMap.from([...keyUses].filter(([, { at }]) => meta.at - at < KEY_LIFE_MS));
  }
  if (meta.receipt) keyUses = keyUses.set(ownedKey(meta.memberId, meta.receipt.key), { version, at: meta.at });
  return { version, keyUses, copied: meta.copied, game: game ?? evolve(state.game, changes) };
}

/** The version at which a member, or the owner, used an idempotency key within the last day. */
export function keyUsedAt(state: State, memberId: Id | undefined, key: string, now: number): number | undefined {
  const use = state.keyUses.get(ownedKey(memberId, key));
  return use && now - use.at < KEY_LIFE_MS ? use.version : undefined;
}

function ownedKey(memberId: Id | undefined, key: string): string {
  return `${memberId ?? 'owner'} ${key}`;
}
