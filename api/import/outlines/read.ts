import { merge } from 'topojson-client';
import { topology } from 'topojson-server';
import * as z from 'zod';
import type { Polygon, Position, Ring } from '../../app/outlines.ts';
import { counted } from '../../publish/text.ts';
import { grouped } from '../../rules/kernel/groups.ts';
import { type Findings, quoted, type SourceLocation } from '../findings.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import { nameKey } from '../names.ts';
import type { OutlineRow, Records } from '../records.ts';
import { TOPICS } from '../topics.ts';

const FARTHEST = 1e9;
/** In the order in which they are trusted, in any letter case. */
const NAME_PROPERTIES = ['province', 'province name', 'name', 'title', 'label'];

const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
const position = z.tuple([coordinate, coordinate], z.unknown()).transform(([x, y]): Position => [x, y]);
const polygon = z.array(z.array(position));
const area = z.discriminatedUnion('type', [
  z.object({ type: z.literal('Polygon'), coordinates: polygon.transform((one) => [one]) }),
  z.object({ type: z.literal('MultiPolygon'), coordinates: z.array(polygon) }),
]);
const feature = z.object({
  type: z.literal('Feature'),
  properties: z.record(z.string(), z.unknown()).nullish(),
  geometry: z.looseObject({ type: z.string() }).nullable(),
});
const collection = z.object({ type: z.literal('FeatureCollection'), features: z.array(z.unknown()) });
/** Azgaar's Fantasy Map Generator exports cells, each with the number of its province, or 0. */
const cell = z.object({
  id: z.number(),
  province: z.number(),
  type: z.string().optional(),
  neighbors: z.array(z.number()).default([]),
});

interface Piece {
  /** Absent for land that is no province's. */
  readonly name?: string;
  readonly polygons: Polygon[];
  readonly meantAsWilds?: boolean;
  readonly cell?: z.infer<typeof cell>;
}

export function readOutlines(text: string, at: SourceLocation, records: Records, findings: Findings): undefined {
  const features = featuresIn(text, at, findings);
  if (!features) return;
  const errors = findings.errorCount;
  const read = features.map((each, index) => pieceOf(each, index + 1, at, findings));
  if (findings.errorCount > errors) return;
  const pieces = read.filter((piece) => piece !== undefined);
  const named = grouped(pieces, ({ name }) => name && nameKey(name));
  if (named.size === 0) {
    const wanted = 'Each province needs a Polygon or MultiPolygon with its name in the property "name" or "province".';
    return findings.fail(at, `This GeoJSON has no outline with a name. ${wanted}`);
  }
  const others = read.length - pieces.length;
  if (others > 0) {
    const message = `Only areas are read, which leaves out ${counted(others, 'point or line', 'points or lines')}.`;
    findings.warn(at, message, TOPICS.unusedRow);
  }
  const unnamed = pieces.filter(({ name, polygons }) => !name && polygons.length > 0);
  const nameless = unnamed.filter(({ cell, meantAsWilds }) => !cell && !meantAsWilds).length;
  if (nameless > 0) {
    const message = `${counted(nameless, 'outline has', 'outlines have')} no name, and will be drawn as land that is no province's.`;
    findings.warn(at, message, TOPICS.wilds);
  }
  const owners = new Map(pieces.map(({ cell, name }) => [cell?.id, name]));
  for (const parts of named.values()) {
    const { name, cell } = parts[0] as Piece;
    const touched = new Set(parts.flatMap(({ cell }) => cell?.neighbors ?? []).flatMap((id) => owners.get(id) ?? []));
    touched.delete(name as string);
    const row: OutlineRow = { at, name, polygons: joined(parts), neighbours: cell && [...touched] };
    records.outlines.push(row);
  }
  if (unnamed.length > 0) records.outlines.push({ at, polygons: joined(unnamed) });
  records.readings.push({ file: at.file, kind: 'OUTLINES', rows: named.size });
}

function featuresIn(text: string, at: SourceLocation, findings: Findings): unknown[] | undefined {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return findings.fail(at, `This looks like GeoJSON, but is not whole JSON: ${quoted((error as Error).message)}.`);
  }
  const features = feature.safeParse(json).success ? [json] : collection.safeParse(json).data?.features;
  if (!features) {
    const advice = 'Export the map as GeoJSON; in Azgaar\'s generator, choose "cells".';
    return findings.fail(at, `This JSON is not a GeoJSON FeatureCollection. ${advice}`);
  }
  if (features.length <= IMPORT_LIMITS.rows) return features;
  return findings.fail(at, `A map holds at most ${IMPORT_LIMITS.rows} features.`);
}

function pieceOf(json: unknown, number: number, at: SourceLocation, findings: Findings): Piece | undefined {
  const read = feature.safeParse(json).data;
  if (!read)
    return findings.fail(
      at,
      `Feature ${number} is not a GeoJSON Feature, which has exactly "type": "Feature", and a geometry.`,
    );
  const { geometry, properties } = read;
  if (geometry && /^(Multi)?(Point|LineString)$/.test(geometry.type)) return undefined;
  const generated = cell.safeParse(properties).data;
  const name = generated ? String(generated.province || '') : nameIn(properties ?? {});
  const piece = { name: name || undefined, cell: generated, meantAsWilds: properties?.wilds === true };
  const isWater = generated?.type === 'ocean' || generated?.type === 'lake';
  if (isWater) return { polygons: [], cell: generated };
  if (!geometry) return { ...piece, polygons: [] };
  const which = `Feature ${number}${name && !generated ? `, ${quoted(name)},` : ''}`;
  const polygons = area.safeParse(geometry).data?.coordinates.map((rings) => rings.map(closed));
  if (!polygons) {
    return findings.fail(at, `${which} is not a Polygon or MultiPolygon of [x, y] numbers within ±${FARTHEST}.`);
  }
  if (polygons.some((rings) => rings.length === 0 || rings.some((ring) => ring.length < 4))) {
    return findings.fail(at, `${which} has a ring of fewer than three corners.`);
  }
  return { ...piece, polygons };
}

function nameIn(properties: Readonly<Record<string, unknown>>): string {
  const byKey = new Map(Object.entries(properties).map(([key, value]) => [nameKey(key), value]));
  const names = NAME_PROPERTIES.map((key) => byKey.get(key)).filter((value) => typeof value === 'string');
  return names.map((name) => name.trim()).find(Boolean) ?? '';
}

function closed(ring: Ring): Ring {
  const [first] = ring;
  return !first || String(first) === String(ring.at(-1)) ? ring : [...ring, first];
}

/** Without the edges that its parts share. */
function joined(parts: readonly Piece[]): Polygon[] {
  const coordinates = parts.flatMap(({ polygons }) => polygons);
  if (parts.length === 1 || coordinates.length === 0) return coordinates;
  const land = { type: 'MultiPolygon', coordinates } as const;
  const shared = topology({ land });
  const merged = merge(shared, [shared.objects.land] as Parameters<typeof merge>[1]).coordinates as Polygon[];
  return merged.map((rings) => rings.filter((ring) => ring.length >= 4)).filter((rings) => rings.length > 0);
}
