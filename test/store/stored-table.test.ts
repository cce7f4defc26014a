import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { changesBetween } from '../../api/rules/kernel/changes.ts';
import { IndexedTable } from '../../api/rules/kernel/table.ts';
import { EMPTY_GAME } from '../../api/rules/registry.ts';
import { markedList, tableAfter, tableIn } from '../../api/store/stored-table.ts';

// Slugs that begin alike, and text that looks like a mark, an id or another field's value.
const SLUGS = ['odo', 'odo-2', 'odo-21', '王', 'a'];
const VALUES = ['domain.varr', 'domain.varr-2', 'a\tb', '"id":"unit.odo"', 'Märta', '\\', '\ud83d', ''];
const value = fc.constantFrom(...VALUES);
const fields = fc.record(
  {
    domainId: value,
    tags: fc.array(value, { maxLength: 2 }),
    inner: fc.record({ id: fc.constantFrom('unit.odo', 'unit.a'), domainId: value }),
  },
  { requiredKeys: [] },
);
const things = fc
  .uniqueArray(fc.tuple(fc.constantFrom(...SLUGS), fc.constantFrom('', '', '~1'), fields), {
    selector: ([slug]) => slug,
  })
  .map((all) => all.map(([slug, era, rest]) => ({ ...rest, id: `unit.${slug}${era}`, seq: SLUGS.indexOf(slug) + 1 })));
const lookup = fc.oneof(
  fc.tuple(fc.constant('at'), fc.constantFrom(...SLUGS.map((slug) => `unit.${slug}`), 'unit.odo~1', 'unit.', 'unit.o')),
  fc.tuple(fc.constant('where'), fc.constantFrom('domainId', 'tags'), value),
);

const gameWith = (table) => EMPTY_GAME.withTables(new Map([['unit', table]]));
const stored = (list) => {
  const text = Buffer.from(markedList(list));
  return tableIn(text, 'unit', () => JSON.parse(String(text)));
};

/** The first list as text, and each of the others as changes to the one before. */
function layered([first, ...later]) {
  let [table, was] = [stored(first), first];
  for (const list of later) {
    const ids = new Set([...was, ...list].map(({ id }) => id));
    const changes = changesBetween(gameWith(IndexedTable.of(was)), gameWith(IndexedTable.of(list)), ids);
    [table, was] = [tableAfter(gameWith(table), 'unit', changes), list];
  }
  return table;
}

test('stored text answers as its things would, each as one object, before and after it is parsed whole', () => {
  const layers = fc.array(things, { minLength: 1, maxLength: 4 });
  const property = fc.property(layers, fc.array(lookup, { maxLength: 60, size: 'max' }), (lists, lookups) => {
    const [table, last] = [layered(lists), lists.at(-1)];
    const given = [];
    for (const [method, key, sought] of lookups) {
      const expected = last.filter((thing) =>
        method === 'at' ? thing.id.split('~')[0] === key.split('~')[0] : [thing[key]].flat().includes(sought),
      );
      const found = [table[method](key, sought) ?? []].flat();
      expect(found).toEqual(expected.sort((a, b) => a.seq - b.seq));
      given.push(...found);
    }
    expect(table.all()).toEqual(last.toSorted((a, b) => a.seq - b.seq));
    expect(given.filter((thing) => !table.all().includes(thing))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a few lookups parse no more than they find, and skip a commit's other kinds and its patches", () => {
  const added = [
    { id: 'statement.varr.1', seq: 1, domainId: 'domain.varr' },
    { id: 'unit.odo', seq: 1, domainId: 'domain.varr' },
  ];
  const text = `{"added":${markedList(added)},"patched":[{"id":"statement.other.1","set":{"domainId":"domain.varr"}}]}`;
  const parse = vi.fn();
  const table = tableIn(Buffer.from(text), 'statement', parse);
  expect(table.where('domainId', 'domain.varr')).toEqual([added[0]]);
  expect(table.at('statement.other.1')).toBeUndefined();
  expect(parse).not.toHaveBeenCalled();
});
