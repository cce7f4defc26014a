import { distance } from 'fastest-levenshtein';
import { folded } from '../rules/kernel/ids.ts';
import { IMPORT_LIMITS } from './limits.ts';

/** Names that differ only in case, accents, apostrophes or hyphens are the same name. */
export function nameKey(name: string): string {
  const key = folded(name)
    .replace(/['’‘`.]/g, '')
    .replace(/[\s\p{Pd}_]+/gu, ' ')
    .trim();
  return key || name;
}

/** Ids by present and former names. A present name wins. */
export function byEveryName<I>(
  things: readonly { readonly id: I; readonly name: string; readonly formerNames?: readonly string[] }[],
): Map<string, I> {
  return new Map([
    ...things.flatMap(({ id, formerNames = [] }) => formerNames.map((name) => [nameKey(name), id] as const)),
    ...things.map(({ id, name }) => [nameKey(name), id] as const),
  ]);
}

function bare(name: string): string {
  return nameKey(name).replace(/^the /, '');
}

/** Two neighbouring letters that have changed places are one slip, not two. */
function slipsBetween(one: string, other: string): number {
  const apart = distance(one, other);
  if (apart !== 2) return apart;
  const at = one.split('').findIndex((letter, index) => letter !== other[index]);
  return `${one.slice(0, at)}${one[at + 1]}${one[at]}${one.slice(at + 2)}` === other ? 1 : 2;
}

/** Finds the name that a slip was probably meant to be. */
export class Speller {
  #searchesLeft: number = IMPORT_LIMITS.suggestions;
  #known: readonly (readonly [string, string])[] | undefined;

  constructor(private readonly names: () => Iterable<string>) {}

  /** A sentence to end a message with, or nothing. */
  hint(slip: string): string {
    const likely = this.likely(slip);
    return likely === undefined ? '' : ` Did you mean "${likely}"?`;
  }

  likely(slip: string): string | undefined {
    const typed = bare(slip);
    if (typed.length < 3 || this.#searchesLeft-- <= 0) return undefined;
    this.#known ??= [...this.names()].map((name) => [bare(name), name]);
    let allowed = typed.length < 6 ? 1 : 2;
    let best: string | undefined;
    for (const [key, name] of this.#known) {
      if (name === slip || Math.abs(key.length - typed.length) > allowed) continue;
      const apart = slipsBetween(key, typed);
      if (apart <= allowed) [best, allowed] = [name, apart - 1];
    }
    return best;
  }
}
