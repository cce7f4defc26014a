import { LRUCache } from 'lru-cache';
import { SEASONS } from '../rules/calendar/model.ts';
import type { Changes } from '../rules/kernel/changes.ts';
import type { Game } from '../rules/kernel/game.ts';
import { isKind } from '../rules/kernel/ids.ts';
import type { Kind } from '../rules/kernel/kind.ts';
import { EMPTY_GAME } from '../rules/registry.ts';
import { type Blobs, countOfParts, ITEM_ROOM } from './blobs.ts';
import { lengthOf, packLines } from './compression.ts';
import { isOutage, StoreError } from './errors.ts';
import { checkFormat, type Item, type Items } from './items.ts';
import { campaignKey, commitKey, LAST_VERSION, snapshotKey, versionIn } from './keys.ts';
import { changesOfKind, decode, gameOf, type Header, type KeyUse } from './snapshot-text.ts';
import { markedList } from './stored-table.ts';
import { FORMAT, upgradeGame } from './upgrades.ts';

export interface Snapshot {
  readonly version: number;
  readonly game: Game;
  readonly keyUses: Iterable<[string, KeyUse]>;
  /** Its last commit was copied from a backup. */
  readonly copied?: boolean;
}

type Base = Pick<Snapshot, 'version' | 'game'>;

/** What a new snapshot may build on. */
interface Bases {
  /** A whole one, then those of a year and of a season, if there are any. Each builds on the one before. */
  readonly layers: readonly Base[];
  /** Of the whole one's text. */
  readonly length: number;
  /** Of the whole one. While it has no more than one, it costs little to write again, and each year does so. */
  readonly parts: number;
}

/** Past this share of a whole snapshot, changes make way for a new whole one. */
const MOST_CHANGED = 0.4;
/** Each season replaces these, and they are most of its commit. */
const CLOSING_KINDS: readonly Kind[] = ['statement', 'gazette'];
/** A smaller season is copied, which saves a call when it is read. */
const LARGE_SEASON = 50;

/**
 * A cache of the log. Any snapshot but a whole one holds only changes: a year's since the whole one, a
 * season's since the year's, and one between seasons since the season's. Statements are not copied from the commit that
 * closed them.
 */
export class Snapshots {
  readonly #bases = new LRUCache<string, Bases>({ max: 16 });

  constructor(
    private readonly items: Items,
    private readonly blobs: Blobs,
  ) {}

  /** `changes` are those of the commit of the same version, where they are at hand. */
  async save(campaignId: string, { version, game, keyUses, copied }: Snapshot, changes?: Changes): Promise<void> {
    const partition = campaignKey(campaignId);
    const pointer =
      changes &&
      closesLargeSeason(game, changes) &&
      (await this.items.get(partition, commitKey(version)))?.attributes.changes;
    const closing = pointer ? CLOSING_KINDS : undefined;
    const kinds = game.kinds.filter((kind) => !closing?.includes(kind));
    const bases = this.#bases.get(campaignId);
    const below = bases ? layersBelow(bases, game) : [];
    const from = below.at(-1);
    const partial = bases && from && from.version < version ? since(from, game, kinds) : undefined;
    const small = bases && partial && lengthOf(partial.lines) < bases.length * MOST_CHANGED;
    const { lines, ...contents } = small ? partial : { kinds, lines: kinds.map((kind) => markedList(game.all(kind))) };
    const nextSeqs = contents.kinds.map((kind) => game.table(kind).nextSeq);
    const header = JSON.stringify({
      version,
      keyUses: [...keyUses],
      copied,
      closing,
      nextSeqs,
      ...contents,
    } satisfies Header);

    const state = await this.blobs.write(partition, snapshotKey(version), packLines([header, ...lines]), ITEM_ROOM);
    await this.items.put(partition, snapshotKey(version), { state, ...(pointer && { closing: pointer }) });
    const own = { version, game };
    if (!small) this.#bases.set(campaignId, { layers: [own], length: lengthOf(lines), parts: countOfParts(state) });
    else if (closing) this.#bases.set(campaignId, { ...bases, layers: [...below, own] });
  }

