import { isDeepStrictEqual } from 'node:util';
import { grouped } from '../../rules/kernel/groups.ts';
import { refused } from '../../rules/kernel/refusal.ts';
import type { Imported } from '../../rules/records/model.ts';
import { figureOf, type ImportJob, type ImportMemo } from '../apply/job.ts';
import { shown } from '../apply/shown.ts';
import { locationText, type SourceLocation } from '../findings.ts';
import type { Records } from '../records.ts';
import { TOPICS } from '../topics.ts';
import { dynasties } from './dynasties.ts';
import type { Pending } from './fields.ts';
import { SETUP_TABLES } from './index.ts';
import type { Lookup } from './lookup.ts';
import { type AnyRow, headingOf, type SetupTable } from './setup-table.ts';

type OwnerId = Imported['subjectId'];

/** One thing that a table speaks of, however many rows do. */
interface Entry {
  readonly at: SourceLocation;
  readonly table: SetupTable;
  readonly ownerId: OwnerId;
  readonly key: AnyRow;
  /** Its name in the owner's record of what was imported. */
  readonly field: string;
  readonly row: AnyRow;
  readonly gone: boolean;
}

/** These come before the people who name them, so their table can name nothing. */
export function applyDynasties(job: ImportJob, records: Records): void {
  const rows = records.setup.filter(({ table }) => table === dynasties.name);
  settleAll(job, records, [...entriesOf(job, { world: job.draft, find: () => undefined }, dynasties, rows).values()]);
}

/** A GM's own types are added before the rows that name them are read, and removed after those rows are. */
export function applySetup(job: ImportJob, lookup: Lookup, records: Records): void {
  const rows = grouped(records.setup, ({ table }) => table);
  const entriesIn = (table: SetupTable): Entry[] => {
    const listed = entriesOf(job, lookup, table, rows.get(table.name) ?? []);
    return [...listed.values(), ...deletedRows(job, table, listed, records)];
  };
  const unwanted: Entry[][] = [];
  // One table at a time, since a spell may summon a type of unit.
  for (const table of SETUP_TABLES.filter((each) => each.ofCampaign && each !== dynasties)) {
    const types = entriesIn(table);
    unwanted.push(types.filter(({ gone }) => gone));
    settleAll(
      job,
      records,
      types.filter(({ gone }) => !gone),
    );
  }
  settleAll(job, records, SETUP_TABLES.filter(({ ofCampaign }) => !ofCampaign).flatMap(entriesIn));
  settleAll(job, records, unwanted.flat());
}

/** Whatever is to go goes first, so that a thing can move from one row to another, and the last of it first of all. */
function settleAll(job: ImportJob, records: Records, entries: readonly Entry[]): void {
  const { draft, findings } = job;
  if (findings.errorCount > 0) return;

  const copied = new Set(records.setup.flatMap(({ at, ours }) => (ours && !job.isEdit ? at : [])));
  const owner = ({ table, ownerId }: Entry): string => `${table.name} ${ownerId}`;
  const besides = new Map([...grouped(entries, owner)].map(([key, all]) => [key, all.map(({ row }) => row)]));
  for (const entry of [...entries.filter(({ gone }) => gone).reverse(), ...entries.filter(({ gone }) => !gone)]) {
    const outcome = settle(job, entry, besides.get(owner(entry)) ?? []);
    if (!refused(outcome)) continue;
    const { at, table, row } = entry;
    if (copied.has(at) && table.restore?.(draft, row))
      findings.warn(at, `${outcome.message} It was kept as recorded.`, TOPICS.stalled);
    else findings.failWith(at, outcome);
  }
}

function entryOf(at: SourceLocation, table: SetupTable, row: AnyRow, gone: boolean): Entry {
  const columns = typeof table.key === 'function' ? table.key(row) : table.key;
  const key = Object.fromEntries(columns.map((column) => [column, row[column]]));
  const ownerId = table.ofCampaign ? 'campaign.this' : (row[columns[0] ?? ''] as OwnerId);
  return { at, table, row, gone, key, ownerId, field: `${table.name} ${JSON.stringify(key)}` };
}

