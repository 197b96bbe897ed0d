/** Requests per second. */
export const DEFAULT_RATE = 50;
/** A port sweep's connections per second. */
export const DEFAULT_CONNECT_RATE = 1000;

/** What a scan may connect to, beyond the rule that it reaches only its declared targets. */
export interface ScopeRules {
  /** The loopback, private and link-local ranges (CIDR) that are allowed. The CLI passes `any`. */
  allowPrivate: string[] | 'any';
  /** `allowPrivate` is a remote scanner's own, so a refusal names its flag and not the server's. */
  onScanner?: boolean;
  /** Hosts and ranges that must see no connection. */
  exclude: string[];
  /** `IP:PORT` of the resolver to use in place of the system's. */
  dnsServer?: string;
  /** Further trusted certificate authorities, as PEM. */
  ca?: string;
  /** Requests per second; 0 lifts the cap. */
  rate?: number;
  /** When given, no other port is dialled. */
  onlyPorts?: number[];
  /** Hosts that get ordinary requests only: no probe, no guess at a path, no login attempt on a service. */
  passiveHosts?: string[];
  /** An HTTP proxy through which a web scan sends its requests. */
  proxy?: string;
  /** Sent with each request as `X-Glacis-Scan`, so that a target's operators can tell the scan from an attack. */
  scanLabel?: string;
}
