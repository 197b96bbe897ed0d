import { describe, expect, test } from 'vitest';
import { appLog, harFile, TOKEN } from '../../support/captures';
import { captureFile, sessionPackets, tcpPackets, tlsHello } from '../../support/packets';
import { appResult, landBuild } from '../../support/server/results';

const API = 'https://api.example.com';
const ADD =
  'mutation ($id: Int!, $file: Upload!) { addCapture(scanId: $id, file: $file) { capture { id format } } }';

export function captureCases(server, currentUser) {
  const call = (query, variables) => currentUser().call(query, variables);
  const build = async (version, findings = [], coverage) =>
    (await landBuild(server, currentUser(), appResult({ version, label: 'Notes' }, findings, coverage))).id;
  async function add(id, content) {
    const { capture } = await call(ADD, { id, file: new File([content], 'session.txt') });
    expect(await currentUser().scanEnd(capture.id)).toMatchObject({ progress: 'done' });
    return capture;
  }
  const ide = async (id, fields) => (await call(`{ scan(scanId: ${id}) { ide { ${fields} } } }`)).ide;
  const statuses = async () =>
    (await call('{ tickets { tickets { status } } }')).tickets.map(({ status }) => status).sort();
  const rowsOf = async (table) =>
    (
      await server.platform.db
        .selectFrom(table)
        .selectAll()
        .where('organisationId', '=', currentUser().organisationId)
        .execute()
    ).length;

  describe('captures', () => {
    test("only a capture verifies a capture's finding, and it verifies no other", async () => {
      const first = await build('1', [{ checkId: 'debuggable-app' }]);
      await add(first, harFile([{ url: 'http://api.example.com/me' }]));
      expect(await statuses()).toEqual(['OPEN', 'OPEN']);

      const second = await build('2', [{ checkId: 'debuggable-app' }], { passed: ['cleartext-request'] });
      await add(second, harFile([{ url: 'https://other.example.com/' }]));
      expect(await statuses()).toEqual(['OPEN', 'OPEN']);

      const hello = tcpPackets(['192.0.2.1', 4000], ['192.0.2.2', 443], [tlsHello('api.example.com')]);
      await add(second, captureFile(hello));
      expect(await statuses()).toEqual(['FIXED_VERIFIED', 'OPEN']);

      await add(first, harFile([{ url: 'http://api.example.com/me' }]));
      expect(await statuses(), 'an earlier build reopens nothing').toEqual(['FIXED_VERIFIED', 'OPEN']);
      expect((await call('{ ngAssets { assets { id } } }')).assets, 'no host became an asset').toHaveLength(
        1,
      );
    });

    test("the app scan's MASVS controls and report point to what its captures found", async () => {
      const id = await build('1');
      const { id: scanId } = await add(id, harFile([{ url: 'http://api.example.com/me' }]));
      const { masvs } = await call(
        `{ scan(scanId: ${id}) { masvs { controls { id captured { scanId checkId } } } } }`,
      );
      expect(masvs.flatMap(({ controls }) => controls).filter(({ captured }) => captured.length > 0)).toEqual(
        [{ id: 'MASVS-NETWORK-1', captured: [{ scanId, checkId: 'cleartext-request' }] }],
      );
      const report = await (await currentUser().fetch(`/apis/scan/${id}/report/html/`)).text();
      expect(report).toContain('Recordings of the running app have 1 finding to fix');
      expect(report).toContain(`session.txt (scan ${scanId})`);
    });

    test("a log's finding is verified by the next build's log, if that shows the app", async () => {
      const first = await build('1');
      await add(first, appLog(['Login', 'password=swordfish']));
      await add(first, appLog(['Main', 'started']));
      await add(await build('2'), 'D/Other   (  7): hello\nD/Other   (  8): hello');
      expect(await statuses()).toEqual(['OPEN']);
      await add(await build('3'), appLog(['Login', 'done']));
      expect(await statuses()).toEqual(['FIXED_VERIFIED']);
    });

    test('exchanges are listed by folder, searched and exported', async () => {
      const id = await build('1');
      await add(id, captureFile(sessionPackets()));
      const filler = { url: `${API}/v1/notes/7?x=1`, body: { text: 'needle '.repeat(40_000) } };
      await add(id, harFile([filler, { url: `${API}/v10`, status: 503, type: 'text/html', body: '\ud800' }]));
      const { httpFolders } = await ide(
        id,
        'httpFolders(filter: { hosts: ["api"] }) { name port count children }',
      );
      expect(httpFolders.slice(0, 2)).toEqual([
        { name: 'api.example.com', port: 80, count: 2, children: ['http://api.example.com/v1'] },
        { name: 'api.example.com', port: 443, count: 2, children: [`${API}/v1`, `${API}/v10`] },
      ]);

      const paths = async (filter) =>
        (
          await ide(id, `httpExchanges(filter: { ${filter} }) { exchanges { url } }`)
        ).httpExchanges.exchanges.map(({ url }) => new URL(url).pathname);
      expect(await paths(`folder: "${API}/v1"`)).toEqual(['/v1/notes/7']);
      expect(await paths('statuses: ["5xx", "404"], methods: ["get"]')).toEqual(['/v1/notes/12', '/v10']);
      expect(await paths('contents: ["NEEDLE"], contentTypes: ["json"]')).toEqual(['/v1/notes/7']);
      expect(await paths('hosts: ["img"], searches: ["logo"]')).toEqual(['/logo']);
      expect(await paths(`contents: ["${TOKEN}"]`)).toEqual([]);

      const download = (path) => currentUser().fetch(`/apis/scan/${id}/traffic/${path}`);
      const har = await (await download('har?filter={"methods":["POST"]}')).json();
      expect(har.log.entries).toMatchObject([{ request: { postData: { text: 'user=ann&password=***' } } }]);
      expect((await download('har?filter={"x":1}')).status).toBe(400);
      expect(Object.keys((await (await download('openapi')).json()).paths)).toEqual([
        '/v1/login',
        '/v1/notes/{id}',
      ]);
      const listed = await ide(id, 'apiEndpoints(orderBy: path, sort: DESC) { apiEndpoints { path port } }');
      expect(listed.apiEndpoints.apiEndpoints).toEqual([
        { path: '/v1/notes/{id}', port: 443 },
        { path: '/v1/login', port: 80 },
      ]);
    });

    test('a packet file is listed and downloaded by those who may, and all goes with its scan', async () => {
      const id = await build('1');
      const file = captureFile(sessionPackets(), { container: 'pcapng' });
      const pcap = await add(id, file);
      const log = await add(id, appLog(['E', 'java.io.IOException: x'], ['E', '\tat a.b(B.java:1)']));
      const { pcapFiles } = await ide(
        id,
        'pcapFiles { format size packets(searches: ["tls", "443"]) { packets { summary } } }',
      );
      expect(pcapFiles).toMatchObject([{ format: 'pcapng', size: file.length }]);
      expect(pcapFiles[0].packets.packets.at(-1).summary).toBe('Client hello pay.example.com');

      const route = `/apis/scan/${pcap.id}/traffic/pcap`;
      expect(Buffer.from(await (await currentUser().fetch(route)).arrayBuffer())).toEqual(file);
      expect((await (await currentUser().invite('Reader')).fetch(route)).status).toBe(403);
      expect((await currentUser().fetch(`/apis/scan/${log.id}/traffic/pcap`)).status).toBe(404);
      const outsider = await server.register();
      for (const path of ['pcap', 'har', 'openapi'])
        expect((await outsider.fetch(`/apis/scan/${pcap.id}/traffic/${path}`)).status).toBe(404);

      const exchange = `httpExchange(scanId: ${pcap.id}, number: 1) { response { reason } }`;
      expect((await ide(id, exchange)).httpExchange.response.reason).toBe('OK');
      await expect(ide(log.id, exchange)).rejects.toThrow('Request not found');

      expect([await rowsOf('ideLog'), await rowsOf('stackTrace')]).toEqual([3, 1]);
      await call(`mutation { removeCapture(captureId: ${log.id}) { message } }`);
      expect([await rowsOf('ideLog'), await rowsOf('stackTrace')]).toEqual([0, 0]);
      await expect(call(`mutation { removeCapture(captureId: ${id}) { message } }`)).rejects.toThrow(
        'Capture not found',
      );
      await call(`mutation { deleteScan(scanId: ${id}) { message } }`);
      for (const table of ['scan', 'file', 'packet', 'exchange', 'exchangeBatch'])
        expect(await rowsOf(table), table).toBe(0);
      expect(await statuses()).toEqual(['OPEN', 'OPEN']);
    });

    test('a file that cannot be read leaves nothing, and only an app takes one', async () => {
      const id = await build('1');
      await expect(add(id, 'hello\n'.repeat(50_000))).rejects.toThrow('session.txt is not a HAR');
      expect([await rowsOf('scan'), await rowsOf('file')]).toEqual([1, 1]);
      const capture = await add(id, appLog());
      await expect(add(capture.id, appLog())).rejects.toThrow('Only a finished scan of an app');
    });
  });
}
