import { defineFact } from './query';

export interface OpenPort {
  address: string;
  port: number;
  /** Whether the address is one of the public internet. */
  isPublic: boolean;
  /** Such as `ssh` or `http`, with or without TLS; `unknown` where no probe was understood. */
  protocol: string;
  /** Whether TLS starts with the first byte. */
  tls: boolean;
  product?: string;
  version?: string;
  /** The printable start of what the service said of itself. */
  banner?: string;
}

/** What an SSH server offers, in either direction. The lists are empty for one that speaks only protocol 1. */
export interface SshOffer {
  /** `2.0`; `1.99` for both protocols; `1.5` for the first alone. */
  protocolVersion: string;
  keyExchanges: string[];
  hostKeys: string[];
  ciphers: string[];
  macs: string[];
}

/** One question to a service, and the part of the answer that settles it. */
export interface Trial {
  accepted: boolean;
  asked: string;
  answered: string;
}

export type LoginService =
  | 'consul'
  | 'couchdb'
  | 'docker'
  | 'elasticsearch'
  | 'etcd'
  | 'ftp'
  | 'kubelet'
  | 'memcached'
  | 'mongodb'
  | 'mqtt'
  | 'mysql'
  | 'postgresql'
  | 'redis'
  | 'rsync'
  | 'vnc'
  | 'zookeeper';

// Each is null for ports that are closed, or that hold another kind of service.
export const openPort = defineFact<OpenPort | null>('network.openPort');
/** The same, for a port whose protocol is known. */
export const namedPort = defineFact<OpenPort | null>('network.namedPort');
export const sshOffer = defineFact<(SshOffer & { at: OpenPort }) | null>('network.sshOffer');
/** Whether the service answers a client that gives no secret. */
export const accessWithoutLogin = defineFact<(Trial & { at: OpenPort }) | null, [LoginService]>(
  'network.accessWithoutLogin',
);
/** Whether the service would take a password before any TLS. None is sent. */
export const cleartextLoginOffer = defineFact<(Trial & { at: OpenPort }) | null>('network.cleartextLogin');
