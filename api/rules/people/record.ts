import { isDeepStrictEqual } from 'node:util';
import { announce } from '../books/news.ts';
import { turnNumber } from '../calendar/calendar.ts';
import type { Draft } from '../kernel/draft.ts';
import { type Audience, type Secret, secretOf } from '../kernel/events.ts';
import { append } from '../kernel/groups.ts';
import type { Id } from '../kernel/ids.ts';
import { say, type TrackedText } from '../kernel/tracked-text.ts';
import type { EventType } from '../kernel/vocabulary.ts';
import { turnOfDate } from './dates.ts';
import type { GameDate } from './model.ts';

/** For each field that can be edited: what to call it, and the secret that it is part of, if any. */
export type Wording<Fields> = { readonly [F in keyof Fields]-?: readonly [label: string, secret?: Secret | 'GM'] };

interface Named {
  readonly id: Id;
  readonly name: string;
  readonly formerNames?: readonly string[];
}

/** Tells which fields differ, in one event for each audience, so that no event betrays a secret edit. */
export function tellEdits<Fields, T extends Named & Fields>(
  draft: Draft,
  type: EventType,
  wording: Wording<Fields>,
  [before, after]: readonly [T, T],
  reason: string | undefined,
): void {
  const labels = new Map<Secret | 'GM' | undefined, string[]>();
  for (const field of Object.keys(wording) as (keyof Fields)[]) {
    if (isDeepStrictEqual(before[field], after[field])) continue;
    const [label, secret] = wording[field];
    append(labels, secret, label);
  }
  for (const [secret, changed] of labels) {
    const audience: Audience = secret && secret !== 'GM' ? secretOf(secret, after.id) : (secret ?? 'PUBLIC');
    draft.record(type, audience, say`Set for ${after}: ${changed.join(', ')}.`, reason);
  }
}

/** The fields that give a thing a new name, keeping the old so that searches and imports still find it. */
export function renaming(thing: Named, name: string | undefined): Partial<Pick<Named, 'name' | 'formerNames'>> {
  if (name === undefined || name === thing.name) return {};
  return { name, formerNames: [...(thing.formerNames ?? []).filter((former) => former !== name), thing.name] };
}

/** A birth or a wedding is this season's news, unless it is dated earlier. `what` has no full stop. */
export function tellMilestone(
  draft: Draft,
  type: EventType,
  what: TrackedText,
  date?: GameDate,
  reason?: string,
): void {
  const text = say`${what}${date ? ` (${date.text})` : ''}.`;
  const past = (turnOfDate(draft, date) ?? turnNumber(draft)) < turnNumber(draft);
  if (past) draft.record(type, 'PUBLIC', text, reason);
  else announce(draft, type, text, reason);
}
