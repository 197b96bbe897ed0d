import { readFile, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Reader, type Response } from 'mmdb-lib';
import { messageOf, Refusal } from '@/domain/errors';
import type { Geolocation } from '@/domain/observation';
import { thirdPartyOfAsn } from '@/domain/third-party';
import type { Run } from '../run';
import { SCORES, withBrandBonus } from '../scores';

const source = 'geolocation';
const BUNDLED = '@ip-location-db/geo-whois-asn-country-mmdb/geo-whois-asn-country.mmdb';
const MAX_MEGABYTES = 512;

/** Where each field is in the files of MaxMind and DB-IP, then in the flat ones of ip-location-db and IPinfo. */
const FIELDS = {
  continent: ['continent.names.en', 'continent'],
  continentCode: ['continent.code', 'continent_code'],
  country: ['country.names.en'],
  countryCode: ['country.iso_code', 'country_code'],
  region: ['subdivisions.0.iso_code'],
  regionName: ['subdivisions.0.names.en', 'state1'],
  city: ['city.names.en', 'city'],
  zipCode: ['postal.code', 'postcode'],
  latitude: ['location.latitude', 'latitude'],
  longitude: ['location.longitude', 'longitude'],
  timezone: ['location.time_zone', 'timezone'],
  asn: ['autonomous_system_number', 'asn'],
  holder: ['autonomous_system_organization', 'as_name'],
};
type Entry = Geolocation & { asn?: number | string; holder?: string };

const PATHS = Object.entries(FIELDS).flatMap(([field, places]) =>
  places.map((place) => ({ field, steps: place.split('.') })),
);

function entryOf(rows: unknown[]): Entry {
  const entry: Record<string, unknown> = {};
  for (const { field, steps } of PATHS) {
    for (const row of rows) {
      const value = steps.reduce((at, step) => (at as Record<string, unknown> | undefined)?.[step], row);
      if (typeof value === 'number' || (typeof value === 'string' && value)) entry[field] ??= value;
    }
  }
  return entry;
}

async function open(file: string): Promise<Reader<Response>> {
  try {
    if ((await stat(file)).size > MAX_MEGABYTES * 1024 ** 2)
      throw new Error(`it is over ${MAX_MEGABYTES} MB`);
    return new Reader(await readFile(file), { cache: new Map() });
  } catch (error) {
    throw new Refusal(`Cannot read ${path.basename(file)} as an MMDB file: ${messageOf(error)}.`);
  }
}

function countryOf(code: string, names: Intl.DisplayNames): string | undefined {
  return /^[A-Z]{2}$/.test(code) ? names.of(code) : undefined;
}

function admitSystem(run: Run, address: string, { asn, holder = '' }: Entry): void {
  const key = `AS${String(asn).replace(/^as/i, '')}`;
  const thirdParty = thirdPartyOfAsn(key);
  const candidate = run.graph.get(address);
  if (candidate) candidate.attributes.asn = key;
  if (thirdParty) run.graph.recordsOf(address).thirdParty = thirdParty;
  if (thirdParty && candidate && !run.bounds.rangeOver(address))
    Object.assign(candidate, { thirdParty, score: SCORES.thirdParty });
  const plain = thirdParty ? SCORES.thirdParty : SCORES.provider;
  const score = run.bounds.bearsBrand(holder) ? withBrandBonus(SCORES.lead) : plain;
  const attributes: Record<string, string> = holder ? { holder } : {};
  run.graph.add({
    type: 'asn',
    key,
    parent: address,
    source,
    reason: `It announces ${address}.`,
    score,
    thirdParty,
    attributes,
  });
}

/** Gives the step that places every address. It reads local files, and sends nothing. */
export async function openGeoFiles(run: Run): Promise<() => void> {
  const files = run.plan.geoFiles?.length
    ? run.plan.geoFiles
    : [createRequire(import.meta.url).resolve(BUNDLED)];
  const opened = await Promise.all(files.map((file) => run.ledger.attempt(source, () => open(file))));
  const readers = opened.filter((reader) => reader !== undefined);
  let names: Intl.DisplayNames | undefined;

  function locate(address: string): void {
    const able = readers.filter(({ metadata }) => metadata.ipVersion === 6 || !address.includes(':'));
    const rows = able.map((reader) => reader.get(address)).filter(Boolean);
    if (rows.length === 0) return;
    const { asn, holder, ...place } = entryOf(rows);
    run.ledger.found(source, address);
    if (place.countryCode)
      place.country ??= countryOf(
        place.countryCode,
        (names ??= new Intl.DisplayNames('en', { type: 'region' })),
      );
    if (Object.keys(place).length > 0) run.graph.recordsOf(address).geolocations = [place];
    const candidate = run.graph.get(address);
    if (candidate && place.countryCode) candidate.attributes.country = place.countryCode;
    if (asn) admitSystem(run, address, { asn, holder });
  }

  return () => {
    try {
      for (const address of [...run.bounds.addresses, ...run.graph.addresses().map(({ key }) => key)])
        locate(address);
    } catch (error) {
      run.ledger.failed(source, `An MMDB file is damaged: ${messageOf(error)}.`);
    }
  };
}
