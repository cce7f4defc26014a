import { folded } from '../../rules/kernel/ids.ts';
import type { Kind, Things } from '../../rules/kernel/kind.ts';
import { RequestError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Sight } from './sight.ts';

interface Searchable {
  readonly name: string;
  readonly formerNames?: readonly string[];
  readonly title?: string;
  readonly code?: string;
}

/** Every word searched for must be somewhere in the names, the title or the code. The closest names come first. */
export function matching<T extends Searchable>(things: readonly T[], search: string | null | undefined): readonly T[] {
  if (!search) return things;
  if (search.length > LIMITS.nameLength) {
    throw new RequestError('BAD_INPUT', `A search is at most ${LIMITS.nameLength} characters long.`);
  }
  const plain = (text: string): string => folded(text).replace(/['\u2019]/g, '');
  const sought = plain(search).trim();
  const words = sought.split(/\s+/);
  const found = things.filter(({ name, formerNames = [], title = '', code = '' }) => {
    const text = plain([name, title, code, ...formerNames].join(' '));
    return words.every((word) => text.includes(word));
  });
  const distance = ({ name, code = '' }: T): number => {
    const own = plain(name);
    const ownWords = own.split(/\s+/);
    const tests = [
      own === sought,
      plain(code) === sought,
      words.every((word) => ownWords.includes(word)),
      own.startsWith(sought),
      true,
    ];
    return tests.indexOf(true);
  };
  return found
    .map((thing) => ({ thing, far: distance(thing) }))
    .sort((a, b) => a.far - b.far)
    .map(({ thing }) => thing);
}

/** The thing that a query's argument names. A hidden one is missing like any other. */
export function named<K extends Kind>(sight: Sight, kind: K, reference: string): Things[K] {
  const thing = sight.lookUp(kind, reference);
  if (!thing) throw new RequestError('BAD_INPUT', `There is no ${kind} "${reference.slice(0, LIMITS.nameLength)}".`);
  return thing;
}
