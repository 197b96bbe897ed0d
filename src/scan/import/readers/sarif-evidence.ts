import type { HttpHeader } from '@/domain/evidence';
import { textOf } from '../fields';
import { excerpt, rowsOf } from '../proof';
import type { Draft } from '../reading';
import type { SarifLocation, SarifResult, SarifRun } from './sarif-schema';

/** An object may give only its index in a list that the run keeps once for all its results. */
export function inFull<Item extends { index?: number | null }>(
  item: Item | null | undefined,
  kept: Item[] | null | undefined,
): Item | undefined {
  return item ? { ...kept?.[item.index ?? -1], ...item } : undefined;
}

export function uriOf(run: SarifRun, location?: SarifLocation | null): string {
  const { uri, index } = location?.physicalLocation?.artifactLocation ?? {};
  return uri ?? run.artifacts?.[index ?? -1]?.location?.uri ?? '';
}

export function logicalNameOf(run: SarifRun, location?: SarifLocation | null): string {
  const logical = inFull(location?.logicalLocations?.[0], run.logicalLocations);
  return logical?.fullyQualifiedName ?? logical?.name ?? '';
}

function headersOf(headers?: Record<string, unknown> | null): HttpHeader[] {
  return Object.entries(headers ?? {}).map(([name, value]) => ({ name, value: textOf(value) }));
}

function exchangeOf(run: SarifRun, result: SarifResult): Draft['evidence'] {
  const webRequest = inFull(result.webRequest, run.webRequests);
  const webResponse = inFull(result.webResponse, run.webResponses);
  if (!webRequest && !webResponse) return [];
  const request = {
    method: webRequest?.method ?? '',
    url: webRequest?.target ?? '',
    headers: headersOf(webRequest?.headers),
    body: webRequest?.body?.text ?? undefined,
  };
  const response = {
    status: webResponse?.statusCode ?? 0,
    headers: headersOf(webResponse?.headers),
    body: webResponse?.body?.text ?? undefined,
  };
  return [{ kind: 'http', request, response }];
}

export function sarifEvidence(run: SarifRun, result: SarifResult): Draft['evidence'] {
  const table = (
    caption: string,
    locations: (SarifLocation | null | undefined)[],
  ): Draft['evidence'][number] =>
    rowsOf(
      caption,
      ['File', 'Line', 'Note'],
      locations.map((location) => {
        const region = location?.physicalLocation?.region;
        const note = [location?.message?.text, region?.snippet?.text].filter(Boolean).join('\n');
        return [uriOf(run, location) || logicalNameOf(run, location), textOf(region?.startLine), note];
      }),
    );
  const locations = result.locations ?? [];
  const excerpts = locations.map((location) => {
    const { region, contextRegion } = location.physicalLocation ?? {};
    const shown = contextRegion?.snippet?.text ? contextRegion : region;
    return excerpt(uriOf(run, location), shown?.snippet?.text ?? '', shown?.startLine ?? undefined);
  });
  const threads = (result.codeFlows ?? []).flatMap((flow) => flow.threadFlows ?? []);
  return [
    ...excerpts,
    table(
      'Location',
      locations.filter((location, index) => !excerpts[index] || location.message),
    ),
    ...threads.map((thread) =>
      table(
        'Data flow',
        (thread.locations ?? []).map((step) => inFull(step, run.threadFlowLocations)?.location),
      ),
    ),
    table('Related locations', result.relatedLocations ?? []),
    ...exchangeOf(run, result),
  ];
}
