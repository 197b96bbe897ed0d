/** What a scan may connect to, beyond the rule that it reaches only its declared targets. */
export interface ScopeRules {
  /** The loopback, private and link-local ranges (CIDR) that are allowed. The CLI passes `any`. */
  allowPrivate: string[] | 'any';
  /** Hosts and ranges that must see no connection. */
  exclude: string[];
  /** `IP:PORT` of the resolver to use in place of the system's. */
  dnsServer?: string;
  /** Further trusted certificate authorities, as PEM. */
  ca?: string;
  /** Requests per second; 0 lifts the cap. */
  rate?: number;
}
