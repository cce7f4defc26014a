import type { World } from '../../rules/kernel/game.ts';
import { grouped } from '../../rules/kernel/groups.ts';
import type { Id } from '../../rules/kernel/ids.ts';
import type { Imported } from '../../rules/records/model.ts';
import type { Tree, TreePerson } from '../records.ts';
import { figureOf } from './job.ts';

/** So many people in common are no accident, whatever the files are called. */
const TELLING_OVERLAP = 3;

interface Marks {
  readonly xref?: string;
  readonly uid?: string;
  readonly name: unknown;
  readonly born: unknown;
  readonly sex: unknown;
}

export function keysOf({ xref, uid }: TreePerson): string[] {
  return uid ? [xref, uid] : [xref];
}

function marksOfRecord({ keys: [xref, uid], figures: { name, born = null, sex = null } }: Imported): Marks {
  return { xref, uid, name, born, sex };
}

function marksOfPerson({ xref, uid, name, born, sex }: TreePerson): Marks {
  return { xref, uid, name: figureOf(name), born: figureOf(born), sex: figureOf(sex) };
}

type Sign = (marks: Marks) => string | undefined;

const BY_UID: Sign = ({ uid }) => uid;
const UNCHANGED: Sign = ({ xref, name, born }) => `${xref}\n${name}\n${born}`;
const RENUMBERED: Sign = ({ name, born }) => (born ? `${name}\n${born}` : undefined);
const REDATED: Sign = ({ xref, name }) => `${xref}\n${name}`;
const BY_NAME: Sign = ({ name, born }) => `${name}\n${born}`;
const RENAMED: Sign = ({ xref, born, sex }) => `${xref}\n${born}\n${sex}`;

/** Pairs people with records by a sign that only one of each bears. */
class Pairing {
  readonly pairs = new Map<TreePerson, Imported>();
  readonly #records: Map<Imported, Marks>;

  constructor(
    private readonly people: ReadonlyMap<TreePerson, Marks>,
    records: readonly Imported[],
  ) {
    this.#records = new Map(records.map((record) => [record, marksOfRecord(record)]));
  }

  /** Gives the number paired. */
  by(sign: Sign): number {
    const before = this.pairs.size;
    const records = grouped(this.#records, ([, marks]) => sign(marks));
    const unpaired = [...this.people].filter(([person]) => !this.pairs.has(person));
    for (const [borne, [only, namesake]] of grouped(unpaired, ([, marks]) => sign(marks))) {
      const [match, twin] = records.get(borne) ?? [];
      if (!only || !match || namesake || twin) continue;
      this.pairs.set(only[0], match[0]);
      this.#records.delete(match[0]);
    }
    return this.pairs.size - before;
  }
}

/**
 * The tree that this file is another edition of, and who is who. Every file has its own @I1@, so a file is known by
 * its people: most of the smaller of the two must be in both.
 */
export function earlierEdition(
  world: World,
  tree: Tree,
): { treeId?: Id<'tree'>; pairs: ReadonlyMap<TreePerson, Imported> } {
  const people = new Map(tree.people.map((person) => [person, marksOfPerson(person)]));
  let best: ReturnType<typeof earlierEdition> = { pairs: new Map() };
  for (const [treeId, records] of grouped(world.all('imported'), (record) => record.treeId)) {
    const sameFile = world.get(treeId).file === tree.at.file;
    const pairing = new Pairing(people, records);
    const certain = pairing.by(BY_UID);
    pairing.by(UNCHANGED);
    const renumbered = pairing.by(RENUMBERED);
    if (sameFile) pairing.by(REDATED);
    const moved = renumbered + (sameFile || pairing.pairs.size >= TELLING_OVERLAP ? pairing.by(BY_NAME) : 0);
    const { size } = pairing.pairs;
    const identical = size === people.size && size === records.length;
    const most = size > Math.min(people.size, records.length) / 2 && (sameFile || identical || size >= TELLING_OVERLAP);
    if ((certain === 0 && !most) || size <= best.pairs.size) continue;
    pairing.by(REDATED);
    if (most && moved === 0 && (sameFile || people.size === records.length)) pairing.by(RENAMED);
    best = { treeId, pairs: pairing.pairs };
  }
  return best;
}
