/** RFC 7489, section 6.3. */
export interface DmarcPolicy {
  policy: string;
  subdomainPolicy: string;
  /** The share of failing mail that the policy is applied to. */
  percent: number;
}

const POLICIES = ['none', 'quarantine', 'reject'];

export function isDmarc(text: string): boolean {
  return /^[vV][ \t]*=[ \t]*DMARC1[ \t]*(;|$)/.test(text);
}

/** A string says why receivers can take no policy from the records. */
export function parseDmarc([record = '', ...others]: string[]): DmarcPolicy | string {
  if (others.length > 0) return `there are ${others.length + 1} records, and receivers ignore them all`;
  const tags = new Map<string, string>();
  for (const part of record.toLowerCase().split(';')) {
    const [name = '', ...value] = part.split('=');
    if (!tags.has(name.trim())) tags.set(name.trim(), value.join('=').trim());
  }
  const policy = tags.get('p');
  if (policy === undefined) return 'it has no p tag';
  const subdomainPolicy = tags.get('sp') ?? policy;
  const unknown = [policy, subdomainPolicy].find((one) => !POLICIES.includes(one));
  if (unknown !== undefined) return `"${unknown}" is not none, quarantine or reject`;
  // A fault in any other tag only brings back its default.
  const percent = /^\d{1,2}$/.test(tags.get('pct') ?? '') ? Number(tags.get('pct')) : 100;
  return { policy, subdomainPolicy, percent };
}
