/** Directive names and their sources, in lower case. */
export type Policy = Map<string, string[]>;

/** One header may hold several policies, and a page must satisfy all (CSP Level 3, section 2.2). */
export function parsePolicies(header: string): Policy[] {
  const policies = header.split(',').map((text) => {
    const policy: Policy = new Map();
    for (const directive of text.toLowerCase().split(';')) {
      const [name, ...sources] = directive.trim().split(/\s+/);
      if (name && !policy.has(name)) policy.set(name, sources);
    }
    return policy;
  });
  return policies.filter((policy) => policy.size > 0);
}

/** Whether a source expression lets in any host at all. */
export function isOpenSource(source: string): boolean {
  return /^(https?:|(https?:\/\/)?\*(:(\*|\d+))?\/?)$/.test(source);
}

/** The `max-age` of a Strict-Transport-Security header; undefined if browsers would ignore it (RFC 6797, 6.1). */
export function parseHstsMaxAge(header: string): number | undefined {
  // Only the first header counts, and some clients join repeats with commas.
  const [first = ''] = header.toLowerCase().split(',');
  const directives = first.split(';').map((directive) => directive.trim());
  const ages = directives.filter((directive) => /^max-age\s*(=|$)/.test(directive));
  const digits = ages.length === 1 ? /^max-age\s*=\s*("?)(\d+)\1$/.exec(ages.join(''))?.[2] : undefined;
  return digits === undefined ? undefined : Number(digits);
}
