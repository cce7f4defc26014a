import { append, grouped } from '../../rules/kernel/groups.ts';
import type { Findings, SourceLocation } from '../findings.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import { nameKey } from '../names.ts';
import type { Records, TreePerson } from '../records.ts';
import { TOPICS } from '../topics.ts';
import { coupleOf, eldestFirst, linkChild, type Mention, marriagesOf } from './families.ts';
import { recordsOf, type Structure } from './lines.ts';
import { readPerson } from './people.ts';
import { Values } from './values.ts';

export function readTree(
  lines: readonly string[],
  at: SourceLocation,
  records: Records,
  findings: Findings,
): undefined {
  const structures = recordsOf(lines, at, findings);
  if (!structures) return;
  const values = new Values(structures, at, findings, records.eras);
  const individuals = structures.filter(({ tag }) => tag === 'INDI');
  const families = structures.filter(({ tag }) => tag === 'FAM');
  if (Math.max(individuals.length, families.length) > IMPORT_LIMITS.rows) {
    return findings.fail(at, `A tree holds at most ${IMPORT_LIMITS.rows} people and as many families.`);
  }
  const couples = new Map(families.map((family) => [family, coupleOf(family, values)]));
  const mentions = mentionsOf(individuals, families, values);
  const asListed = individuals.map((record) => {
    const person = readPerson(record, values);
    linkChild(person, mentions.get(record) ?? [], couples, values);
    return person;
  });
  const people = eldestFirst(asListed, couples);
  const marriages = [...couples].flatMap(([family, couple]) => marriagesOf(family, couple, values));
  records.trees.push({ at, ours: values.ours, people: values.ours ? people : inDynasties(people), marriages });
  records.readings.push({ file: at.file, kind: 'GEDCOM', rows: people.length, families: families.length });
  reportLeftOut(structures, values);
}

function mentionsOf(
  individuals: readonly Structure[],
  families: readonly Structure[],
  values: Values,
): Map<Structure, Mention[]> {
  const mentions = new Map<Structure, Mention[]>();
  for (const child of individuals) {
    for (const link of child.all('FAMS')) values.target(link, 'FAM');
    const adoptions = new Set(child.all('ADOP').flatMap((event) => event.all('FAMC')));
    for (const link of [...child.all('FAMC'), ...adoptions]) {
      const family = values.target(link, 'FAM');
      if (family) append(mentions, child, { family, link, adoption: adoptions.has(link) });
    }
  }
  for (const family of families) {
    for (const link of family.all('CHIL')) {
      const child = values.target(link, 'INDI');
      if (child) append(mentions, child, { family, link });
    }
  }
  return mentions;
}

/** A surname that two or more people share is a dynasty. */
function inDynasties(people: readonly (TreePerson & { readonly surname?: string })[]): TreePerson[] {
  const bearers = grouped(people, ({ surname }) => (surname && /\p{L}/u.test(surname) ? nameKey(surname) : undefined));
  return people.map(({ surname = '', ...person }) => ({
    ...person,
    dynasty: person.dynasty ?? ((bearers.get(nameKey(surname))?.length ?? 0) > 1 ? surname : undefined),
  }));
}

/** One warning for each kind of line that nothing was made of, at the first of them. */
function reportLeftOut(records: readonly Structure[], values: Values): void {
  const leftOut = new Map<string, Structure[]>();
  const visit = (structure: Structure, path: string): void => {
    for (const part of structure.parts) {
      if (part.used) visit(part, `${path}.${part.tag}`);
      else append(leftOut, `${path}.${part.tag}`, part);
    }
  };
  for (const record of records) {
    if (record.tag === 'INDI' || record.tag === 'FAM') visit(record, record.tag);
    else if (!record.used && record.tag !== 'HEAD' && record.tag !== 'TRLR') append(leftOut, record.tag, record);
  }
  for (const [path, [first, ...others]] of leftOut) {
    const more = others.length > 0 ? `, here and ${others.length} more` : '';
    if (first)
      values.findings.warn(
        values.at(first),
        `Left out, as a campaign has no place for it: ${path}${more}.`,
        TOPICS.unusedTag,
      );
  }
}
