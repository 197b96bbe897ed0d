import type { Evidence } from '@/domain/evidence';
import { groupsOf } from '@/domain/grouped';
import type { CodeLocation } from '@/domain/listing';
import { clipped } from '@/domain/wording';
import type { ApiUse } from '@/facts/ios-code';
import { maskSecrets } from '@/facts/secrets';
import type { Hit } from './check';

const MAX_ROWS = 25;
const MAX_QUOTED = 120;

/** `does` completes a sentence that starts with the function's name: "encrypts with DES". */
export interface Fault extends Pick<Hit, 'confidence' | 'risk'> {
  does: string;
  /** Part of the place. It defaults to the API. */
  item?: string;
}

/** A literal of the app, made fit for a message. */
export function quoted(text: string): string {
  const masked = maskSecrets(text).replace(/\s+/g, ' ');
  return `"${clipped(masked, MAX_QUOTED)}"`;
}

const callerNote = (caller?: string): string => (caller ? `, called by ${caller}` : '');

function rowOf({ within, caller, api, cpu, unread }: ApiUse): string[] {
  if (within) return [within.name + callerNote(caller), `0x${within.address.toString(16)}`, cpu, api];
  return [unread ? `Unknown: the slice ${unread}` : 'None: only data refers to it', '', cpu, api];
}

function locationOf({ path, cpu, within, at }: ApiUse): CodeLocation | [] {
  if (!within) return [];
  return {
    kind: 'native',
    path,
    cpu,
    symbol: `0x${within.address.toString(16)}`,
    address: at ?? within.address,
  };
}

/** The functions of one binary that use an API. Uses in no function come last, since they have no location. */
function usesTable(path: string, uses: ApiUse[]): Evidence {
  const rows = groupsOf(uses, (use) => String(rowOf(use)))
    .map(([use]) => use)
    .sort((a, b) => Number(!a.within) - Number(!b.within));
  const shown = rows.slice(0, MAX_ROWS);
  return {
    kind: 'table',
    caption: rows.length > MAX_ROWS ? `${path}: the first ${MAX_ROWS} of ${rows.length} uses` : path,
    columns: ['Function', 'Address', 'Slice', 'Uses'],
    rows: shown.map(rowOf),
    locations: shown.flatMap(locationOf),
  };
}

/**
 * One hit for each Objective-C method at fault. Other functions lose their names when a build is stripped, so
 * theirs is the place of the file, and only the message and the evidence name them.
 */
export function callHits(uses: ApiUse[], faultOf: (use: ApiUse) => Fault | false | undefined): Hit[] {
  const faults = uses.flatMap((use) => {
    const fault = faultOf(use);
    if (!fault) return [];
    const { path, api, within } = use;
    const item = fault.item ?? api;
    const place: Hit['place'] = within?.method
      ? { kind: 'code', className: within.method.className, method: within.method.selector, item }
      : { kind: 'file', path, item };
    return [{ use, fault, place }];
  });
  return groupsOf(faults, ({ use, fault, place }) =>
    JSON.stringify([use.path, place, fault.confidence, fault.risk]),
  ).map((group) => {
    const [{ use, fault, place }] = group;
    const { path, within, caller, library } = use;
    return {
      place,
      message: within
        ? `In ${path}, ${within.name} ${fault.does}${caller ? ` when ${caller} calls it` : ''}.`
        : `${path} ${fault.does}.`,
      evidence: [
        usesTable(
          path,
          group.map((one) => one.use),
        ),
      ],
      confidence: fault.confidence ?? 'firm',
      risk: fault.risk,
      library,
    };
  });
}

/** One hit for each binary. `does` is given the names of the APIs that it uses. */
export function binaryHits(uses: ApiUse[], does: (apis: string) => string, item?: string): Hit[] {
  return groupsOf(uses, ({ path }) => path).map((group) => {
    const [{ path, library }] = group;
    const apis = [...new Set(group.map(({ api }) => api))].join(', ');
    return {
      place: { kind: 'file', path, ...(item && { item }) },
      message: `${path} ${does(apis)}.`,
      evidence: [usesTable(path, group)],
      confidence: 'firm',
      library,
    };
  });
}

/** Adds the functions to hits that were drawn from a binary's imports. */
export function withFunctions(hits: Hit[], uses: ApiUse[]): Hit[] {
  return hits.map((hit) => {
    const path = hit.place.kind === 'file' ? hit.place.path : '';
    const own = uses.filter((use) => use.path === path);
    return own.length > 0 ? { ...hit, evidence: [...hit.evidence, usesTable(path, own)] } : hit;
  });
}
