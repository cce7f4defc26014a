import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { sha256 } from './checksum.ts';
import { type Line, type Packed, unpack, unpackLines } from './compression.ts';
import { StoreError } from './errors.ts';
import type { Item, Items } from './items.ts';
import { partKey } from './keys.ts';

/** DynamoDB allows an item 400 KB (409,600 bytes), names and keys included. */
export const ITEM_ROOM = 400_000;

/** Compressed text of any size, kept in one attribute: whole if it fits, else as a pointer to parts written first. */
export class Blobs {
  constructor(private readonly items: Items) {}

  /**
   * The same owner and text give the same parts, so a write that is tried again leaves none astray. Give it the same
   * `sent`, and it skips the parts that got through: a throttled table might never let all through in one go.
   */
  async write(
    partition: string,
    owner: string,
    { bytes, encoding }: Packed,
    room: number,
    sent = new Set<string>(),
  ): Promise<AttributeValue> {
    // Only parts have a checksum, which all but gzip need.
    if (!encoding && bytes.length <= room) return { B: bytes };
    const checksum = sha256(bytes);
    const writerId = sha256(`${owner} ${checksum}`).slice(0, 32);
    const count = Math.ceil(bytes.length / ITEM_ROOM);
    for (let number = 0; number < count; number++) {
      const key = partKey(writerId, number);
      if (sent.has(key)) continue;
      await this.putPart(partition, writerId, number, bytes.subarray(number * ITEM_ROOM, (number + 1) * ITEM_ROOM));
      sent.add(key);
    }
    const pointer = { writerId: { S: writerId }, count: { N: String(count) }, sha256: { S: checksum } };
    return { M: encoding ? { ...pointer, encoding: { S: encoding } } : pointer };
  }

  read(partition: string, item: Item, name: string): Promise<Buffer> {
    return this.#read(partition, item, name, unpack);
  }

  readLines(partition: string, item: Item, name: string): Promise<Line[]> {
    return this.#read(partition, item, name, unpackLines);
  }

  discard(partition: string, blob: AttributeValue): Promise<void> {
    return this.deleteParts(partition, ...partsOf(blob));
  }

  putPart(partition: string, writerId: string, number: number, bytes: Uint8Array): Promise<void> {
    return this.items.put(partition, partKey(writerId, number), { data: { B: bytes } });
  }

  /** Joins the parts that exist. The caller checks the checksum, which reveals a missing one. */
  async joinParts(partition: string, writerId: string, count: number): Promise<Buffer> {
    const parts: Uint8Array[] = [];
    if (count > 0) {
      const range = { from: partKey(writerId, 0), to: partKey(writerId, count - 1) };
      for await (const { attributes } of this.items.query(partition, range)) {
        if (attributes.data?.B) parts.push(attributes.data.B);
      }
    }
    return Buffer.concat(parts);
  }

  deleteParts(partition: string, writerId: string, length: number): Promise<void> {
    return this.items.deleteAll(
      partition,
      Array.from({ length }, (_, number) => partKey(writerId, number)),
    );
  }

  async #read<T>(partition: string, item: Item, name: string, open: (packed: Packed) => Promise<T>): Promise<T> {
    const blob = item.attributes[name];
    const bytes = (blob?.M ? await this.#follow(partition, blob) : blob?.B) ?? new Uint8Array();
    return open({ bytes, encoding: blob?.M?.encoding?.S }).catch(() => {
      throw new StoreError('CORRUPT', `The stored item ${item.key} is damaged. Restore the campaign from a backup.`);
    });
  }

  async #follow(partition: string, pointer: AttributeValue): Promise<Buffer | undefined> {
    const bytes = await this.joinParts(partition, ...partsOf(pointer));
    return sha256(bytes) === pointer.M?.sha256?.S ? bytes : undefined;
  }
}

export function countOfParts(blob: AttributeValue | undefined): number {
  return Number(blob?.M?.count?.N ?? 0);
}

function partsOf(blob: AttributeValue): [writerId: string, count: number] {
  return [blob.M?.writerId?.S ?? '', countOfParts(blob)];
}
