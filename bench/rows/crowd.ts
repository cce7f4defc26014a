import { absolute, atMost, rounded } from '../report.ts';
import type { Instance, Request } from '../rig/instance.ts';
import { inTurn, interleaved, median, timed } from '../rig/sampling.ts';
import { range } from '../worlds/invention.ts';
import { withdrawOrders } from '../worlds/orders.ts';
import { submission } from '../worlds/requests.ts';
import { LARGE } from '../worlds/sizes.ts';
import type { World } from '../worlds/world.ts';
import type { Row } from './row.ts';

/** Four instances are handed all the orders at one moment. Forty take one at a time each, as on Lambda. */
export const crowd: Row = async (rig, worldOf) => {
  const { players } = await worldOf(LARGE);
  const requests = players.map((player) => player.orders.map((order) => submission(player, order)));
  const [first] = players as [World['players'][number]];
  const simulation = submission(first, { ...first.orders[0], dryRun: true });
  const clerk = rig.start('regnal');
  const instances = (count: number): Instance[] => range(count).map(() => rig.start('regnal'));
  const failures: string[] = [];
  const sendAll = (api: Instance, own: readonly Request[]): Promise<unknown> =>
    inTurn(own, (request) => api.send(request).catch((error) => failures.push(String(error))));
  const ready = async (apis: readonly Instance[]): Promise<void> => {
    await withdrawOrders(clerk, players);
    // Otherwise each would be timed catching up with the withdrawals, or starting on cores that all must share.
    await inTurn(apis, (api) => api.send(simulation));
  };
  const through = (apis: readonly Instance[], senders: readonly Request[][]) => async (): Promise<number> => {
    await ready(apis);
    return timed(() => Promise.all(senders.map((own, at) => sendAll(apis[at % apis.length] as Instance, own))));
  };
  const singly = requests.flat().map((request) => [request]);
  const { alone, four } = await interleaved(
    { warmUps: 3, runs: 5 },
    { alone: through(instances(1), [requests.flat()]), four: through(instances(4), singly) },
  );
  const many = instances(players.length);
  const { forty } = await interleaved({ runs: 5 }, { forty: through(many, requests) });
  await ready(many);
  const inTurns = await timed(() =>
    inTurn(range(singly.length), (at) => {
      const [seat, round] = [at % many.length, Math.floor(at / many.length)];
      return sendAll(many[seat] as Instance, requests[seat]?.slice(round, round + 1) ?? []);
    }),
  );
  const baseline = ['One after another', median(alone)] as const;
  return {
    figures: [
      atMost(2, {
        work: '40 players submit 120 orders at once, through 4 instances',
        unit: 'ms',
        measured: median(four),
        baseline,
      }),
      atMost(3, { work: 'The same, through 40', unit: 'ms', measured: median(forty.slice(2)), baseline }),
      absolute('Of all those, orders that failed', String(failures.length), 'none', failures.length === 0),
    ],
    notes: [
      `The 40 instances are timed after two such crowds. Their very first, on code that has not warmed up, took ${rounded(forty[0] ?? 0)} ms. Taking turns, with no race between them, they need ${rounded(inTurns)} ms.`,
      ...new Set(failures),
    ],
  };
};
