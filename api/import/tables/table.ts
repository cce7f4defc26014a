import { append } from '../../rules/kernel/groups.ts';
import { fieldName } from '../apply/shown.ts';
import { type Findings, quoted, type SourceLocation } from '../findings.ts';
import { Speller } from '../names.ts';
import type { ColumnReading, Records, TableName } from '../records.ts';
import { TOPICS } from '../topics.ts';
import { REPEATABLE } from './columns.ts';
import { isHeading, type Recognised } from './recognise.ts';
import { type GridRow, type Header, Row } from './row.ts';

interface Table extends Recognised {
  readonly separator: string;
  readonly file: SourceLocation;
  /** From a workbook that Regnal wrote. */
  readonly ours: boolean;
}

const DATE_COLUMNS = ['born', 'died', 'began', 'ended'];

/** One header and the rows below it. */
export function readTable(table: Table, records: Records, findings: Findings): void {
  const { body, separator, file, ours } = table;
  const headings = table.header.cells;
  const top = { ...file, line: table.header.line };
  const kind = table.kind.name;
  const header: Header = {
    headings,
    separator,
    indexes: indexesOf(table, top, findings),
    consulted: new Set(),
    literal: ours,
  };
  const width = headings.findLastIndex(Boolean) + 1;
  const readRow = table.kind.reader();
  let rows = 0;

  for (const row of body) {
    const { cells, line, spaced } = row;
    const at = { ...file, line };
    const spilt = cells.slice(width).find(Boolean);
    const unheaded = cells.find((cell, index) => cell && !headings[index]);
    const shifted = spaced && !table.header.spaced && cells.length > headings.length;
    if (!ours && isAside(cells, kind, width)) {
      const text = cells.filter(Boolean).join(' ');
      findings.warn(at, `${quoted(text)} looks like a heading, total or note, and was left out.`, TOPICS.unusedRow);
    } else if ((spilt || shifted) && kind !== 'BORDERS') {
      const fault = spilt ? `${quoted(spilt)} lies beyond the last column` : 'This row has more cells than the header';
      findings.fail(
        at,
        `${fault}. Put quotation marks around a cell that holds the separator, or give the column a heading.`,
      );
    } else if (!hasStrayDate(row, header, at, findings)) {
      if (unheaded && !spilt)
        findings.warn(at, `${quoted(unheaded)} is under no heading, and was left out.`, TOPICS.unusedCell);
      // A list of neighbours may run on past its column.
      const gathered = spilt ? [...cells.slice(0, width - 1), cells.slice(width - 1).join(',')] : cells;
      readRow(new Row<string>(at, gathered, header, findings), records);
      rows++;
    }
  }

  records.readings.push({
    file: file.file,
    sheet: file.sheet,
    line: top.line,
    kind,
    rows,
    columns: columnsRead(header),
  });
  records.tables.set(kind, file);
  if (rows === 0 && !ours) findings.warn(top, 'This header has no rows below it.', TOPICS.empty);
  for (const [column, [index = 0]] of header.indexes) {
    if (rows > 0 && !header.consulted.has(column))
      findings.warn(
        top,
        `The column ${quoted(headings[index] ?? '')} was left out, as another is read in its place.`,
        TOPICS.unusedColumn,
      );
  }
}

/** A spreadsheet takes 3/4 for a day of the year, and which was the month depends on a country that the file does not name. */
function hasStrayDate(
  { cells, dates = [] }: GridRow,
  { headings, indexes }: Header,
  at: SourceLocation,
  findings: Findings,
): boolean {
  const errors = findings.errorCount;
  for (const index of dates) {
    const [column] = [...indexes].find(([, taken]) => taken.includes(index)) ?? [];
    const found = `The spreadsheet holds ${headings[index]} as the date ${cells[index]}.`;
    const fix = 'format the column as text, and type it again.';
    if (column && DATE_COLUMNS.includes(column))
      findings.warn(at, `${found} If that is not what you typed, ${fix}`, TOPICS.vagueDate);
    else if (column) findings.fail(at, `${found} It does that to figures such as 3/4: ${fix}`);
  }
  return findings.errorCount > errors;
}

function columnsRead({ headings, indexes, consulted }: Header): ColumnReading[] {
  const read = [...indexes].filter(([column]) => consulted.has(column));
  return headings.flatMap((heading, index) => {
    const [column] = read.find(([, taken]) => taken.includes(index)) ?? [];
    return heading ? { heading, readAs: column && fieldName(column) } : [];
  });
}

function indexesOf({ header, body, kind }: Table, at: SourceLocation, findings: Findings): Header['indexes'] {
  const headings = header.cells;
  const indexes = new Map<string, number[]>();
  for (const [index, heading] of headings.entries()) {
    const column = kind.columnOver(heading, () => body.map(({ cells }) => cells[index] ?? ''));
    if (column) {
      const earlier = indexes.get(column)?.[0];
      if (earlier !== undefined && !REPEATABLE.some((each) => each === column)) {
        findings.fail(at, `The columns "${headings[earlier]}" and "${heading}" mean the same. Rename or delete one.`);
      }
      append(indexes, column, index);
    } else if (heading) {
      const hint = isHeading(heading) ? '' : new Speller(() => kind.columns).hint(heading);
      findings.warn(
        at,
        `A table of ${kind.title.toLowerCase()} has no column ${quoted(heading)}, so it was left out.${hint}`,
        TOPICS.unusedColumn,
      );
    }
  }
  return indexes;
}

function isAside(cells: readonly string[], kind: TableName, width: number): boolean {
  const filled = cells.filter(Boolean);
  const [first = ''] = filled;
  if (filled.some((cell) => /^(?:grand |sub-?)?totals?:?$/i.test(cell)) || /^sum:?$/i.test(first)) return true;
  if (/^(?:abbreviations?|key|legend|notes?):/i.test(cells[0] ?? '')) return true;
  if (filled.length > 1 || cells[0] !== first || width === 1 || /\(\s?\d/.test(first)) return false;
  if (/^[*#†]|: |:$/.test(first) || (first.split(' ').length > 3 && /[.!]$/.test(first))) return true;
  // The books head each realm's provinces with its name.
  return kind === 'PROVINCES' && !/[(/]/.test(first);
}
