import { join } from 'node:path';
import { getIntrospectionQuery } from 'graphql';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { totalOf } from '../../api/app/budget.ts';
import { sha256 } from '../../api/app/tokens.ts';
import { createTable } from '../../api/store/create-table.ts';
import { SpendingStore } from '../../api/store/spending.ts';
import { bundleFunctions } from '../../scripts/bundles.ts';
import { FakeAws } from '../support/aws.ts';
import { gatewayEvent, graphqlEvent } from '../support/gateway.ts';
import { coldStart } from '../support/lambda.ts';
import { scratchFolder } from '../support/processes.ts';

const OWNER = 'the-owner-of-this-function';
const CREATE = 'mutation { campaignCreate(input: { name: "Vell" }) { token } }';
const WHO = '{ viewer { role } }';

// Of a budget of $5, $3.50 may be spent: $2.33 at once and $1.17 through the month, so $2.92 by the middle of April.
const MONTH = '2027-04';
const NOW = Date.parse('2027-04-16T00:00:00Z');
const RELEASED = 3.5 * (2 / 3 + 1 / 6);
const HOUR = 3_600_000;
const A_SECOND = (1769 / 1024) * 0.0000133334;

const folder = scratchFolder(afterAll);
beforeAll(() => bundleFunctions(folder));

async function instance(account = {}) {
  const aws = Object.assign(await FakeAws.start(onTestFinished), account);
  await createTable(aws.dynamo, 'campaigns');
  const store = new SpendingStore(aws.dynamo, 'campaigns');
  const watched = [{ name: 'api', seconds: 29, memoryMb: 1769 }];
  const env = {
    ...aws.environment,
    REGNAL_TABLE: 'campaigns',
    REGNAL_OWNER_TOKEN_HASH: sha256(OWNER),
    REGNAL_TOPIC: 'topic',
    REGNAL_GUARD: JSON.stringify({ functionName: 'api', budgetDollars: 5, caps: [20], topicArn: 'topic', watched }),
  };
  const start = (options, more) => {
    const api = coldStart(join(folder, 'api'), { ...env, ...more }, options);
    const ask = async (token, query, call) => {
      const event = graphqlEvent(token, query);
      if (!token) delete event.headers.authorization;
      const { statusCode, body = '{}' } = await api.invoke(event, { now: NOW, ...call });
      const { data, errors: [error] = [] } = JSON.parse(body);
      return { statusCode, data, bytes: body.length, ...error?.extensions };
    };
    return { ...api, ask };
  };
  let guard;
  const tick = (now) => {
    guard ??= coldStart(
      join(folder, 'guard'),
      { ...env, AWS_LAMBDA_FUNCTION_NAME: 'guard', AWS_LAMBDA_FUNCTION_MEMORY_SIZE: '256' },
      { seconds: 30 },
    );
    return guard.invoke({}, { now });
  };
  return { aws, env, store, start, tick, spent: async () => totalOf(await store.read(MONTH)) };
}

test('time, bytes and capacity are paid for ahead, at list price, and only the owner is shown the sum', async () => {
  const { start, spent } = await instance();
  const api = start();
  const { token } = (await api.ask(OWNER, CREATE)).data.campaignCreate;
  const costOf = async (work) => -(await spent()) + (await work().then(spent));
  // What is paid ahead is at most a tenth of what an instance has cost, and at least $0.00005.
  const near = (dollars) => (cost) => cost > dollars * 0.85 && cost < dollars * 1.4;
  expect(await costOf(() => api.ask(token, WHO, { ms: 20_000 }))).toSatisfy(near(20 * A_SECOND));
  const asked = [];
  const large = await costOf(async () => {
    while (asked.length < 20) asked.push(await api.ask(token, getIntrospectionQuery()));
  });
  expect(large).toSatisfy(near((20 * asked[0].bytes * 0.09) / 2 ** 30));

  const query = '{ spending { month dollars budgetDollars availableDollars reopensAt } }';
  const [before, { spending }] = [await spent(), (await api.ask(OWNER, query)).data];
  expect(spending).toMatchObject({ month: MONTH, dollars: before, budgetDollars: 5, reopensAt: null });
  expect(spending.availableDollars).toBeCloseTo(RELEASED - before, 6);
  expect((await api.ask(token, query)).code).toBe('FORBIDDEN');
});

