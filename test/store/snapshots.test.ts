import { brotliCompressSync, constants, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { StateCache } from '../../api/app/state-cache.ts';
import { sha256 } from '../../api/store/checksum.ts';
import { partKey } from '../../api/store/keys.ts';
import { clientFor, newCampaign, startApi } from '../support/api.ts';
import { lastNotes, writeNotes } from './bulk.ts';
import { ownTable } from './table.ts';

/** A whole snapshot in parts, then the hundredth version's, by which only the campaign's name has changed. */
async function givenTwoSnapshots() {
  const table = await ownTable();
  const gm = await newCampaign({}, await startApi(table));
  const { result: notes } = await writeNotes(gm, { scribes: 500 });
  for (let version = 3; version <= 100; version++) await gm.run('campaignUpdate', { name: `Name ${version}` });
  const [whole, partial] = await table.scan('SNAPSHOT#');
  return { table, gm, notes, whole, partial };
}

test('a snapshot leaves out what the last whole one holds, and the two rebuild the campaign without the log', async () => {
  const { table, gm, notes, partial } = await givenTwoSnapshots();
  expect(partial.state.B.length).toBeLessThan(1000);
  for (const commit of await table.scan('COMMIT#')) await table.delete(commit);
  const cold = await gm.restarted();
  expect(await cold.read('name')).toEqual({ name: 'Name 100' });
  expect(await lastNotes(cold, 500)).toBe(notes);
});

test('a snapshot whose base is lost is passed over', async () => {
  const { table, gm, notes, whole } = await givenTwoSnapshots();
  await table.delete(whole);
  const cold = await gm.restarted();
  expect(await cold.read('name')).toEqual({ name: 'Name 100' });
  expect(await lastNotes(cold, 500)).toBe(notes);
});

test('a long snapshot that was packed as one text, with no marks between its things, is read too', async () => {
  const table = await ownTable();
  const gm = await newCampaign({}, await startApi(table));
  const { result: notes } = await writeNotes(gm, { scribes: 500 });
  const { version, game } = await gm.api.service.states.newest(gm.campaignId);
  const lines = [{ version, keyUses: [], kinds: game.kinds }, ...game.kinds.map((kind) => game.all(kind))];
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  const bytes = brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
  const [snapshot] = await table.scan('SNAPSHOT#');
  const { PK, format } = snapshot;
  const count = Math.ceil(bytes.length / 400_000);
  for (let n = 0; n < count; n++) {
    const data = { B: bytes.subarray(n * 400_000, (n + 1) * 400_000) };
    await table.put({ PK, SK: { S: partKey('whole', n) }, format, data });
  }
  const pointer = {
    writerId: { S: 'whole' },
    count: { N: `${count}` },
    sha256: { S: sha256(bytes) },
    encoding: { S: 'br' },
  };
  await table.put({ ...snapshot, state: { M: pointer } });
  for (const commit of await table.scan('COMMIT#')) await table.delete(commit);
  expect(await lastNotes(await gm.restarted(), 500)).toBe(notes);
});

test.each([
  ['a whole snapshot', 0],
  ['one that holds only changes', 500],
])(
  'someone whose removal is undone keeps their place before those recorded since, across %s',
  async (_name, scribes) => {
    const table = await ownTable();
    const gm = await newCampaign({}, await startApi(table));
    if (scribes) await writeNotes(gm, { scribes });
    await gm.run('characterCreate', { name: 'Odo' });
    await gm.run('characterCreate', { name: 'Ann', fatherId: 'odo' });
    await gm.run('characterRemove', { characterId: 'ann' });
    const { version } = await gm.read('version');
    await gm.api.store.snapshots.save(gm.campaignId, await gm.api.service.states.newest(gm.campaignId));
    const cold = await gm.restarted();
    await cold.run('characterCreate', { name: 'Bea', fatherId: 'odo' });
    await cold.run('commandUndo', { version });
    const { character } = await cold.read('character(id: "odo") { children { name } }');
    expect(character.children).toEqual([{ name: 'Ann' }, { name: 'Bea' }]);
  },
);

test('a commit that fails between its parts goes on from the part that failed', async () => {
  const table = await ownTable();
  const gm = await newCampaign({}, await startApi(table));
  const sent = [];
  table.beforeCall = (_kind, { Item }) => {
    if (!Item) return;
    sent.push(Item.SK.S.startsWith('PART#') ? Number(Item.SK.S.slice(-1)) : Item.SK.S);
    if (sent.length === 2) throw new Error('No answer');
  };
  const { result } = await writeNotes(gm, { scribes: 450 });
  expect(sent).toEqual([0, 1, 1, 'COMMIT#0000000002']);
  expect(await lastNotes(await gm.restarted(), 450)).toBe(result);
});

/** Sixty domains, beside notes that keep their changes a small share of the whole. */
async function givenLargeSeasons(seasons) {
  const table = await ownTable();
  const gm = await newCampaign({}, await startApi(table));
  const file = (name, heading, row) => {
    const rows = [heading, ...Array.from({ length: 60 }, (_, n) => row(n))];
    return { name, base64: Buffer.from(rows.join('\n')).toString('base64') };
  };
  const files = [
    file('provinces.csv', 'Province,Ruler,Law', (n) => `P${n} (3/2),D${n},D${n} (2)`),
    file('domains.csv', 'Code,Regent,Bloodline', (n) => `D${n},Regent ${n},"An, minor, 15"`),
  ];
  await gm.run('campaignImport', { files });
  await writeNotes(gm, { scribes: 900 });
  for (let turn = 1; turn <= seasons; turn++) await gm.run('turnResolve', { turn });
  return { table, gm };
}

const contentOf = ({ version, game }) => [
  version,
  Object.fromEntries(game.kinds.map((kind) => [kind, game.all(kind)]).filter(([, things]) => things.length > 0)),
];
const fresh = (store) => new StateCache(store, () => {}, { savesSnapshots: false });

test('snapshots that build on others and on a season give what the log gives, whichever process wrote them', async () => {
  const { table, gm } = await givenLargeSeasons(2);
  const season = (await table.scan('SNAPSHOT#')).at(-1);
  expect(season.closing).toEqual((await table.scan('COMMIT#')).at(-1).changes);
  expect(season.state.B.length).toBeLessThan(50_000);
  const other = async () => clientFor(await startApi({ store: table.reopen() }), gm.campaignId, gm.token);
  const loaded = async () => contentOf(await fresh(table.reopen()).newest(gm.campaignId));
  const { api, run } = await other();
  await run('campaignUpdate', { name: 'Renamed' });
  await api.store.snapshots.save(gm.campaignId, await api.service.states.newest(gm.campaignId));
  expect((await table.scan('SNAPSHOT#')).at(-1).state.B.length).toBeLessThan(1000);
  const states = [await loaded()];
  await (await other()).run('turnResolve', { turn: 3 });
  states.push(await loaded());
  await (await other()).run('campaignRewind', { toVersion: 4, reason: 'To play it again' });
  states.push(await loaded());
  for (const snapshot of await table.scan('SNAPSHOT#')) await table.delete(snapshot);
  for (const state of states) expect(state).toEqual(contentOf(await fresh(table.store).at(gm.campaignId, state[0])));
});

test("a season's snapshot builds on its year's, and a year's on the whole one", async () => {
  const { table, gm } = await givenLargeSeasons(3);
  const states = [];
  for (let turn = 4; turn <= 9; turn++) {
    // Each is written by a process that has only read those before.
    await clientFor(await startApi({ store: table.reopen() }), gm.campaignId, gm.token).run('turnResolve', { turn });
    states.push(contentOf(await fresh(table.reopen()).newest(gm.campaignId)));
  }
  const items = await table.scan('SNAPSHOT#');
  const headers = items
    .filter(({ closing }) => closing)
    .map(({ state }) => JSON.parse(String(gunzipSync(state.B)).split('\n')[0]));
  const seasonOf = (version) => headers.findIndex((header) => header.version === version) + 1;
  expect(headers.map(({ base }) => seasonOf(base.version))).toEqual([0, 1, 1, 0, 4, 4, 4, 0, 8]);
  for (const snapshot of items) await table.delete(snapshot);
  for (const state of states) expect(state).toEqual(contentOf(await fresh(table.store).at(gm.campaignId, state[0])));
});

test('a campaign that fits one item begins each year from a whole snapshot', async () => {
  const table = await ownTable();
  const gm = await newCampaign({}, await startApi(table));
  await writeNotes(gm, { scribes: 100 });
  for (let turn = 1; turn <= 8; turn++) {
    await clientFor(await startApi({ store: table.reopen() }), gm.campaignId, gm.token).run('turnResolve', { turn });
  }
  const headers = (await table.scan('SNAPSHOT#')).map(({ state }) =>
    JSON.parse(String(gunzipSync(state.B)).split('\n')[0]),
  );
  expect(headers.flatMap(({ base }, index) => (base ? [] : index + 1))).toEqual([1, 4, 8]);
});

test("if a season's commit is damaged, that is reported, and a salvage keeps all but its statements", async () => {
  const { table, gm } = await givenLargeSeasons(1);
  const [version, { statement, gazette, ...rest }] = contentOf(await fresh(table.reopen()).newest(gm.campaignId));
  const { writerId } = (await table.scan('COMMIT#')).at(-1).changes.M;
  for (const part of await table.scan(`PART#${writerId.S}`)) await table.delete(part);
  await expect(fresh(table.reopen()).newest(gm.campaignId)).rejects.toMatchObject({ code: 'CORRUPT' });
  const salvaged = await table.store.snapshots.latest(gm.campaignId, undefined, { salvaging: true });
  expect(contentOf(salvaged)).toEqual([version, rest]);
});
