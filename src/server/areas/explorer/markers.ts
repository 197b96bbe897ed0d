import { isFlowPath } from '@/domain/call-graph';
import type { Evidence } from '@/domain/evidence';
import { heldTexts, rowLocation, unmaskedStart, type HeldText } from '@/domain/held-text';
import type { CodeLocation } from '@/domain/listing';
import type { RiskRating } from '@/domain/risk';
import type { Excerpt } from '@/explore/files/locate';
import type { Context } from '../../context';
import { listFindings } from '../scans/finding-service';
import { requireAppKept } from '../scans/retention/pruned';
import type { Scan } from '../scans/tables';
import { askApp, hasApp } from './explorer-service';

const MAX_FINDINGS = 2000;

/** A place in the app at which a finding shows. */
export interface Marker {
  vulnerabilityId: number;
  checkId: string;
  title: string;
  message: string;
  risk: RiskRating;
  /** The position of the evidence in its finding, and of the row in a table. */
  evidence: number;
  row?: number;
  isStep: boolean;
  location?: CodeLocation;
  path?: string;
  line?: number;
  /** Of a byte, in a file with no readable form. */
  offset?: number;
  /** The unmasked start of a string that the code at `location` uses. */
  text?: string;
}

type Place = Pick<Marker, 'row' | 'location' | 'path'> & {
  excerpt?: Excerpt & { path: string };
  held?: HeldText;
};

function placesIn(evidence: Evidence): Place[] {
  if (evidence.kind === 'table') {
    const texts = heldTexts(evidence).map((held) => ({ row: held.row, held }));
    const inCode = evidence.rows.flatMap((_, row) => {
      const location = rowLocation(evidence, row);
      return location ? { row, location } : [];
    });
    return [...texts, ...inCode];
  }
  if (evidence.kind !== 'excerpt') return [];
  return [evidence.location ? { location: evidence.location } : { path: evidence.path, excerpt: evidence }];
}

/** Of the scan's worst findings. */
export async function markersOf(context: Context, scan: Scan): Promise<Marker[]> {
  requireAppKept(scan);
  if (!hasApp(scan)) return [];
  const { rows } = await listFindings(context, { scanId: scan.id }, { numberElements: MAX_FINDINGS });
  const markers = rows.flatMap(({ id, checkId, title, message, risk, evidence: all }) =>
    all.flatMap((one, evidence) =>
      placesIn(one).map((place) => ({
        vulnerabilityId: id,
        checkId,
        title,
        message,
        risk,
        evidence,
        isStep: isFlowPath(one),
        ...place,
      })),
    ),
  );
  const excerpts = markers.flatMap(({ excerpt }) => excerpt ?? []);
  const lines = await askApp(context, scan, 'excerptLines', excerpts);
  const lineOf = new Map(excerpts.map((excerpt, at) => [excerpt, lines[at]]));
  const texts = markers.flatMap(({ held }) => held ?? []);
  const places = await askApp(context, scan, 'heldPlaces', texts);
  const placesOf = new Map(texts.map((text, at) => [text, places[at] ?? []]));
  return markers.flatMap(({ excerpt, held, ...marker }): Marker[] => {
    if (!held) return [{ ...marker, line: excerpt && lineOf.get(excerpt) }];
    // The rows of a table are places to move among, so each has only one.
    return (placesOf.get(held) ?? []).slice(0, held.row === undefined ? undefined : 1).map((place) => ({
      ...marker,
      ...place,
      ...('location' in place ? { text: unmaskedStart(held.shown) } : { path: held.path }),
    }));
  });
}
