// All that an agent can reach. A scan and an agent's own cases each supply a wire.
import type { RecordType } from 'dns-packet';
import type { SiteReply } from '@/gather/web/site';
import type { Conversation } from '@/net/conversation';
import type { DnsReply } from '@/net/dns-client';

export const AGENT_METHODS = ['GET', 'HEAD', 'POST', 'OPTIONS'] as const;

export interface AgentRequest {
  url: string;
  method?: (typeof AGENT_METHODS)[number];
  /** With lower-case names. */
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Leaves out the scan's cookies and login. Only then are the reply's cookies not masked. */
  anonymous?: boolean;
  maxBytes?: number;
}

/** The scan's credentials are masked in it. Other secrets are masked only in its `evidence`. */
export type AgentReply = Omit<SiteReply, 'blocked'>;

export interface TlsOffer {
  minVersion?: 'TLSv1' | 'TLSv1.1' | 'TLSv1.2' | 'TLSv1.3';
  maxVersion?: TlsOffer['minVersion'];
  /** In OpenSSL's syntax. */
  ciphers?: string;
}

export interface TlsReply {
  /** Such as `TLSv1.2`. */
  version: string;
  /** Its IANA name. */
  cipher: string;
  /** The server's own certificate. */
  der: Uint8Array;
  matchesHost: boolean;
  /** Why the certificate is not trusted, if so. */
  distrust?: string;
}

/** What an agent runs against: an origin of a web scan, or a host of a network scan. */
export interface WireTarget {
  host: string;
  /** Those to which HTTP requests may go. */
  origins: string[];
  /** The open ports, to which TCP and TLS requests may go. `tls` says that TLS starts with the first byte. */
  ports: { port: number; tls: boolean }[];
}

/**
 * Guarded and rate-capped. Each call throws a `Refusal` when it may not be sent, when no answer comes, or when a
 * firewall gave the answer.
 */
export interface AgentWire {
  target: WireTarget;
  /** Redirects are not followed. */
  http(request: AgentRequest): Promise<AgentReply>;
  /** For the target's name, or a name below it. */
  dns(name: string, type: RecordType): Promise<DnsReply>;
  tcp<Result>(
    to: { port: number; tls: boolean },
    work: (talk: Conversation) => Promise<Result>,
  ): Promise<Result>;
  /** Gives nothing when the server declines the offer. */
  tls(port: number, offer?: TlsOffer): Promise<TlsReply | undefined>;
}
