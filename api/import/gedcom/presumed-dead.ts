import { append } from '../../rules/kernel/groups.ts';
import { peopleOf } from '../../rules/people/ageing.ts';
import { inOrderOfDescent } from '../../rules/people/descent.ts';
import type { GameDate } from '../../rules/people/model.ts';
import type { Tree, TreePerson } from '../records.ts';

// Long and short as generations go, but not the extremes, which would add up to centuries along an undated line.
/** A human's greatest age (G1). */
const OLDEST_CREDIBLE_AGE = 110;

const SHORT_GENERATION = 18;
const LONG_GENERATION = 40;
const WIDE_MATCH = 15;

/**
 * Those with no death on record who were born too long ago, even at the latest that their own or their kin's dates
 * make likely. The present is the campaign's year, or the tree's own last date if that is later.
 */
export function presumedDead({ people, marriages }: Tree, campaignYear: number): Set<string> {
  const latestBirth = new Map<string, number>();
  const gaps = new Map(people.map(({ xref }): [string, [string, number][]] => [xref, []]));
  let present = campaignYear;
  const bound = (xref: string, year: number): boolean => {
    const tighter = year < (latestBirth.get(xref) ?? Number.POSITIVE_INFINITY);
    if (tighter) latestBirth.set(xref, year);
    return tighter;
  };
  const aliveBy = (xref: string, date: GameDate | undefined): void => {
    if (date?.year === undefined) return;
    present = Math.max(present, date.year);
    bound(xref, date.year + (/^(?:AFT|BET|FROM)/i.test(date.text) ? LONG_GENERATION : 0));
  };

  // Someone's own date of birth outweighs any guess from kin, who may be elves.
  const dated = new Set(people.filter(({ born }) => born?.year !== undefined).map(({ xref }) => xref));
  const byXref = new Map(people.map((person) => [person.xref, person]));

  for (const { spouses, began } of marriages) {
    for (const [one, other] of [spouses, spouses.toReversed()] as [string, string][]) {
      aliveBy(one, began);
      gaps.get(one)?.push([other, WIDE_MATCH]);
    }
  }
  for (const person of childrenFirst(byXref)) {
    const { xref, born, died } = person;
    aliveBy(xref, born);
    aliveBy(xref, died);
    for (const parent of parentsOf(person)) {
      if (!dated.has(xref)) aliveBy(xref, byXref.get(parent)?.died);
      const year = latestBirth.get(xref);
      if (year !== undefined && !dated.has(parent)) bound(parent, year - SHORT_GENERATION);
      // Every gap is 0 or more, so that no chain of them goes round for ever. A parent's seniority is counted above.
      gaps.get(xref)?.push([parent, 0]);
      gaps.get(parent)?.push([xref, LONG_GENERATION]);
    }
  }
  const longAgo = present - OLDEST_CREDIBLE_AGE;
  spread(latestBirth, longAgo, (xref, year) =>
    (gaps.get(xref) ?? []).filter(([kin, gap]) => !dated.has(kin) && bound(kin, year + gap)).map(([kin]) => kin),
  );
  // The other peoples live longer, and the rules judge them by their own dates (G1).
  const humans = people.filter((person) => peopleOf(person) === 'HUMAN');
  const old = humans.filter(({ xref, alive }) => alive !== false && (latestBirth.get(xref) ?? present) < longAgo);
  return new Set(old.map(({ xref }) => xref));
}

function parentsOf({ parents: { fatherId, motherId } }: TreePerson): string[] {
  return [fatherId, motherId].filter((xref) => xref !== undefined);
}

/** Each after all their children. It stops short if someone is their own ancestor, which the import refuses. */
function childrenFirst(people: ReadonlyMap<string, TreePerson>): TreePerson[] {
  const person = (xref: string): TreePerson => people.get(xref) as TreePerson;
  return inOrderOfDescent(people.keys(), (xref) => parentsOf(person(xref)))
    .order.map(person)
    .reverse();
}

/** Visits people from the earliest year on, so that each is settled when first reached. Years are few, and serve as the queue. */
function spread(
  years: ReadonlyMap<string, number>,
  until: number,
  tighten: (xref: string, year: number) => string[],
): void {
  const byYear = new Map<number, string[]>();
  let first = until;
  const enqueue = (xref: string): void => {
    const year = years.get(xref) as number;
    first = Math.min(first, year);
    append(byYear, year, xref);
  };
  for (const xref of years.keys()) enqueue(xref);
  for (let year = first; year < until; year++) {
    for (const xref of byYear.get(year) ?? []) if (years.get(xref) === year) tighten(xref, year).forEach(enqueue);
  }
}