test('callers with no valid token spend a share of their own, and then players go on without them', async () => {
  const { start, store } = await instance();
  const api = start();
  const { token } = (await api.ask(OWNER, CREATE)).data.campaignCreate;
  const page = (cookies) => api.invoke({ ...gatewayEvent('GET', '/'), cookies }, { now: NOW });
  const forged = `${token.split('.')[0]}.forged`;
  await store.add(MONTH, { anonymous: RELEASED / 7 - 30 * A_SECOND });
  for (const caller of [token, token, OWNER, undefined]) await api.ask(caller, WHO, { ms: 20_000 });
  expect((await api.ask(undefined, WHO)).statusCode).toBe(200);
  await api.ask(forged, '{ __typename }', { ms: 20_000 });

  for (const caller of [undefined, forged, 'nonsense']) {
    const refused = await api.ask(caller, getIntrospectionQuery());
    expect([refused.statusCode, refused.code, refused.bytes < 200]).toEqual([429, 'TOKEN_NEEDED', true]);
  }
  expect((await api.ask(token, WHO)).data.viewer.role).toBe('GM');
  const pages = [await page([`__Host-page=${token}`]), await page([`__Host-page=${forged}`]), await page()];
  expect(pages.map(({ statusCode, body }) => [statusCode, body.length < 600, body.includes('<script')])).toEqual([
    [200, false, true],
    [429, true, false],
    [429, true, true],
  ]);
  const feed = async (key) =>
    (await api.invoke(gatewayEvent('GET', `/feeds/none/news.csv?token=${key}`), { now: NOW })).statusCode;
  // The first gets as far as the feed, which has no such campaign.
  expect([await feed(token), await feed(forged)]).toEqual([403, 429]);
  const script = pages[0].body.match(/src="([^"]+)"/)[1];
  const fetched = async (cookies) =>
    (await api.invoke({ ...gatewayEvent('GET', script), cookies }, { now: NOW })).statusCode;
  expect([await fetched([`__Host-page=${token}`]), await fetched()]).toEqual([200, 429]);
  expect((await api.ask(undefined, WHO, { now: NOW + 24 * HOUR })).statusCode).toBe(200);
});

test.each([
  ['its concurrency', { concurrencyQuota: 1000 }, 429, 20],
  ["its URL's AuthType, where AWS will not reserve 0", { refusesReservingZero: true }, 403, undefined],
])('a spent budget is announced, closes the function by %s, and reopens it', async (_how, account, status, cap) => {
  const { aws, start, store, tick } = await instance(account);
  const [api, other] = [start(), start()];
  await store.add(MONTH, { metered: RELEASED });
  await Promise.all([api.ask(OWNER, WHO), other.ask(OWNER, WHO)]);
  const refusals = await Promise.all([api.ask(OWNER, CREATE), other.ask(OWNER, CREATE)]);
  // Twelve hours after the debt is paid, at the guard's next run.
  const reopensAt = '2027-04-16T12:10:00.000Z';
  for (const each of refusals) expect(each).toMatchObject({ statusCode: 429, code: 'CLOSED', reopensAt });
  expect(aws.emails).toEqual([{ TopicArn: 'topic', Message: expect.stringContaining('16 Apr 2027 12:10') }]);
  expect(aws.urlRefusal).toBeUndefined();
  await api.ask(OWNER, WHO, { now: NOW + 15_000 });
  expect(aws.urlRefusal).toBe(status);

  await tick(Date.parse(reopensAt) - 600_000);
  expect(aws.urlRefusal).toBe(status);
  await tick(Date.parse(reopensAt));
  expect([aws.urlRefusal, aws.reserved, aws.emails.length]).toEqual([undefined, cap, 1]);
  const { data } = await other.ask(OWNER, '{ campaigns { totalCount } }', { now: Date.parse(reopensAt) });
  expect(data.campaigns.totalCount).toBe(0);
});

