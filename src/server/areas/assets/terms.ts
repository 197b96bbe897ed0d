import { assetIdentity, hostAsset, nodeAsset, type AssetRef } from '@/domain/asset';
import type { AssetRecord } from '@/domain/asset-records';
import { fold } from '@/domain/fold';

/** An index entry has a size limit, so only this much of a text can be searched. */
const TERM_LENGTH = 500;

export interface Term {
  source: string;
  name?: string;
  value?: string;
  detail?: string;
  number?: number;
  time?: string;
}

const term = (text?: string): string | undefined => (text ? fold(text).slice(0, TERM_LENGTH) : undefined);

const DNS_RELATIONS: Partial<Record<string, string>> = {
  A: 'resolves to',
  AAAA: 'resolves to',
  CNAME: 'is an alias of',
  MX: 'gets mail through',
  NS: 'is served by',
};

/** The edge from a confirmed candidate to each of its ancestors. */
export const FOUND_THROUGH = 'was found through';

/** An edge of the graph. It names its target by identity, so the target need not be in the inventory. */
export function link(relation: string, target: AssetRef, label?: string): Term {
  return {
    source: 'link',
    name: relation,
    value: assetIdentity(target).slice(0, TERM_LENGTH),
    detail: label,
  };
}

function hostLink(from: AssetRef, relation?: string, host?: string): Term[] {
  try {
    const target = relation && host ? hostAsset(host, from.zone) : undefined;
    return relation && target?.key && target.key !== from.key ? [link(relation, target)] : [];
  } catch {
    return [];
  }
}

function termsOfRecord(asset: AssetRef, record: AssetRecord): Term[] {
  const time = record.modifiedTime;
  switch (record.type) {
    case 'service': {
      const { protocol, port, address, product, version, certificates = [] } = record.data;
      return [
        { source: 'service', name: term(protocol), number: port },
        ...hostLink(asset, 'resolves to', address),
        ...(product ? [{ source: 'fingerprint', name: term(product), value: term(version), time }] : []),
        ...certificates.flatMap(({ subject, serial, issuer, validTo, sha256 }) => [
          {
            source: 'certificate',
            name: term(subject),
            value: term(serial),
            detail: term(issuer),
            time: validTo,
          },
          link('serves', nodeAsset('certificate', sha256, asset.zone), subject),
        ]),
      ];
    }
    case 'fingerprint': {
      const { name, version, detail } = record.data;
      return [{ source: 'fingerprint', name: term(name), value: term(version), detail: term(detail), time }];
    }
    case 'dns': {
      const { record: type, value } = record.data;
      return [
        { source: 'dns', name: term(type), value: term(value), time },
        ...hostLink(asset, DNS_RELATIONS[type.toUpperCase()], value.split(' ').at(-1)),
      ];
    }
    case 'whois': {
      const { org, email, address } = record.data;
      return [
        { source: 'whois', name: term(org), value: term(email), detail: term(address) },
        ...(org ? [link('is registered to', nodeAsset('org', org, asset.zone), org)] : []),
        ...(email ? [link('is registered to', nodeAsset('email', email, asset.zone))] : []),
      ];
    }
    case 'geolocation': {
      const { latitude, longitude, city, country } = record.data;
      if (latitude === undefined || longitude === undefined) return [];
      const label = [city, country].filter(Boolean).join(', ');
      return [{ source: 'place', name: `${latitude},${longitude}`, detail: label }];
    }
    case 'backend':
      return hostLink(asset, 'calls', record.data.host);
    default:
      return [];
  }
}

export function termsOf(asset: AssetRef, records: AssetRecord[]): Term[] {
  const terms = records.flatMap((record) =>
    record.historyStatus === 'REMOVED' ? [] : termsOfRecord(asset, record),
  );
  return [...new Map(terms.map((one) => [JSON.stringify(one), one])).values()];
}
