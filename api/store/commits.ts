import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import type * as z from 'zod';
import type { Changes } from '../rules/kernel/changes.ts';
import type { Blobs } from './blobs.ts';
import { type Commit, type CommitMeta, changesSchema, type LogEntry, metaSchema } from './commit.ts';
import { pack } from './compression.ts';
import { isDamage, StoreError } from './errors.ts';
import { checkFormat, type Item, type Items } from './items.ts';
import { campaignKey, commitKey, LAST_VERSION, versionIn } from './keys.ts';
import { markedList } from './stored-table.ts';
import { upgradeChanges, upgradeMeta } from './upgrades.ts';

/** DynamoDB charges a read unit for each 4 KB of an item, whatever is fetched of it. So anything large goes in parts. */
const META_ROOM = 4000;
const CHANGES_ROOM = 4000;
const MOST_ENTRIES_AT_ONCE = 500;

/** Each campaign's event-sourced log of commits. Snapshots and all else are derived from it. */
export class Commits {
  readonly #partsSent = new WeakMap<Commit, Set<string>>();

  constructor(
    private readonly items: Items,
    private readonly blobs: Blobs,
  ) {}

  /** The commit point. False if the version is taken; read it to learn by whom. Safe to repeat with the same commit. */
  async append(campaignId: string, commit: Commit): Promise<boolean> {
    const partition = campaignKey(campaignId);
    const key = commitKey(commit.version);
    const sent = this.#partsSent.get(commit) ?? new Set();
    this.#partsSent.set(commit, sent);
    const write = (text: string, room: number): Promise<AttributeValue> =>
      this.blobs.write(partition, `${key} ${commit.meta.id}`, pack(text), room, sent);
    const story = await write(JSON.stringify(commit.meta), META_ROOM);
    const changes = await write(textOf(commit.changes), CHANGES_ROOM);
    if (await this.items.putNew(partition, key, { story, changes })) return true;
    if (story.M || changes.M) {
      const winner = await this.items.get(partition, key);
      for (const [name, blob] of Object.entries({ story, changes })) {
        if (blob.M?.writerId?.S !== winner?.attributes[name]?.M?.writerId?.S) await this.blobs.discard(partition, blob);
      }
    }
    return false;
  }

  /** The newest commit, found without reading the others. Its meta is absent if it is damaged. */
  async last(campaignId: string): Promise<{ version: number; meta?: CommitMeta }> {
    const partition = campaignKey(campaignId);
    const range = { from: commitKey(0), to: commitKey(LAST_VERSION), newestFirst: true, pageSize: 1, only: ['story'] };
    for await (const item of this.items.query(partition, range)) {
      try {
        return await this.#logEntry(partition, item);
      } catch (error) {
        if (!isDamage(error)) throw error;
        return { version: versionIn(item.key) };
      }
    }
    return { version: 0 };
  }

  /** Oldest first, both ends included. */
  async *read(campaignId: string, from: number, to: number = LAST_VERSION): AsyncGenerator<Commit> {
    if (from > to) return;
    const partition = campaignKey(campaignId);
    for await (const item of this.items.query(partition, { from: commitKey(from), to: commitKey(to) })) {
      const logEntry = await this.#logEntry(partition, item);
      const changes = await this.#parse(partition, item, 'changes', changesSchema);
      yield { ...logEntry, changes: upgradeChanges(changes, checkFormat(item)) };
    }
  }

  /** From one version to another, both included, in either direction, without their changes. */
  async *logEntries(campaignId: string, first: number, last: number, pageSize?: number): AsyncGenerator<LogEntry> {
    const partition = campaignKey(campaignId);
    const [from, to] = [commitKey(Math.min(first, last)), commitKey(Math.max(first, last))];
    const range = {
      from,
      to,
      newestFirst: first > last,
      pageSize,
      maxPageSize: MOST_ENTRIES_AT_ONCE,
      only: ['story'],
    };
    for await (const item of this.items.query(partition, range)) yield await this.#logEntry(partition, item);
  }

  async #logEntry(partition: string, item: Item): Promise<LogEntry> {
    const format = checkFormat(item);
    return {
      version: versionIn(item.key),
      meta: upgradeMeta(await this.#parse(partition, item, 'story', metaSchema), format),
    };
  }

  async #parse<T>(partition: string, item: Item, name: string, schema: z.ZodType<T>): Promise<T> {
    const text = (await this.blobs.read(partition, item, name)).toString();
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      throw new StoreError(
        'CORRUPT',
        `The stored item ${item.key} is not a commit. Restore the campaign from a backup.`,
      );
    }
  }
}

/** A snapshot may read a season's statements from here, one at a time. */
function textOf({ added, ...rest }: Changes): string {
  return `{"added":${markedList(added)},${JSON.stringify(rest).slice(1)}`;
}
