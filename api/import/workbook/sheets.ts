import type { CellValue, Sheet } from 'hucre';
import { readOds } from 'hucre/ods';
import { readXlsx } from 'hucre/xlsx';
import { append } from '../../rules/kernel/groups.ts';
import { type Refusal, refuse, refused } from '../../rules/kernel/refusal.ts';
import { columnNamed, REPEATABLE } from '../tables/columns.ts';
import { isBlank, numberText, tidyCell } from '../tables/grid.ts';
import { headerScore, isHeading } from '../tables/recognise.ts';
import type { GridRow } from '../tables/row.ts';
import { openArchive } from './archive.ts';
import type { WorkbookQuota } from './quota.ts';

export interface SheetGrid {
  readonly name: string;
  readonly rows: readonly GridRow[];
}

/** Every sheet of an .xlsx or .ods file, as text. */
export async function sheetsOf(bytes: Uint8Array, quota: WorkbookQuota): Promise<SheetGrid[] | Refusal> {
  const sheets = await parsed(bytes, quota).catch(() =>
    refuse(
      'INVALID',
      undefined,
      'This workbook is damaged, or has a password. Open it, and save it again without one.',
    ),
  );
  if (refused(sheets)) return sheets;
  for (const sheet of sheets) measure(sheet, quota);
  return quota.refusal() ?? sheets.map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet) }));
}

/** A merged cell counts for every cell that it covers. */
function measure({ rows, merges = [] }: Sheet, quota: WorkbookQuota): void {
  const lengthOf = (value: CellValue | undefined): number => (typeof value === 'string' ? value.length : 0);
  for (const row of rows) for (const value of row) quota.characters -= lengthOf(value);
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const height = Math.max(1, Math.min(endRow + 1, rows.length) - startRow) || 1;
    const width = Math.max(1, Math.min(endCol + 1, rows[startRow]?.length ?? 0) - startCol) || 1;
    quota.cells -= height * width;
    quota.characters -= (height - 1) * lengthOf(rows[startRow]?.[startCol]);
  }
}

async function parsed(bytes: Uint8Array, quota: WorkbookQuota): Promise<Sheet[] | Refusal> {
  const archive = openArchive(bytes, quota);
  if (refused(archive)) return archive;
  return (await (archive.format === 'xlsx' ? readXlsx : readOds)(archive.bytes)).sheets;
}

function textOf(value: CellValue, isFormula: boolean): string {
  // A formula that was never worked out, or that LibreOffice could not, is an error like any other.
  if (isFormula && (value === null || /^Err:\d+$/.test(String(value)))) return '#FORMULA!';
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '#DATE!' : value.toISOString().replace(/T.*/, '');
  if (typeof value === 'number') return numberText(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return tidyCell((value ?? '').replace(/[^\P{Cc}\n]/gu, ' '));
}

function rowsOf({ rows, cells: details, merges = [] }: Sheet): GridRow[] {
  const grid = rows.map((row, r) =>
    row.map((value, c) => textOf(value, details?.get(`${r},${c}`)?.formula !== undefined)),
  );
  const blank = grid.map(isBlank);
  const wide = new Map<number, typeof merges>();
  // A cell that is merged downward belongs to each of its rows.
  for (const merge of merges) {
    const { startRow, startCol, endRow, endCol } = merge;
    const text = grid[startRow]?.[startCol];
    if (!text) continue;
    if (endCol > startCol) append(wide, startRow, merge);
    for (const [below, row] of grid.slice(startRow + 1, endRow + 1).entries()) {
      if (!blank[startRow + 1 + below]) row[startCol] = text;
    }
  }
  for (const [r, spans] of wide) joinHeadings(grid, r, spans);

  return grid.flatMap((cells, r) => {
    if (isBlank(cells)) return [];
    const dates = rows[r]?.flatMap((value, c) => (value instanceof Date ? c : []));
    return {
      line: r + 1,
      cells: cells.slice(0, cells.findLastIndex(Boolean) + 1),
      dates,
      misquoted: false,
      spaced: false,
    };
  });
}

/** A heading across several columns either groups the headings below it, or is the heading of each. */
function joinHeadings(grid: string[][], r: number, spans: NonNullable<Sheet['merges']>): void {
  const [upper = [], lower = []] = [grid[r], grid[r + 1]];
  if (upper.filter(Boolean).length < 2) return;
  const heads = new Set(spans.map(({ startCol }) => startCol));
  const width = Math.max(upper.length, lower.length);
  const joined = Array.from(
    { length: width },
    (_, index) => lower[index] || (heads.has(index) ? '' : (upper[index] ?? '')),
  );
  if (
    headerScore({ cells: joined }) > Math.max(1, headerScore({ cells: upper }) - 1) &&
    spans.some(({ startCol }) => isHeading(lower[startCol] ?? ''))
  ) {
    [grid[r], grid[r + 1]] = [[], joined.map((cell, index) => cell || (upper[index] ?? ''))];
    return;
  }
  for (const { startCol, endCol } of spans) {
    const column = columnNamed(upper[startCol] ?? '');
    if (!column || !REPEATABLE.includes(column)) continue;
    for (let index = startCol + 1; index <= Math.min(endCol, width); index++) upper[index] = upper[startCol] ?? '';
  }
}