test('a crash is charged as a whole time-out by the next process, which closes the game with no other slot', async () => {
  const { aws, start, store } = await instance();
  await store.add(MONTH, { metered: RELEASED - 29 * A_SECOND });
  const first = start();
  await first.ask(OWNER, WHO, { crash: true });
  const next = start({ tmp: first.tmp });
  expect((await next.ask(OWNER, WHO)).code).toBe('CLOSED');
  await next.ask(OWNER, WHO, { now: NOW + 15_000 });
  expect(aws.urlRefusal).toBe(429);
  await next.stop();
  const { crashesFound } = await store.read(MONTH);
  await start({ tmp: first.tmp }).ask(OWNER, WHO);
  expect((await store.read(MONTH)).crashesFound).toBe(crashesFound);
});

test('the guard charges the crashes that no process found, closes the game, and reopens it in the next month', async () => {
  const { aws, spent, tick } = await instance({ errors: { api: 6000 } });
  await tick(NOW);
  expect(await spent()).toBeGreaterThan(6000 * 29 * A_SECOND);
  expect([aws.urlRefusal, aws.emails[0].Message]).toEqual([429, expect.stringContaining('01 May 2027 00:00')]);
  aws.errors = {};
  await tick(Date.parse('2027-05-01T00:00:00Z'));
  expect(aws.urlRefusal).toBeUndefined();
});

test('the guard charges its own crashes too, on the hour', async () => {
  const { spent, tick } = await instance({ errors: { guard: 1000 } });
  const hour = Math.ceil(NOW / 3_600_000) * 3_600_000;
  await tick(hour + 600_000);
  expect(await spent()).toBeLessThan(0.001);
  await tick(hour + 3_600_000);
  await tick(hour + 4_200_000);
  expect(await spent()).toBeGreaterThan(1000 * 30 * (256 / 1024) * 0.0000133334);
});

test('the guard caps requests at once when AWS raises the quota, and keeps closed what the owner closed', async () => {
  const { aws, store, tick } = await instance();
  await tick(NOW);
  expect(aws.reserved).toBeUndefined();
  aws.concurrencyQuota = 1000;
  await tick(NOW);
  expect(aws.reserved).toBe(20);
  await store.setClosedByOwner(true);
  await tick(NOW + 40 * 24 * HOUR);
  expect([aws.urlRefusal, aws.emails]).toEqual([429, []]);
});

test('a function that cannot write down its cost closes before it owes a cent', async () => {
  const { aws, start, spent, tick } = await instance({ tableIsDown: true });
  const api = start();
  let served = 0;
  while ((await api.ask(undefined, '{ __typename }', { ms: 28_000 })).statusCode === 200) served++;
  expect([served * 28 * A_SECOND < 0.01, served > 0, aws.urlRefusal]).toEqual([true, true, 429]);
  aws.tableIsDown = false;
  await tick(NOW);
  expect([aws.urlRefusal, (await api.ask(OWNER, WHO)).statusCode]).toEqual([undefined, 200]);
  expect(await spent()).toBeGreaterThan(served * 28 * A_SECOND);
});

test('the delivery function is charged too, and reads nothing while the budget is spent', async () => {
  const { aws, env, store, spent } = await instance();
  const delivery = coldStart(join(folder, 'delivery'), env, { seconds: 120 });
  await delivery.invoke({}, { now: NOW, ms: 60_000 });
  expect(await spent()).toBeGreaterThan(60 * A_SECOND);
  expect(aws.tableCalls).toContain('Query');
  await store.add(MONTH, { metered: RELEASED });
  aws.tableCalls = [];
  await delivery.invoke({}, { now: NOW + HOUR / 12 });
  expect(aws.tableCalls).toEqual(['UpdateItem']);
});
