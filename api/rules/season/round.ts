import type { ActorId } from '../books/model.ts';
import { turnNumber } from '../calendar/calendar.ts';
import { raiseMatter } from '../desk/matters.ts';
import type { Order } from '../desk/model.ts';
import { isRunByHand } from '../desk/players.ts';
import { inSequence, isLive } from '../desk/sheets.ts';
import { rollEvents } from '../economy/events.ts';
import { answerUnattended } from '../economy/responses.ts';
import { EVENT_TABLE } from '../effects/event-table.ts';
import type { Draft } from '../kernel/draft.ts';
import { append } from '../kernel/groups.ts';
import { cite } from '../kernel/tracked-text.ts';
import type { DomainEvent } from '../land/model.ts';
import { Allowance } from '../orders/allowance.ts';
import { resolveOrder } from '../orders/carry-out.ts';
import type { Scene } from '../orders/judge.ts';
import { stewardBids } from '../stewards/bids.ts';
import { playSteward } from '../stewards/duties.ts';
import { answerOffers } from '../stewards/offers.ts';
import { giveBattle } from '../war/battles.ts';
import { inInitiativeOrder } from './initiative.ts';

/** One action round (D31): domains by initiative, then characters who rule nothing, oldest first (D106). */
export function playRound(draft: Draft, round: number): void {
  const turn = turnNumber(draft);
  const scene: Scene = {
    world: draft,
    round,
    allowance: new Allowance(),
    standIns: (judged, spec) => stewardBids(draft, judged, spec),
  };
  const due = new Map<ActorId, Order[]>();
  for (const order of draft.all('order')) {
    if (order.turn === turn && order.round === round) append(due, order.actorId, order);
  }
  answerOffers(draft, round, [...due.values()].flat());
  const resolveOrdersOf = (actorId: ActorId): void => {
    for (const { id } of inSequence(due.get(actorId) ?? [])) {
      const order = draft.find(id);
      if (order && draft.find(actorId) && isLive(draft, order)) resolveOrder(draft, scene, order);
    }
    due.delete(actorId);
  };

  for (const domainId of inInitiativeOrder(draft)) {
    resolveOrdersOf(domainId);
    playSteward(draft, scene, domainId);
  }
  const age = (id: ActorId): number => draft.find<'domain' | 'character'>(id)?.seq ?? 0;
  for (const actorId of [...due.keys()].sort((a, b) => age(a) - age(b))) resolveOrdersOf(actorId);
  giveBattle(draft, round, (domain) => {
    const [character] = scene.allowance.idle(draft, domain);
    scene.allowance.spend(domain.id, { character });
    return character;
  });
  answerEvents(draft, scene);
}

export function rollAllEvents(draft: Draft): void {
  for (const event of rollEvents(draft)) referToGm(draft, event);
}

/** A continent rolls dozens of these a season, so the desk takes only those of the domains run at the table (D54). */
function referToGm(draft: Draft, { id, kind, name, description, domainId, provinceId }: DomainEvent): void {
  const { forGm, summary } = EVENT_TABLE[kind];
  if (!forGm || !isRunByHand(draft, domainId)) return;
  const tale = description ? `${description} ` : '';
  const text = cite('D54')`${name}, for ${draft.get(domainId)} in ${draft.get(provinceId)}. ${tale}${summary}.`;
  raiseMatter(draft, { type: 'EVENT', text, partyIds: [domainId], provinceId, eventId: id });
}

/** D55: whoever is still idle answers the events that nobody has. */
function answerEvents(draft: Draft, { round, allowance }: Scene): void {
  for (const domainId of new Set(draft.all('event').map(({ domainId }) => domainId))) {
    const domain = draft.get(domainId);
    if (domain.control === 'UNCONTROLLED') continue;
    const idleIds = allowance.idle(draft, domain).map(({ id }) => id);
    answerUnattended(draft, domainId, round, idleIds, allowance.courtLeft(draft, domainId));
  }
}
