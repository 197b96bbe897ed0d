import type { Answer } from 'dns-packet';

export const RCODES = { NOERROR: 0, SERVFAIL: 2, NXDOMAIN: 3, REFUSED: 5 };
const MAX_CHAIN = 16;

export interface ZoneAnswer {
  rcode: keyof typeof RCODES;
  answers: Answer[];
  authorities: Answer[];
}

const canonical = (name: string): string => name.toLowerCase().replace(/\.$/, '');

/** The name and each one above it, down to the root's empty name. */
function lineOf(name: string): string[] {
  const labels = name.split('.');
  return [...labels.map((_label, index) => labels.slice(index).join('.')), ''];
}

/** Answers as a resolver would if these records were the whole of DNS. */
export function indexZone(records: readonly Answer[]): (name: string, type: string) => ZoneAnswer {
  const byName = new Map<string, Answer[]>();
  for (const record of records) {
    const name = canonical(record.name);
    // A name with nothing but names below it still exists (RFC 8020).
    for (const above of lineOf(name)) if (!byName.has(above)) byName.set(above, []);
    byName.get(name)?.push({ ttl: 60, ...record, name } as Answer);
  }

  const soaOf = (name: string): Answer[] =>
    lineOf(name)
      .flatMap((above) => byName.get(above)?.filter(({ type }) => type === 'SOA') ?? [])
      .slice(0, 1);

  /** Only the wildcard of the closest name that exists applies (RFC 4592). */
  function recordsAt(name: string): Answer[] | undefined {
    const closest = lineOf(name).find((above) => byName.has(above));
    if (closest === name) return byName.get(name);
    return byName.get(closest ? `*.${closest}` : '*')?.map((record) => ({ ...record, name }));
  }

  function transfer(apex: string): ZoneAnswer {
    const soa = soaOf(apex).filter(({ name }) => name === apex);
    if (soa.length === 0) return { rcode: 'REFUSED', answers: [], authorities: [] };
    const inside = [...byName.values()]
      .flat()
      .filter(({ name, type }) => type !== 'SOA' && soaOf(name)[0] === soa[0]);
    return { rcode: 'NOERROR', answers: [...soa, ...inside, ...soa], authorities: [] };
  }

  return (asked, type) => {
    let name = canonical(asked);
    if (type === 'AXFR') return transfer(name);
    const answers: Answer[] = [];
    while (answers.length < MAX_CHAIN) {
      const here = recordsAt(name);
      if (!here) return { rcode: 'NXDOMAIN', answers, authorities: soaOf(name) };
      const wanted = here.filter((record) => record.type === type || type === 'ANY');
      if (wanted.length > 0) return { rcode: 'NOERROR', answers: [...answers, ...wanted], authorities: [] };
      const alias = here.find((record) => record.type === 'CNAME');
      if (alias?.type !== 'CNAME') return { rcode: 'NOERROR', answers, authorities: soaOf(name) };
      answers.push(alias);
      name = canonical(alias.data);
    }
    return { rcode: 'SERVFAIL', answers: [], authorities: [] };
  };
}
