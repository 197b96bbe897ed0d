import type { AssetFilter } from '../asset-filter';
import { Refusal } from '../errors';
import { condition } from './condition';
import { parseAssetQuery } from './parse';
import type { AssetQuery, Condition, FieldName, RecordSource } from './query';

const MAX_VALUES = 1000;

type Values = readonly (string | number | null | undefined)[] | null | undefined;
type Part = AssetQuery | undefined;

const given = (parts: Part[]): AssetQuery[] => parts.filter((part) => part !== undefined);
const allOf = (...parts: Part[]): Part => (given(parts).length > 0 ? { all: given(parts) } : undefined);
const anyOf = (...parts: Part[]): Part => (given(parts).length > 0 ? { any: given(parts) } : undefined);
const not = (part: Part): Part => part && { not: part };

function some(source: RecordSource, ...parts: Part[]): Part {
  const meets = allOf(...parts);
  return meets && { some: source, meets };
}

function during(field: FieldName, after?: Date | string | null, before?: Date | string | null): Part {
  const bound = (operator: '>=' | '<', time?: Date | string | null): Part =>
    time ? { field, operator, value: new Date(time).toISOString() } : undefined;
  return allOf(bound('>=', after), bound('<', before));
}

/** Different filters must all hold; of one filter's values, any will do. Only `searches` must all be found. */
export function queryOfFilter(filter: AssetFilter, now: Date): AssetQuery {
  let count = 0;
  function oneOf(field: FieldName, values: Values, operator: Condition['operator'] = '='): Part {
    const chosen = (values ?? []).flatMap((value) => (value == null || value === '' ? [] : [value]));
    count += chosen.length;
    if (count > MAX_VALUES) throw new Refusal(`A search may have at most ${MAX_VALUES} values.`);
    return anyOf(...chosen.map((value) => condition(field, operator, value, now)));
  }
  const like = (field: FieldName, text?: string | null): Part => oneOf(field, [text], 'contains');
  const is = (field: FieldName, value?: string | number | null): Part => oneOf(field, [value]);
  const each = <Item>(items: Item[] | null | undefined, part: (item: Item) => Part): Part =>
    anyOf(...(items ?? []).map(part));
  const offers = (services: AssetFilter['services']): Part =>
    some(
      'service',
      each(services, (one) => allOf(is('service.port', one.port), is('service.protocol', one.protocol))),
    );
  const status = filter.assetsStatus === 'ALL' ? undefined : filter.assetsStatus;

  return {
    all: given([
      ...(filter.searches ?? []).map((text) => is('search', text)),
      not(oneOf('search', filter.excludeSearches)),
      oneOf('id', filter.assetIds),
      oneOf('asset', filter.assetKeys),
      each(filter.assets, ({ assetId }) => is('id', assetId)),
      anyOf(oneOf('type', filter.assetTypes), oneOf('type', filter.nodeTypes)),
      not(oneOf('type', filter.excludeAssetTypes)),
      anyOf(oneOf('owner', filter.ownerNames), oneOf('owner.id', filter.ownerIds)),
      not(oneOf('owner', filter.excludeOwnerNames)),
      oneOf('ownership', filter.ownershipTypes),
      not(oneOf('ownership', filter.excludeOwnershipTypes)),
      anyOf(oneOf('location', filter.locationNames), oneOf('location.id', filter.assetLocationIds)),
      not(oneOf('location', filter.excludeLocationNames)),
      oneOf('zone', filter.zones),
      not(oneOf('zone', filter.excludeZones)),
      status ? condition('live', '=', status === 'LIVE', now) : undefined,
      during('created', filter.createdAfter, filter.createdBefore),
      during('lastSeen', filter.lastSeenAfter, filter.lastSeenBefore),
      some('tag', oneOf('tag', filter.tagKeys), oneOf('tag.value', filter.tagValues)),
      not(some('tag', oneOf('tag', filter.excludeTagKeys))),
      not(some('tag', oneOf('tag.value', filter.excludeTagValues))),
      offers(filter.services),
      not(offers(filter.excludeServices)),
      some(
        'whois',
        each(filter.whoisRecords, (one) =>
          allOf(
            like('whois.org', one.org),
            like('whois.address', one.address),
            like('whois.email', one.email),
          ),
        ),
      ),
      some(
        'dns',
        each(filter.dnsRecords, (one) => allOf(is('dns.record', one.record), like('dns.value', one.value))),
        during('dns.date', filter.dnsRecordModifiedAfter, filter.dnsRecordModifiedBefore),
      ),
      some(
        'fingerprint',
        each(filter.fingerprints, (one) =>
          allOf(
            is('fingerprint.name', one.name),
            is('fingerprint.version', one.version),
            like('fingerprint.detail', one.detail),
          ),
        ),
        during('fingerprint.date', filter.fingerprintModifiedAfter, filter.fingerprintModifiedBefore),
      ),
      some(
        'certificate',
        oneOf('certificate.serial', [filter.certificateSerial], '~='),
        oneOf('certificate.issuer', [filter.certificateIssuer], '~='),
        oneOf('certificate.subject', [filter.certificateSubject], '~='),
        during('certificate.date', filter.certificateValidityAfter, filter.certificateValidityBefore),
      ),
      filter.searchQuery ? parseAssetQuery(filter.searchQuery, now) : undefined,
    ]),
  };
}
