import type { Script, Twin } from './script';

type Reply = [status: number, body: string | object];

const NOT_FOUND: Reply = [404, '404 page not found\n'];

function api(routes: Record<string, Reply>, otherwise: Reply, header = 'Cache-Control: no-store'): Script {
  return {
    reply(request) {
      const path = /^(?:GET|POST) ([^ ?]+)/.exec(request)?.[1];
      if (!path) return undefined;
      const [status, body] = new Map(Object.entries(routes)).get(path) ?? otherwise;
      const [type, text] =
        typeof body === 'string' ? ['text/plain', body] : ['application/json', JSON.stringify(body)];
      return `HTTP/1.0 ${status} Practice\r\n${header}\r\nContent-Type: ${type}\r\nContent-Length: ${text.length}\r\n\r\n${text}`;
    },
  };
}

const elasticsearch: Twin = (flawed) =>
  flawed
    ? api(
        {
          '/': [200, { version: { number: '8.18.2' }, tagline: 'You Know, for Search' }],
          '/_cluster/health': [200, { cluster_name: 'practice', status: 'green' }],
        },
        NOT_FOUND,
      )
    : api({}, [401, { error: { type: 'security_exception' } }], 'WWW-Authenticate: Basic realm="security"');

const couchdb: Twin = (flawed) =>
  api(
    {
      '/': [200, { couchdb: 'Welcome', version: '3.5.0' }],
      '/_session': [200, { ok: true, userCtx: { name: null, roles: flawed ? ['_admin'] : [] } }],
    },
    [401, { error: 'unauthorized' }],
    'Server: CouchDB/3.5.0 (Erlang OTP/26)',
  );

const etcd: Twin = (flawed) =>
  api(
    {
      '/version': [200, { etcdserver: '3.5.21', etcdcluster: '3.5.0' }],
      '/v3/kv/range': flawed
        ? [200, { header: { revision: '1' } }]
        : [400, { error: 'etcdserver: user name is empty' }],
    },
    NOT_FOUND,
  );

const consul: Twin = (flawed) =>
  api(
    {
      '/': [200, 'Consul Agent'],
      '/v1/agent/self': flawed
        ? [200, { Config: { Datacenter: 'practice', Version: '1.21.1' } }]
        : [403, 'Permission denied'],
    },
    NOT_FOUND,
  );

const docker: Twin = (flawed) =>
  api(
    {
      '/version': flawed
        ? [200, { Version: '28.2.2', ApiVersion: '1.50' }]
        : [403, { message: 'authorization denied' }],
    },
    [404, { message: 'page not found' }],
  );

const kubelet: Twin = (flawed) =>
  api(
    { '/pods': flawed ? [200, { kind: 'PodList', apiVersion: 'v1', items: [] }] : [401, 'Unauthorized'] },
    NOT_FOUND,
  );

export const HTTP_APIS = { elasticsearch, couchdb, etcd, consul, docker, kubelet };