function entriesOf(
  { draft, findings }: ImportJob,
  lookup: Pick<Lookup, 'world' | 'find'>,
  table: SetupTable,
  rows: Records['setup'],
): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const { at, cells } of rows) {
    const values = Object.entries(cells).map(([column, cell]) => [column, (cell as Pending<unknown>)(lookup)] as const);
    if (values.some(([, value]) => value === undefined)) continue;
    const stated = Object.fromEntries(values);
    const row = table.complete?.(stated, draft) ?? stated;
    if (refused(row)) {
      findings.failWith(at, row);
      continue;
    }
    const { field } = entryOf(at, table, row, false);
    const twin = entries.get(field);
    if (twin && table.whenRepeated) {
      findings.fail(at, `This row repeats ${locationText(twin.at)}. ${table.whenRepeated}`);
      continue;
    }
    const whole: Record<string, unknown> = { ...twin?.row };
    for (const [column, value] of Object.entries(row)) {
      if (whole[column] === undefined) whole[column] = value;
      else if (table.summed?.includes(column)) whole[column] = Number(whole[column]) + Number(value ?? 0);
      else if (twin && value !== undefined && !isDeepStrictEqual(value, whole[column])) {
        findings.fail(at, `This row and ${locationText(twin.at)} differ in ${headingOf(table, column)}. Keep one.`);
      }
    }
    entries.set(field, entryOf(twin?.at ?? at, table, whole, table.isNone?.(whole) ?? false));
  }
  return entries;
}

/** Only a workbook that Regnal wrote is known to have listed everything. In any other file a missing row says nothing. */
function deletedRows(job: ImportJob, table: SetupTable, listed: ReadonlyMap<string, Entry>, records: Records): Entry[] {
  const at = job.isEdit && records.tables.get(table.name);
  if (!at) return [];
  const prefix = `${table.name} `;
  return job.earlier
    .flatMap(({ figures }) => Object.keys(figures))
    .filter((field) => field.startsWith(prefix) && field.endsWith('}') && !listed.has(field))
    .map((field) => entryOf(at, table, JSON.parse(field.slice(prefix.length)), true));
}

function settle(job: ImportJob, entry: Entry, beside: readonly AnyRow[]): unknown {
  const { draft } = job;
  const { at, table, key, field, row, gone } = entry;
  const memo = job.memo(entry.ownerId);
  const present = table.find(draft, row, beside);
  const named = Object.entries(key).flatMap(([column, value]) => (value ? show(job, table, column, value) : []));
  const what = `entry for ${named.join(', ')}`;
  const wantsFigure = (column: string, value: unknown): boolean =>
    memo.wants(`${field} ${column}`, value, present?.[column], {
      at,
      what: `${headingOf(table, column)} of the ${what}`,
      blank: typeof value === 'boolean' ? false : 0,
      show: (figure) => show(job, table, column, figure),
    });
  const wantsRow = (): boolean =>
    memo.wants(field, !gone || null, present && true, { at, what, show: (there) => (there ? 'present' : 'absent') });
  const figures = Object.keys(table.fields).filter((column) => !(column in key));

  if (gone) {
    // What play has changed since is not the thing whose row was deleted.
    const remembered = figures.filter((column) => present?.[column] !== undefined && memo.has(`${field} ${column}`));
    const untouched = remembered.every((column) => wantsFigure(column, null));
    return untouched && wantsRow() ? table.remove(draft, row, beside) : undefined;
  }
  if (wantsRow()) {
    remember(memo, field, figures, row);
    return table.add(draft, row, beside);
  }
  if (!present) {
    const isEdited = (column: string): boolean =>
      row[column] !== undefined && memo.noted(`${field} ${column}`) !== figureOf(row[column]);
    const message = `The ${what} is no longer in the campaign, so this edit was left out. Import with overwrite to add it again.`;
    return figures.some(isEdited) ? job.findings.warn(at, message, TOPICS.playStands) : undefined;
  }
  const changed = figures.filter((column) => wantsFigure(column, row[column]));
  if (changed.length === 0) return undefined;
  const edited = { ...present, ...key, ...Object.fromEntries(changed.map((column) => [column, row[column]])) };
  if (table.change) return table.change(draft, edited, beside);
  table.remove(draft, row, beside);
  return table.add(draft, edited, beside);
}

function remember(memo: ImportMemo, field: string, figures: readonly string[], row: AnyRow): void {
  for (const column of figures) {
    if (row[column] === undefined) memo.forget(`${field} ${column}`);
    else memo.assume(`${field} ${column}`, row[column]);
  }
}

function show({ draft }: ImportJob, table: SetupTable, column: string, value: unknown): string {
  return (value !== undefined && value !== null && table.fields[column]?.show?.(value)) || shown(draft, value);
}
