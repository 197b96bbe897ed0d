import type { LoginService } from '@/facts/services';
import type { Peer } from '@/net/conversation';
import type { Identity } from '../naming/identify';
import { probeMemcached, probeRedis } from './caches';
import { probeHttpApi, type ApiTrial } from './http-apis';
import { probeMqtt, probeZookeeper } from './messaging';
import { probeMongodb } from './mongodb';
import { probeMysql } from './mysql';
import { probePostgresql } from './postgresql';
import type { LoginProbe } from './probe';
import { probeFtp, probeRsync, probeVnc } from './remote-access';

const BY_PROTOCOL: Partial<Record<LoginService, LoginProbe>> = {
  ftp: probeFtp,
  memcached: probeMemcached,
  mongodb: probeMongodb,
  mqtt: probeMqtt,
  mysql: probeMysql,
  postgresql: probePostgresql,
  redis: probeRedis,
  rsync: probeRsync,
  vnc: probeVnc,
  zookeeper: probeZookeeper,
};

/** The protocol of the ports on which a service is looked for. */
export function protocolOf(service: LoginService): string {
  return service in BY_PROTOCOL ? service : 'http';
}

/** Undefined for a service that has no such probe. */
export async function probeLogin(peer: Peer, identity: Identity): Promise<ApiTrial | undefined> {
  if (identity.protocol === 'http') return probeHttpApi(peer, identity);
  const service = identity.protocol as LoginService;
  const probe = BY_PROTOCOL[service];
  return probe && { service, ...(await probe(peer)) };
}
