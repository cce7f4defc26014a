import type { KnownCharacter, KnownDomain, KnownProvince, WorldView } from '../../app/views/import/world.ts';
import { grouped } from '../../rules/kernel/groups.ts';
import { type Id, slugOf } from '../../rules/kernel/ids.ts';
import { inWords } from '../../rules/kernel/tracked-text.ts';
import { nameKey } from '../names.ts';
import { meansNothing } from './row.ts';

/** A name with none of the marks that divide a list or point to a footnote. */
const PLAIN_NAME = /^[^,;|>→*†‡]+$/;

/** `ELITE_INFANTRY` as `Elite infantry`. */
export function choiceText(value: string): string {
  return value.charAt(0) + inWords(value).slice(1);
}

/** A world on its way into tables, with the words by which one row refers to another. */
export class WrittenWorld {
  readonly provinces: readonly KnownProvince[];
  readonly domains: readonly KnownDomain[];
  readonly characters: readonly KnownCharacter[];
  readonly #references = new Map<Id, string>();

  constructor(readonly view: WorldView) {
    this.provinces = view.provinces();
    this.domains = view.domains();
    this.characters = view.characters();
    for (const things of [this.provinces, this.characters]) {
      const namesakes = grouped<string, KnownProvince | KnownCharacter>(things, ({ name }) => nameKey(name));
      for (const { id, name } of things) {
        const clear = namesakes.get(nameKey(name))?.length === 1 && PLAIN_NAME.test(name) && !meansNothing(name);
        this.#references.set(id, clear ? name : slugOf(id));
      }
    }
    const bodies: (readonly { id: Id; name: string; code?: string }[])[] = [this.domains, view.all('dynasty')];
    for (const things of bodies) {
      const namesakes = grouped(things, ({ name }) => nameKey(name));
      for (const { id, code, name } of things)
        this.#references.set(id, code ?? (namesakes.get(nameKey(name))?.length === 1 ? name : slugOf(id)));
    }
  }

  /** A domain's code, or a name, or the slug where a name could be misread. */
  reference(id: Id | undefined): string | undefined {
    return id && this.#references.get(id);
  }
}
