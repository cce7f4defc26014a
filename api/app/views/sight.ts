import { LRUCache } from 'lru-cache';
import { turnNumber } from '../../rules/calendar/calendar.ts';
import { GM_ACCESS } from '../../rules/kernel/access.ts';
import type { Secret } from '../../rules/kernel/events.ts';
import type { Game } from '../../rules/kernel/game.ts';
import type { Id, Thing } from '../../rules/kernel/ids.ts';
import type { Kind, Things } from '../../rules/kernel/kind.ts';
import { KnownGame } from '../../rules/kernel/known-game.ts';
import { type Grants, knownWith } from '../../rules/land/access.ts';
import { domainWithCode } from '../../rules/land/domains.ts';
import type { LogEntry } from '../../store/commit.ts';
import type { Archive } from '../state-cache.ts';
import type { Viewer } from '../viewer.ts';
import { withoutFacet } from './facet-ids.ts';

export interface History {
  archive(closedAt: number): Promise<Archive>;
  attachment(version: number): Promise<string | undefined>;
  logEntries(first: number, last: number, pageSize?: number): AsyncIterable<LogEntry>;
}

interface SightOptions {
  readonly campaignId: string;
  readonly game: Game;
  /** The newest game, where `game` is a past one. */
  readonly present?: Game;
  readonly version: number;
  readonly viewer: Viewer;
  readonly history: History;
  readonly now: number;
}

export type ViewClass<T extends Thing, V> = new (sight: Sight, thing: T) => V;

/** By campaign, each viewer's last, kept until the calendar moves, so that a request builds on what those before it have filtered. */
const KNOWN = new LRUCache<string, { calendar: object; byViewer: LRUCache<string, KnownGame> }>({ max: 4 });
const MOST_VIEWERS_KEPT = 48;

function grantsOf({ role, member }: Viewer, present?: Game): Grants {
  return { playedIds: role === 'PLAYER' ? member?.characterIds : undefined, memberId: member?.id, present };
}

function knownGame({ campaignId, game, viewer, present }: SightOptions): KnownGame {
  const isGm = viewer.role === 'GM';
  if (present && !isGm) return knownWith(game, grantsOf(viewer, present));
  const calendar = game.table('calendar');
  const kept = KNOWN.get(campaignId);
  const byViewer =
    kept?.calendar === calendar ? kept.byViewer : new LRUCache<string, KnownGame>({ max: MOST_VIEWERS_KEPT });
  const key = isGm ? 'GM' : `${viewer.role} ${viewer.member?.id} ${viewer.member?.characterIds}`;
  const last = byViewer.get(key);
  if (last?.unfiltered === game) return last;
  const fresh = isGm ? new KnownGame(game, GM_ACCESS) : knownWith(game, grantsOf(viewer));
  const known = last ? fresh.following(last) : fresh;
  KNOWN.set(campaignId, { calendar, byViewer: byViewer.set(key, known) });
  return known;
}

/** One viewer's known game at one version, with what views need beside it: public ids and the history. */
export class Sight {
  readonly campaignId: string;
  readonly game: KnownGame;
  readonly version: number;
  readonly viewer: Viewer;
  readonly history: History;
  readonly now: number;
  readonly isGm: boolean;

  constructor(private readonly options: SightOptions) {
    this.campaignId = options.campaignId;
    this.game = knownGame(options);
    this.version = options.version;
    this.viewer = options.viewer;
    this.history = options.history;
    this.now = options.now;
    this.isGm = this.game.access.isGm;
  }

  /** Of another game, or for another viewer. */
  but(options: Partial<Pick<SightOptions, 'game' | 'version' | 'viewer'>>): Sight {
    return new Sight({ ...this.options, ...(options.game && { present: undefined }), ...options });
  }

  /** The game as the viewer would know it if they played this character too. */
  playing(characterId: Id<'character'> | undefined): KnownGame {
    if (!characterId || this.isGm || this.game.access.owns(characterId)) return this.game;
    const grants = grantsOf(this.viewer, this.options.present);
    return knownWith(this.options.game, { ...grants, playedIds: [...(grants.playedIds ?? []), characterId] });
  }

  knows(subjectId: Id | undefined, secret: Secret): boolean {
    return this.game.knows(subjectId, secret);
  }

  /** False alike for what is missing, hidden or secret. */
  sees(id: Id | undefined): boolean {
    return this.game.find(id as Id<Kind> | undefined) !== undefined;
  }

  show<K extends Kind, V>(View: ViewClass<Things[K], V>, id: Id<K> | undefined): V | null {
    const thing = this.game.find(id);
    return thing ? new View(this, thing) : null;
  }

  /** For things that were read from `game`. */
  showAll<T extends Thing, V>(View: ViewClass<T, V>, things: readonly T[]): V[] {
    return things.map((thing) => new View(this, thing));
  }

  publicId(id: Id): string {
    return `${this.campaignId}.${id}`;
  }

  /** Finds a visible thing by its id, its slug or a domain's code. */
  lookUp<K extends Kind>(kind: K, given: string): Things[K] | undefined {
    const reference = withoutFacet(given);
    const ownId = reference.startsWith(this.publicId(`${kind}.`)) && reference.slice(this.campaignId.length + 1);
    return (
      (ownId ? this.game.find(ownId as Id<K>) : undefined) ??
      (reference.includes('~') ? undefined : this.game.bySlug(kind, reference)) ??
      (kind === 'domain' ? (domainWithCode(this.game, reference) as Things[K] | undefined) : undefined)
    );
  }

  /** A closed season's statement or gazette: from the game if it is the last one, else from the store. */
  async archived<K extends 'statement' | 'gazette'>(
    turn: number,
    id: Id<K>,
    known = this.game,
  ): Promise<Things[K] | undefined> {
    const closedAt = known.find(`season.${turn}`)?.closedAt;
    if (closedAt === undefined) return undefined;
    if (turn === turnNumber(known) - 1) return known.find(id);
    const thing = (await this.history.archive(closedAt)).get(id) as Things[K] | undefined;
    return thing && known.filter(thing);
  }
}
