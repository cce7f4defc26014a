import { type Weight, weighing } from '../../../rules/books/weights.ts';
import { turnName, turnNumber, turnOf } from '../../../rules/calendar/calendar.ts';
import type { Game, World } from '../../../rules/kernel/game.ts';
import { append } from '../../../rules/kernel/groups.ts';
import { type Id, isKind } from '../../../rules/kernel/ids.ts';
import type { Things } from '../../../rules/kernel/kind.ts';
import type { EventType } from '../../../rules/kernel/vocabulary.ts';
import type { Reign } from '../../../rules/land/model.ts';
import type { Character } from '../../../rules/people/model.ts';
import { type Annal, annalsOfTheSeason } from '../../../rules/season/annals.ts';
import type { CampaignView } from '../campaign.ts';
import { type EventView, eventsHeard } from '../events.ts';
import { open, sightOf, type ThingView, type View } from '../view.ts';
import { birthOf, courseOf, deathOf, type Happening, reignOf, widowing } from './lives.ts';

export interface ChronicleEntry extends EventView {
  readonly weight: Weight;
  readonly year: number;
  readonly date: string;
  /** Null outside the seasons of play. */
  readonly turn: number | null;
}

export interface Reading {
  readonly year?: number | null;
  readonly newestFirst?: boolean | null;
}

export type Storied = ThingView<Things['character' | 'dynasty' | 'domain' | 'province']>;

/** Within a season, whose records do not say which came first. Other news follows these. */
const IN_A_SEASON: readonly EventType[] = ['RegentSet', 'CoupleMarried', 'ChildBorn', 'CharacterDied', 'RegentCrowned'];

/** G10: the headlines of every season, and the marriages of regents. It reads only the viewer's known game. */
export function chronicleOf(campaign: CampaignView, reading: Reading = {}): ChronicleEntry[] {
  const { game } = sightOf(campaign);
  const annals = [...game.all('annal'), ...annalsOfTheSeason(game)].map(weighed).filter(isHeadline);
  const reigns = game.all('reign').flatMap((reign) => [...reignOf(game, reign), ...marriagesIn(game, reign)]);
  return entries(campaign, [...annals, ...reigns.filter(({ weight }) => weight !== 'ROUTINE')], reading);
}

export function storyOf(subject: Storied, reading: Reading = {}): ChronicleEntry[] {
  const { sight, thing } = open(subject);
  const teller = tellers.get(sight.game) ?? new Teller(sight.game);
  tellers.set(sight.game, teller);
  return entries(subject, teller.storyOf(thing.id), reading);
}

/** A wiki tells everyone's story, and must not go through all the season's news for each. */
const tellers = new WeakMap<Game, Teller>();

class Teller {
  /** The present season's annals, by whom they are about. */
  readonly #present = new Map<Id, Annal[]>();

  constructor(private readonly world: Game) {
    for (const annal of annalsOfTheSeason(world)) {
      for (const id of annal.about ?? []) append(this.#present, id, annal);
    }
  }

  storyOf(id: Id): Happening[] {
    const { world } = this;
    if (isKind(id, 'character')) return [...this.#lifeOf(world.get(id)), ...this.#familyOf(id)];
    if (isKind(id, 'dynasty')) return world.where('character', 'dynastyId', id).flatMap((each) => this.#lifeOf(each));
    const reigns = isKind(id, 'domain') ? world.where('reign', 'domainId', id) : [];
    return [
      ...this.#annalsOf(id),
      ...reigns.flatMap((reign) => [...reignOf(world, reign), ...marriagesIn(world, reign)]),
    ];
  }

  /** With the headlines of their domains while they ruled. */
  #lifeOf(person: Character): Happening[] {
    const { world } = this;
    const ruled = (reign: Reign): Happening[] => [
      ...reignOf(world, reign),
      ...this.#annalsOf(reign.domainId).filter((each) => isHeadline(each) && isDuring(reign, each)),
    ];
    return [
      ...birthOf(world, person),
      ...world.where('marriage', 'spouseIds', person.id).flatMap((marriage) => courseOf(world, marriage)),
      ...world.where('reign', 'regentId', person.id).flatMap(ruled),
      ...this.#annalsOf(person.id),
      ...deathOf(world, person),
    ];
  }

  /** The births of their children, and the deaths of the children and spouses whom they outlived. */
  #familyOf(id: Id<'character'>): Happening[] {
    const { world } = this;
    const person = world.get(id);
    const children = [...world.where('character', 'fatherId', id), ...world.where('character', 'motherId', id)];
    const spouses = world
      .where('marriage', 'spouseIds', id)
      .flatMap(({ spouseIds, dissolved }) => (dissolved ? [] : spouseIds.filter((each) => each !== id)))
      .map((each) => world.get(each));
    const end = person.alive ? Number.POSITIVE_INFINITY : (deathOf(world, person)[0]?.turn ?? Number.NEGATIVE_INFINITY);
    const losses = [...children, ...spouses].flatMap((each) => deathOf(world, each)).filter(({ turn }) => turn <= end);
    return [...children.flatMap((child) => birthOf(world, child)), ...losses];
  }

  #annalsOf(id: Id): Happening[] {
    return [...this.world.where('annal', 'about', id), ...(this.#present.get(id) ?? [])].map(weighed);
  }
}

function weighed({ type, text, rule, about, turn }: Annal): Happening {
  return { type, text, rule, about, turn, weight: weighing(type).kept ?? 'ROUTINE' };
}

function isHeadline({ weight }: Happening): boolean {
  return weight === 'HEADLINE';
}

function isDuring({ fromTurn, toTurn = Number.POSITIVE_INFINITY }: Reign, { turn }: Happening): boolean {
  return fromTurn <= turn && turn <= toTurn;
}

function marriagesIn(world: World, reign: Reign): Happening[] {
  const marriages = world.where('marriage', 'spouseIds', reign.regentId);
  return marriages
    .flatMap((marriage) => [...courseOf(world, marriage), ...widowing(world, marriage, reign)])
    .filter((each) => isDuring(reign, each));
}

/** Each once, in order. Newest first turns the years round, and each year still reads forward. */
function entries(by: View, all: readonly Happening[], { year, newestFirst }: Reading): ChronicleEntry[] {
  const { game } = sightOf(by);
  const rank = ({ type }: Happening): number =>
    IN_A_SEASON.includes(type) ? IN_A_SEASON.indexOf(type) : IN_A_SEASON.length;
  const once = new Map(all.map((each) => [`${each.turn} ${each.text} ${each.about}`, each]));
  const dated = [...once.values()]
    .map((each) => ({ ...each, season: turnOf(game, each.turn), audience: 'PUBLIC' as const }))
    .filter((each) => each.season.year === (year ?? each.season.year) && game.access.hears(each))
    .sort((a, b) => (newestFirst ? b.season.year - a.season.year : 0) || a.turn - b.turn || rank(a) - rank(b));
  const events = eventsHeard(by, dated);
  const present = turnNumber(game);
  return dated.map(({ weight, season, date, turn }, index) => ({
    ...(events[index] as EventView),
    weight,
    year: season.year,
    date: date?.text ?? turnName(season),
    turn: turn >= 1 && turn <= present ? turn : null,
  }));
}