  /**
   * The newest one that can be read, at or before a version. One who is `salvaging` would rather have it without the
   * last season's statements, if their commit is damaged.
   */
  async latest(campaignId: string, upTo = LAST_VERSION, { salvaging = false } = {}): Promise<Snapshot | undefined> {
    const range = { from: snapshotKey(0), to: snapshotKey(upTo), newestFirst: true, pageSize: 1 };
    const reading = { partition: campaignKey(campaignId), salvaging, lost: new Set<number>() };
    for await (const item of this.items.query(reading.partition, range)) {
      const read = await this.#read(reading, item, CLOSING_KINDS);
      // This process may have been building on the one that is lost.
      if (!read) {
        this.#bases.delete(campaignId);
        continue;
      }
      const { bases, ...snapshot } = read;
      const format = checkFormat(item);
      if (format === FORMAT && !salvaging && !this.#bases.has(campaignId)) this.#bases.set(campaignId, bases);
      return { ...snapshot, game: upgradeGame(snapshot.game, format) };
    }
    return undefined;
  }

  /** The closing commit is read only if some of its kinds are `needed`. */
  async #read(
    reading: Reading,
    item: Item,
    needed: readonly Kind[],
  ): Promise<(Snapshot & { bases: Bases }) | undefined> {
    const { partition, lost } = reading;
    const decoded = await unlessDamaged(async () => {
      checkFormat(item);
      return decode(await this.blobs.readLines(partition, item, 'state'));
    });
    if (decoded?.header.version !== versionIn(item.key)) return undefined;
    const { version, keyUses, copied, base } = decoded.header;
    if (base && (base.version >= version || lost.has(base.version))) return undefined;
    const closes = decoded.header.closing?.some((kind) => needed.includes(kind));
    const inherited = [...(base?.kinds ?? []), ...(base?.changed ?? [])].filter((kind) => needed.includes(kind));
    const [closing, earlier] = await Promise.all([
      closes ? unlessDamaged(() => this.blobs.read(partition, item, 'closing')) : undefined,
      base &&
        this.items.get(partition, snapshotKey(base.version)).then((it) => it && this.#read(reading, it, inherited)),
    ]);
    if (base && !earlier) lost.add(base.version);
    if ((base && !earlier) || (closes && !closing && !reading.salvaging)) return undefined;
    const game = gameOf(decoded, earlier?.game ?? EMPTY_GAME, closing);
    const own = { version, game };
    const bases = earlier
      ? { ...earlier.bases, layers: [...earlier.bases.layers, ...(decoded.header.closing ? [own] : [])] }
      : { layers: [own], length: lengthOf(decoded.lines), parts: countOfParts(item.attributes.state) };
    return { ...own, keyUses, copied, bases };
  }
}

interface Reading {
  readonly partition: string;
  readonly salvaging: boolean;
  /** Bases that cannot be read. */
  readonly lost: Set<number>;
}

/** Those that a snapshot of this game is to build on, or none for a whole one. Years are counted from the first season. */
function layersBelow({ layers, parts }: Bases, game: Game): readonly Base[] {
  if (layers.at(-1)?.game.shares('gazette', game)) return layers;
  const endsYear = (game.all('gazette')[0]?.turn ?? 0) % SEASONS.length === 0;
  if (!endsYear) return layers.slice(0, 2);
  return parts > 1 ? layers.slice(0, 1) : [];
}

/** If so, a snapshot can take all the things of the closing kinds from these changes. */
function closesLargeSeason(game: Game, { added }: Changes): boolean {
  const addedWhole = (kind: Kind): boolean =>
    added.filter(({ id }) => isKind(id, kind)).length === game.table(kind).size;
  const isLarge = added.some(({ id }) => isKind(id, 'gazette')) && game.table('statement').size >= LARGE_SEASON;
  return isLarge && CLOSING_KINDS.every(addedWhole);
}

function since(base: Base, game: Game, all: readonly Kind[]): Pick<Header, 'kinds' | 'base'> & { lines: string[] } {
  const same = all.filter((kind) => game.shares(kind, base.game));
  const kinds = all.filter((kind) => !same.includes(kind));
  const changed = kinds.filter((kind) => base.game.kinds.includes(kind) && !CLOSING_KINDS.includes(kind));
  const lines = kinds.map((kind) =>
    changed.includes(kind) ? JSON.stringify(changesOfKind(base.game, game, kind)) : markedList(game.all(kind)),
  );
  return { kinds, base: { version: base.version, kinds: same, changed }, lines };
}

/** A snapshot that cannot be read is skipped. Replaying the log then rebuilds the state, or reports the damage. */
async function unlessDamaged<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (isOutage(error) || !(error instanceof StoreError || error instanceof SyntaxError)) throw error;
    return undefined;
  }
}
