/**
 * Names a thing within its campaign: `character.ysolde-varr`. A thing made after the campaign's nth rewind ends in
 * `~n`, so that it never takes the id of one that was rewound away.
 */
export type Id<K extends string = string> = `${K}.${string}`;

/** Anything a campaign records. It is plain JSON. */
export interface Thing<K extends string = string> {
  readonly id: Id<K>;
  /** Its place in the order of recording, among things of its kind (D3). It counts hidden things: never show it. */
  readonly seq: number;
}

export function kindOf<K extends string>(id: Id<K>): K {
  return id.slice(0, id.indexOf('.')) as K;
}

export function isKind<K extends string>(id: Id, kind: K): id is Id<K> {
  return kindOf(id) === kind;
}

export function withoutEra(id: Id): Id {
  const mark = id.indexOf('~');
  return mark < 0 ? id : (id.slice(0, mark) as Id);
}

/** How many rewinds there had been when the thing was made. */
export function eraOf(id: Id): number {
  return Number(id.split('~')[1] ?? 0);
}

/** Survives renaming, and is the same again when a rewound season is replayed. */
export function slugOf(id: Id): string {
  return withoutEra(id).slice(id.indexOf('.') + 1);
}

/** The id of the one record of a kind that belongs to another thing, such as a domain's books. */
export function idFor<K extends string>(kind: K, ...parts: readonly (string | number)[]): Id<K> {
  return `${kind}.${parts.join('.').replaceAll('~', '@')}`;
}

/** The thing that a record belongs to, where that is the first part of an id made by `idFor`. */
export function idWithin(id: Id): Id {
  return id.split('.').slice(1, 3).join('.').replace('@', '~') as Id;
}

/** Lower case without accents, for comparing what people type. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

const LONGEST_SLUG = 100;

/** Letters of every script are kept, so that a name that is not Latin still has a slug of its own. */
export function slugify(name: string): string {
  const words = folded(name)
    .replace(/['\u2019]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? [...words.join('-')].slice(0, LONGEST_SLUG).join('') : 'unnamed';
}
