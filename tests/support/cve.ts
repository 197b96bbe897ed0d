/** A record in CVE JSON 5, with one product. */
export function cveRecord(
  id: string,
  product: object,
  { cna = {}, metadata = {}, adp }: Record<string, object> = {},
) {
  return {
    dataType: 'CVE_RECORD',
    dataVersion: '5.1',
    cveMetadata: { cveId: id, state: 'PUBLISHED', dateUpdated: '2030-01-02T03:04:05', ...metadata },
    containers: {
      cna: {
        title: `A flaw called ${id}`,
        descriptions: [{ lang: 'en', value: 'A long request overflows a buffer.' }],
        affected: [product],
        ...cna,
      },
      ...(adp && { adp: [{ providerMetadata: { shortName: 'CISA-ADP' }, ...adp }] }),
    },
  };
}

/** A product whose other versions are unaffected. */
export function affectedBefore(vendor: string, product: string, version: string, lessThan: string) {
  const versions = [{ version, lessThan, status: 'affected', versionType: 'semver' }];
  return { vendor, product, defaultStatus: 'unaffected', versions };
}
