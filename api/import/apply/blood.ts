import { passBloodTo } from '../../rules/bloodline/birthright.ts';
import { setBloodline } from '../../rules/bloodline/change.ts';
import { lineOfStatedBlood } from '../../rules/bloodline/family-line.ts';
import { leastScoreHolding, reserveLimit } from '../../rules/bloodline/limits.ts';
import { setReserve } from '../../rules/bloodline/regency.ts';
import { bloodlineText } from '../../rules/bloodline/text.ts';
import { append } from '../../rules/kernel/groups.ts';
import type { Id } from '../../rules/kernel/ids.ts';
import { cite } from '../../rules/kernel/tracked-text.ts';
import { birthParentIds } from '../../rules/people/kin.ts';
import type { Person } from '../records.ts';
import { TOPICS } from '../topics.ts';
import type { Dynasties } from './dynasties.ts';
import { figureOf, type ImportJob, type ImportMemo } from './job.ts';

type PersonId = Id<'character'>;

/** The bloodline that the import last supplied for want of a score. */
const PROVISIONAL = 'provisionalBloodline';

/** Where a record of someone comes from: tables, unless it names a tree. */
export interface Origin {
  readonly treeId?: Id<'tree'>;
  /** It gives every bloodline that is known, so that none is to be worked out. */
  readonly complete?: boolean;
}

interface Mention extends Origin {
  readonly person: Person;
}

/** Bloodlines, family lines and reserves. They wait until everyone has their parents. */
export class Blood {
  readonly #mentions = new Map<PersonId, Mention[]>();

  constructor(
    private readonly job: ImportJob,
    private readonly dynasties: Dynasties,
  ) {}

  note(id: PersonId, person: Person, origin: Origin): void {
    append(this.#mentions, id, { ...origin, person });
  }

  settle(parentsFirst: readonly PersonId[]): void {
    const { job } = this;
    for (const id of new Set([...parentsFirst, ...this.#mentions.keys()])) {
      const mentions = this.#mentions.get(id) ?? [];
      if (mentions.length > 0 && !job.draft.before.find(id)) this.#endow(id, mentions);
      for (const { person, treeId } of mentions) {
        const memo = job.memo(id, treeId);
        this.#settle(id, { ...person, bloodline: this.#bloodlineOf(id, person, memo) }, memo);
      }
    }
  }

  /** A newcomer's bloodline is as stated, or else the parents give it (B15). */
  #endow(id: PersonId, mentions: readonly Mention[]): void {
    const { draft } = this.job;
    const stated = mentions.find(({ person, complete }) => complete || person.bloodline !== undefined)?.person;
    const newcomer = draft.get(id);
    if (stated?.bloodline) {
      const { bloodline } = stated;
      const lineId = this.dynasties.find(stated, stated.familyLine);
      draft.update(id, { bloodline, familyLineId: lineId ?? lineOfStatedBlood(draft, { ...newcomer, bloodline }) });
    } else if (!stated && birthParentIds(newcomer).some((parentId) => draft.get(parentId).bloodline)) {
      passBloodTo(draft, id, {}, draft);
    }
    // What the import worked out is no change by play, so a later file may state otherwise.
    const { bloodline, familyLineId } = draft.get(id);
    if (!bloodline) return;
    for (const { treeId } of mentions) {
      const memo = this.job.memo(id, treeId);
      if (!stated) memo.assume('bloodline', bloodline);
      if (familyLineId) memo.assume('line', familyLineId);
    }
  }

  /** B9: until a score is given, it is the least that holds the reserve. That never replaces a whole bloodline. */
  #bloodlineOf(id: PersonId, { at, bloodline, unscored, regency }: Person, memo: ImportMemo): Person['bloodline'] {
    if (!unscored || bloodline !== undefined) return bloodline;
    const { draft, findings } = this.job;
    const { name, bloodline: present, regency: reserve } = draft.get(id);
    const provisional = present ? memo.noted(PROVISIONAL) === figureOf(present) : !memo.has('bloodline');
    if (!provisional) {
      const message = `This bloodline has no score, so ${name} stays ${bloodlineText(present)}.`;
      return present?.derivation === unscored.derivation ? undefined : findings.warn(at, message, TOPICS.unusedCell);
    }
    const assumed = { ...unscored, score: leastScoreHolding(regency ?? reserve) };
    memo.assume(PROVISIONAL, assumed);
    findings.warn(
      at,
      `The bloodline score of ${name} is wanted. Until it is given they count as "${bloodlineText(assumed)}", and collect at most ${assumed.score} RP a season.`,
      TOPICS.scoreWanted,
    );
    return assumed;
  }

  #settle(id: PersonId, person: Person, memo: ImportMemo): void {
    const { draft, findings } = this.job;
    const before = draft.get(id);
    const { name } = before;
    const { at, regency } = person;
    const newBlood = memo.wants('bloodline', person.bloodline, before.bloodline, { at, what: `bloodline of ${name}` });
    const bloodline = (newBlood ? person.bloodline : before.bloodline) ?? undefined;
    const lineId = this.dynasties.find(person, bloodline && person.familyLine);
    const newLine = memo.wants('line', lineId, before.familyLineId, { at, what: `family line of ${name}` });
    if (newBlood || newLine) {
      const line = newLine ? lineId : (before.familyLineId ?? lineOfStatedBlood(draft, { ...before, bloodline }));
      setBloodline(draft, id, bloodline, line, cite('B6')`Imported`);
    }
    if (regency === undefined) return;
    const limit = reserveLimit(draft, draft.get(id));
    const wanted = memo.wants('regency', regency, before.regency, { at, what: `reserve of ${name}`, blank: 0 });
    if (!wanted && !(newBlood && memo.wasCut('regency', before.regency))) return;
    const cut = setReserve(draft, id, regency, cite('B30')`Reserve as imported`);
    memo.cameTo('regency', regency - cut);
    const fix = bloodline ? '' : ' If they are blooded, give the bloodline or just its derivation, and import again.';
    if (cut > 0)
      findings.warn(
        at,
        `${name} can hold at most ${limit} RP, so ${cut} of these ${regency} were lost.${fix}`,
        TOPICS.reserveCut,
      );
  }
}
