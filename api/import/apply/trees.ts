import { turnOf } from '../../rules/calendar/calendar.ts';
import { grouped } from '../../rules/kernel/groups.ts';
import { type Id, idFor } from '../../rules/kernel/ids.ts';
import { PARENT_LINKS } from '../../rules/people/parents.ts';
import { presumedDead } from '../gedcom/presumed-dead.ts';
import type { Tree, TreePerson } from '../records.ts';
import { TOPICS } from '../topics.ts';
import type { Characters } from './characters.ts';
import type { ImportJob } from './job.ts';
import type { Kin } from './kin.ts';
import { earlierEdition, keysOf } from './tree-identity.ts';

type PersonId = Id<'character'>;

export function applyTree(job: ImportJob, characters: Characters, kin: Kin, tree: Tree, campaignId: string): undefined {
  const { draft, findings } = job;
  if (tree.people.length === 0) return findings.warn(tree.at, 'This file holds no people.', TOPICS.empty);
  const edition = earlierEdition(draft, tree);
  const treeId = edition.treeId ?? draft.put({ id: idFor('tree', draft.table('tree').nextSeq), file: tree.at.file }).id;
  const tooOld = tree.ours ? new Set() : presumedDead(tree, turnOf(draft).year);
  const exported = ({ uid }: TreePerson): PersonId | undefined =>
    uid?.startsWith(`${campaignId}.character.`)
      ? draft.find(uid.slice(campaignId.length + 1) as PersonId)?.id
      : undefined;

  const ids = new Map<string | undefined, PersonId>();
  for (const person of tree.people) {
    const knownId = exported(person) ?? (edition.pairs.get(person)?.subjectId as PersonId | undefined);
    if (job.staysDeleted(knownId, person.name, person.at)) continue;
    const id = draft.find(knownId)?.id ?? characters.add(person);
    ids.set(person.xref, id);
    const memo = job.memo(id, treeId).knownAs(keysOf(person), { only: true });
    // An earlier import may have made these notes public.
    const about = { at: person.at, what: `description of ${person.name}` };
    if (!tree.ours && memo.has('description') && memo.wants('description', null, draft.get(id).description, about))
      draft.update(id, { description: undefined });
    const presumed = person.presumedDead ?? (tooOld.has(person.xref) || (memo.has('presumedDead') ? false : undefined));
    characters.settle(id, { ...person, presumedDead: presumed }, { treeId, complete: tree.ours });
  }
  for (const { xref, parents, adopters, at } of tree.people) {
    const id = ids.get(xref);
    const links = Object.fromEntries(PARENT_LINKS.map((link) => [link, ids.get(parents[link])]));
    const adopterIds = [...new Set(adopters)].flatMap((adopter) => ids.get(adopter) ?? []);
    if (id) kin.settleParents(id, { ...links, ...(adopterIds.length > 0 && { adopterIds }) }, at, job.memo(id, treeId));
  }
  for (const unions of grouped(tree.marriages, ({ spouses }) => spouses.toSorted().join(' ')).values()) {
    const [one, other] = unions[0]?.spouses.map((xref) => ids.get(xref)) ?? [];
    if (one && other) kin.settleMarriages([one, other], unions, unions[0]?.at ?? tree.at, treeId);
  }
  if (tooOld.size > 0) {
    findings.warn(
      tree.at,
      `Presumed dead, with no death on record but dates too long ago: ${tooOld.size}. Mark any who live on as longLived.`,
      TOPICS.presumedDead,
    );
  }
  job.save();
}
