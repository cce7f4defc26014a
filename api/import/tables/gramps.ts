import { append, grouped } from '../../rules/kernel/groups.ts';
import type { Findings, SourceLocation } from '../findings.ts';
import { TOPICS } from '../topics.ts';
import type { GridRow } from './row.ts';

/** The headings by which each of the tables in Gramps's CSV is known. */
const HEADINGS = {
  places: ['place', 'title', 'name'],
  people: ['person', 'surname', 'given'],
  marriages: ['marriage', 'husband', 'wife'],
  children: ['family', 'child'],
} as const;
type Tables = Partial<Record<keyof typeof HEADINGS, GridRow[]>>;

/** Each with those columns moved to the front, in that order. */
function tablesIn(rows: readonly GridRow[]): Tables {
  const tables: Tables = {};
  let current: GridRow[] | undefined;
  let front: number[] = [];
  for (const row of rows) {
    const cells = row.cells.map((cell) => cell.toLowerCase());
    const [name, headings] =
      Object.entries(HEADINGS).find(([, all]) => all.every((each) => cells.includes(each))) ?? [];
    if (name && headings) {
      current = tables[name as keyof Tables];
      front = headings.map((heading) => cells.indexOf(heading));
      // A header that is repeated further down is no row.
      if (current) continue;
      current = [];
      tables[name as keyof Tables] = current;
    }
    const rest = row.cells.filter((_, index) => !front.includes(index));
    current?.push({ ...row, dates: undefined, cells: [...front.map((index) => row.cells[index] ?? ''), ...rest] });
  }
  return tables;
}

/** Gramps lists marriages and children in tables of their own. They become columns of its table of people, and a table of weddings. */
export function withGrampsFamilies(
  rows: readonly GridRow[],
  file: SourceLocation,
  findings: Findings,
): readonly GridRow[] {
  const { places = [], people: [header, ...people] = [], marriages = [], children = [] } = tablesIn(rows);
  if (!header || places.length + marriages.length + children.length === 0 || rows.some(({ misquoted }) => misquoted))
    return rows;
  const leaveOut = ({ line }: GridRow, message: string): undefined =>
    findings.warn({ ...file, line }, message, TOPICS.unusedRow);
  if (places[1]) leaveOut(places[1], 'The table of places was left out.');
  const dateAt = marriages[0]?.cells.findIndex((cell) => /^date$/i.test(cell)) ?? -1;
  const detailed = marriages
    .slice(1)
    .find(({ cells }) => cells.some((cell, index) => cell && index > 2 && index !== dateAt));
  if (detailed) leaveOut(detailed, "Weddings' places, sources and notes were left out.");

  const couples = new Map(
    marriages.slice(1).map(({ cells: [id, husband = '', wife = ''] }) => [id, [husband, wife] as const]),
  );
  const spouses = new Map<string, string[]>();
  for (const [husband, wife] of couples.values()) if (husband && wife) append(spouses, wife, husband);
  const parents = new Map<string | undefined, readonly string[]>();
  for (const row of children.slice(1)) {
    const [family, child] = row.cells;
    const couple = couples.get(family);
    if (couple && !parents.has(child)) parents.set(child, couple);
    else
      leaveOut(
        row,
        `${couple ? `${child} has parents already` : `No marriage is called ${family}`}, so this link was left out.`,
      );
  }
  const width = header.cells.findLastIndex(Boolean) + 1;
  const widened = (row: GridRow, added: readonly string[]): GridRow => ({
    ...row,
    cells: [
      ...Array.from({ length: width }, (_, index) => row.cells[index] ?? ''),
      ...added,
      ...row.cells.slice(width),
    ],
  });
  return [
    widened(header, ['Father', 'Mother', 'Spouse']),
    ...people.map((row) => {
      const [id = ''] = row.cells;
      return widened(row, [...(parents.get(id) ?? ['', '']), spouses.get(id)?.join(';') ?? '']);
    }),
    ...weddings(marriages, dateAt, new Set(people.map(({ cells }) => cells[0]))),
  ];
}

/** As a table of marriages, if any has a date. */
function weddings([header, ...rows]: readonly GridRow[], dateAt: number, known: ReadonlySet<unknown>): GridRow[] {
  const couples = rows.filter(
    ({ cells: [, husband, wife] }) => husband && wife && known.has(husband) && known.has(wife),
  );
  if (!header || !couples.some(({ cells }) => cells[dateAt])) return [];
  const numbered = [...grouped(couples, ({ cells }) => `${cells[1]} ${cells[2]}`).values()].flatMap((all) =>
    all.map((row, index) => ({
      ...row,
      cells: [...row.cells.slice(1, 3), row.cells[dateAt] ?? '', String(index + 1)],
    })),
  );
  return [{ ...header, cells: ['Husband', 'Wife', 'Wedding', 'Marriage number'] }, ...numbered];
}
