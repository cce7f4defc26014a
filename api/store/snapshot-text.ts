import { type Changes, changesBetween } from '../rules/kernel/changes.ts';
import type { Game } from '../rules/kernel/game.ts';
import type { Thing } from '../rules/kernel/ids.ts';
import type { Kind } from '../rules/kernel/kind.ts';
import { EMPTY_GAME } from '../rules/registry.ts';
import type { Line } from './compression.ts';
import { tableAfter, tableIn } from './stored-table.ts';

/** Where and when an idempotency key was used. */
export interface KeyUse {
  readonly version: number;
  readonly at: number;
}

/** A snapshot's first line. */
export interface Header {
  readonly version: number;
  readonly keyUses: [string, KeyUse][];
  readonly copied?: boolean;
  /** Each has a line: the list of its things, or its changes since the base. */
  readonly kinds: Kind[];
  /** For each of those, the place that its next thing takes in the order of recording. */
  readonly nextSeqs?: number[];
  /** An earlier snapshot, the kinds that it still has right, and those whose lines are changes to it. */
  readonly base?: { readonly version: number; readonly kinds: Kind[]; readonly changed?: Kind[] };
  /** The kinds whose things are all added by the changes that the item's attribute `closing` points to. */
  readonly closing?: readonly Kind[];
}

export interface Decoded {
  readonly header: Header;
  readonly lines: readonly Line[];
}

export function changesOfKind(before: Game, after: Game, kind: Kind): Changes {
  const [was, is] = [before.table(kind), after.table(kind)];
  const gone = was.all().filter(({ id }) => is.at(id)?.id !== id);
  const written = is.all().filter((thing) => was.at(thing.id) !== thing);
  return changesBetween(
    before,
    after,
    [...gone, ...written].map(({ id }) => id),
  );
}

export function decode([first, ...lines]: readonly Line[]): Decoded | undefined {
  const header: Partial<Header> | null = JSON.parse(String(first?.read()));
  if (!header?.version || !header.keyUses || header.kinds?.length !== lines.length) return undefined;
  return { header: header as Header, lines };
}

/** Each kind is read when it is first needed. */
export function gameOf({ header, lines }: Decoded, base: Game, closing?: Buffer): Game {
  const own = header.kinds.map((kind, index) => {
    const table = () => {
      const line = (lines[index] as Line).read();
      const parse = () => JSON.parse(String(line));
      const nextSeq = header.nextSeqs?.[index];
      return header.base?.changed?.includes(kind)
        ? tableAfter(base, kind, parse(), nextSeq)
        : tableIn(line, kind, parse, nextSeq);
    };
    return [kind, table] as const;
  });
  let added: readonly Thing[] | undefined;
  const parseAdded = () => (added ??= (JSON.parse(String(closing)) as Changes).added);
  const closed = (closing ? (header.closing ?? []) : []).map(
    (kind) => [kind, () => tableIn(closing as Buffer, kind, parseAdded)] as const,
  );
  return EMPTY_GAME.loading([...own, ...closed]).borrowing(base, header.base?.kinds ?? []);
}
