import { sql, type RawBuilder } from 'kysely';
import { QUERY_FIELDS, type FieldName } from '@/domain/asset-query/query';

/** Where each field is kept. A test of several columns holds if it holds for any. */
export const COLUMNS: Record<FieldName, string[]> = {
  search: ['asset.name', 'asset.alias'],
  asset: ['asset.name', 'asset.alias'],
  host: ['asset.name', 'asset.alias'],
  type: ['asset.kind', 'asset.subtype'],
  id: ['asset.id'],
  owner: ['owner.folded_name'],
  'owner.id': ['asset.owner_id'],
  ownership: ['lower(owner.ownership_type)'],
  location: ['location.folded_name'],
  'location.id': ['asset.location_id'],
  zone: ['asset.zone'],
  live: ['asset.live'],
  created: ['asset.created_time'],
  lastSeen: ['asset.observed_time'],
  tag: ['tag.folded_name', `(tag.folded_name || ':' || tag.folded_value)`],
  'tag.name': ['tag.folded_name'],
  'tag.value': ['tag.folded_value'],
  'service.port': ['term.number'],
  'service.protocol': ['term.name'],
  'dns.record': ['term.name'],
  'dns.value': ['term.value'],
  'dns.date': ['term.time'],
  'whois.org': ['term.name'],
  'whois.email': ['term.value'],
  'whois.address': ['term.detail'],
  'fingerprint.name': ['term.name'],
  'fingerprint.version': ['term.value'],
  'fingerprint.detail': ['term.detail'],
  'fingerprint.date': ['term.time'],
  'certificate.subject': ['term.name'],
  'certificate.serial': ['term.value'],
  'certificate.issuer': ['term.detail'],
  'certificate.date': ['term.time'],
};

export type Table = 'asset' | 'owner' | 'location' | 'tag' | 'term';

export function tableOf(field: FieldName): Table {
  return /(\w+)\./.exec(COLUMNS[field][0] ?? '')?.[1] as Table;
}

/** `asset_term term where …`: an organisation's terms of one source. The source is a literal, for the partial index. */
export function termRows(organisationId: number, source: string): RawBuilder<unknown> {
  return sql`asset_term term where term.organisation_id = ${organisationId} and term.source = ${sql.lit(source)}`;
}

/** `table where …`: the organisation's rows that hold the field. */
export function rowsOf(organisationId: number, field: FieldName): RawBuilder<unknown> {
  const table = tableOf(field);
  return table === 'term'
    ? termRows(organisationId, QUERY_FIELDS[field].source ?? '')
    : sql`${sql.table(table)} where ${sql.ref(`${table}.organisationId`)} = ${organisationId}`;
}
