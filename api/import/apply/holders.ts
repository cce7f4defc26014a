import { append, grouped } from '../../rules/kernel/groups.ts';
import type { Id } from '../../rules/kernel/ids.ts';
import { addDomain } from '../../rules/land/domains.ts';
import type { Domain } from '../../rules/land/model.ts';
import { quoted, type SourceLocation } from '../findings.ts';
import { nameKey, Speller } from '../names.ts';
import type { Records } from '../records.ts';
import { TOPICS } from '../topics.ts';
import type { ImportJob } from './job.ts';

/** Marks a domain that no row has named yet (D2). */
export const STAND_IN = 'standIn';
const LONGEST_SHORT_CODE = 4;

/** Finds the domain that a cell means: by its code, its name, or its regent's name. */
export class Holders {
  readonly #known: Map<string, Id<'domain'> | undefined>;
  readonly #byLooseCode: Map<string, Domain[]>;
  readonly #byName: Map<string, Domain[]>;
  readonly #byRegent: Map<string, Domain[]>;
  readonly #uses: Map<string, unknown[]>;
  readonly #speller: Speller;
  readonly #added = new Map<string, string>();
  readonly #told = new Set<string>();

  constructor(
    private readonly job: ImportJob,
    { provinces, holdings }: Records,
  ) {
    this.#uses = grouped(
      [...provinces.map(({ ruler }) => ruler), ...holdings.map(({ holder }) => holder)],
      (each) => each ?? undefined,
    );
    const { draft } = job;
    const domains = draft.all('domain');
    this.#known = new Map([...domains.map(({ code = '', id }) => [code, id] as const), ...job.fromTables('domain')]);
    this.#byLooseCode = grouped(domains, ({ code }) => code && nameKey(code));
    this.#byName = grouped(domains, ({ name }) => nameKey(name));
    this.#byRegent = grouped(domains, ({ regentId }) => regentId && nameKey(draft.get(regentId).name));
    this.#speller = new Speller(() => domains.flatMap(({ code, name }) => (code ? [code, name] : [name])));
  }

  /** Undefined if the domain is no longer in play. Each cause is told once. */
  find(reference: string, at: SourceLocation): Id<'domain'> | undefined {
    const { draft, findings } = this.job;
    if (!this.#known.has(reference)) this.#known.set(reference, this.#resolve(reference, at));
    const domain = draft.find(this.#known.get(reference));
    if (domain && domain.dissolvedIn === undefined) return domain.id;
    if (!this.#told.has(reference))
      findings.warn(
        at,
        `The domain ${reference} is no longer in play, so all that it has here was left out.`,
        TOPICS.dissolved,
      );
    this.#told.add(reference);
    return undefined;
  }

  /** The same, for a table that is not to add a domain by naming it. */
  findKnown(reference: string, at: SourceLocation): Id<'domain'> | undefined {
    const lists = [this.#byLooseCode, this.#byName, this.#byRegent];
    if (this.#known.has(reference) || lists.some((list) => list.has(nameKey(reference))))
      return this.find(reference, at);
    const hint = this.#speller.hint(reference) || ' List it in a table of domains.';
    return this.job.findings.fail(at, `No domain is called ${quoted(reference)}.${hint}`);
  }

  #resolve(reference: string, at: SourceLocation): Id<'domain'> | undefined {
    const { findings } = this.job;
    const alike = this.#byLooseCode.get(nameKey(reference));
    const [match, rival] =
      alike ?? this.#byName.get(nameKey(reference)) ?? this.#byRegent.get(nameKey(reference)) ?? [];
    if (match && rival) {
      return findings.fail(
        at,
        `${quoted(reference)} could be ${match.code ?? match.name} or ${rival.code ?? rival.name}. Write the exact code.`,
      );
    }
    if (match && alike)
      findings.warn(
        at,
        `${reference} was read as the code ${match.code}. If it is another domain, give it a row in a table of domains.`,
        TOPICS.otherSpelling,
      );
    const domain = match ?? this.#addStandIn(reference, at);
    // A regent or a name may change in play, and the file will still mean this domain.
    if (!alike) this.job.memo(domain.id).knownAs([reference]);
    return domain.id;
  }

  #addStandIn(reference: string, at: SourceLocation): Domain {
    const { draft, findings } = this.job;
    const domain = addDomain(draft, { name: reference, code: reference.includes(' ') ? undefined : reference });
    const memo = this.job.memo(domain.id);
    for (const [field, figure] of Object.entries({ [STAND_IN]: true, name: domain.name, code: domain.code }))
      memo.assume(field, figure);
    // Case is all that tells MR from Mr. A longer name is the same however it is spelled.
    if (reference.length > LONGEST_SHORT_CODE) append(this.#byLooseCode, nameKey(reference), domain);
    const twin = this.#added.get(nameKey(reference));
    this.#added.set(nameKey(reference), reference);
    if (twin)
      findings.warn(
        at,
        `${reference} and ${twin} were taken for two domains. If they are one, spell them alike.`,
        TOPICS.nearMiss,
      );
    // Short codes are all alike, so only one that is written just once is likely to be a slip.
    const inUse = reference.length <= LONGEST_SHORT_CODE && (this.#uses.get(reference)?.length ?? 0) > 1;
    const hint = inUse ? '' : this.#speller.hint(reference);
    findings.warn(
      at,
      `No row names the domain ${reference}, so it was added with no regent on record.${hint}`,
      TOPICS.standIn,
    );
    return domain;
  }
}
