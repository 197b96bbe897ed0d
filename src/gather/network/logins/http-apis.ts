import type { LoginService } from '@/facts/services';
import { headerValues } from '@/facts/web';
import type { Peer } from '@/net/conversation';
import { jsonField, request, type PlainResponse } from '../http';
import type { Identity } from '../naming/identify';
import { unclear } from '../wire';
import type { Probed } from './probe';

export type ApiTrial = Probed & { service: LoginService; product?: string };
type ApiProbe = (peer: Peer) => Promise<ApiTrial | undefined>;

/** `proof` is a part of the answer that only the real service gives, so a page that says 200 to all proves nothing. */
function trial(peer: Peer, asked: string, { status, body }: PlainResponse, proof: RegExp): Probed {
  if (status >= 500 || status === 429) unclear(peer, `HTTP ${status}`);
  const shown = status === 200 ? proof.exec(body)?.[0] : undefined;
  return { accepted: shown !== undefined, asked, answered: `HTTP ${status} ${shown ?? ''}`.trim() };
}

async function get(
  peer: Peer,
  path: string,
  proof: RegExp,
  maxBody?: number,
): Promise<Probed & PlainResponse> {
  const response = await request(peer, path, { maxBody });
  return { ...response, ...trial(peer, `GET ${path}`, response, proof) };
}

const probeElasticsearch: ApiProbe = async (peer) => ({
  service: 'elasticsearch',
  ...(await get(peer, '/_cluster/health', /"status" ?: ?"(green|yellow|red)"/)),
});

const probeCouchdb: ApiProbe = async (peer) => {
  const party = await get(peer, '/_session', /"roles":\["_admin"\]/);
  return { service: 'couchdb', ...(party.accepted ? party : await get(peer, '/_all_dbs?limit=0', /^\[/)) };
};

const probeConsul: ApiProbe = async (peer) => {
  const self = await get(peer, '/v1/agent/self', /^\{\s*"Config":\s*\{\s*"Datacenter"/, 1024);
  if (!self.accepted) return undefined;
  return { service: 'consul', product: 'Consul', version: jsonField(self.body, 'Version'), ...self };
};

/** Docker and etcd both answer on /version. */
const probeVersioned: ApiProbe = async (peer) => {
  const docker = await get(peer, '/version', /"ApiVersion": ?"[\d.]{1,10}"/);
  if (docker.accepted)
    return { service: 'docker', product: 'Docker', version: jsonField(docker.body, 'Version'), ...docker };
  const version = jsonField(docker.body, 'etcdserver');
  if (!version) return undefined;
  const path = `/v3${/^3\.[0-2]\./.test(version) ? 'alpha' : version.startsWith('3.3.') ? 'beta' : ''}/kv/range`;
  const count = await request(peer, path, { json: `{"key":"${btoa('glacis')}","count_only":true}` });
  // Without its JSON gateway, etcd speaks only gRPC.
  if (count.status === 404) unclear(peer, `HTTP 404 for ${path}`);
  return {
    service: 'etcd',
    product: 'etcd',
    version,
    ...trial(peer, `POST ${path}, count only`, count, /"header"/),
  };
};

/** Only the first bytes are kept, which name the kind of the list and none of its pods. */
const probeKubelet: ApiProbe = async (peer) => {
  const pods = await get(peer, '/pods', /^\{"kind":"PodList"/, 32);
  return pods.accepted ? { service: 'kubelet', product: 'kubelet', ...pods } : undefined;
};

const BY_PRODUCT: Record<string, ApiProbe | undefined> = {
  Elasticsearch: probeElasticsearch,
  OpenSearch: probeElasticsearch,
  CouchDB: probeCouchdb,
  Consul: probeConsul,
  Docker: probeVersioned,
};

/** Undefined for a site. Paths are guessed only where the front page is no page, as with these APIs. */
export async function probeHttpApi(
  peer: Peer,
  { product = '', page }: Identity,
): Promise<ApiTrial | undefined> {
  const known = BY_PRODUCT[product];
  if (known || !page) return known?.(peer);
  const header = (name: string): string => headerValues(page.headers, name).join();
  if (header('location') === '/ui/') return probeConsul(peer);
  if (page.status >= 500 || page.status === 429) unclear(peer, `HTTP ${page.status}`);
  if (page.status !== 404 || header('content-type').includes('html')) return undefined;
  return (await probeVersioned(peer)) ?? (await probeKubelet(peer)) ?? probeConsul(peer);
}
