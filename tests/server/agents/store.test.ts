import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openAgents } from '@/server/areas/agents/scan-service';
import { serveGit } from '../../support/git-server';
import { findProgram, isMissing } from '../../support/programs';
import { storeAgent } from '../../support/server/agents';
import { useServer } from '../../support/server/server';
import { inFolder, markerAgent, templateAgent } from '../../support/store-agents';
import { serve } from '../../support/web-servers';
import { zipOf } from '../../support/zip';

const server = useServer();

const BUILD = `query ($id: Int!) { agentBuild(agentBuildId: $id) { status agentKey version error commit log endTime
  cases { name passed } skippedTemplates { path reason } } }`;
const AGENT = `query ($key: String!) { storeAgent(agentKey: $key) { key version isListed readme versions { version }
  git { url } hasGitToken use { version problem arguments { name value isSecret } } } }`;

const agentOf = (client, key) => client.call(AGENT, { key });
const ended = (client, { build }) => client.until(BUILD, build, ({ endTime }) => endTime);
const change = (client, field, key, rest = '') =>
  client.call(`mutation { ${field}(agentKey: "${key}" ${rest}) { __typename } }`);

async function publish(client, variables) {
  const document = `mutation ($files: [Upload!], $git: AgentGitInput, $key: String) {
    publishAgent(files: $files, git: $git, agentKey: $key) { build { id } } }`;
  return ended(client, await client.call(document, variables));
}

const upload = async (client, files) =>
  publish(client, { files: [new File([await zipOf(files)], 'agent.zip')] });

async function everythingStored({ organisationId }) {
  const { db } = server.platform;
  const { rows: tables } = await sql`select table_name as name from information_schema.columns
    where table_schema = 'public' and column_name = 'organisation_id'`.execute(db);
  const all = tables.map(
    ({ name }) => sql`select t::text from ${sql.table(name)} t where organisation_id = ${organisationId}`,
  );
  return JSON.stringify((await sql.join(all, sql` union all `).execute(db)).rows);
}

test('an uploaded agent finds, opens a ticket and verifies its fix, and a failed build changes nothing', async () => {
  const admin = await server.register({ organisationName: 'Acme' });
  const key = 'agent/acme/markers';
  expect(await upload(admin, inFolder('markers/', markerAgent()))).toMatchObject({
    status: 'SUCCESS',
    agentKey: key,
    cases: [{ name: 'A marked page is reported', passed: true }],
  });
  expect(await upload(admin, markerAgent('1.1.0', '[]'))).toMatchObject({
    status: 'FAILURE',
    agentKey: key,
    error: '1 of 1 case failed.',
  });
  const values =
    '[{ name: "marker", value: "INTERNAL" }, { name: "apiToken", value: "hunter-two-secret", isSecret: true }]';
  await change(admin, 'enableAgent', 'markers', `arguments: ${values}`);
  expect(await agentOf(admin, key)).toMatchObject({
    versions: [{ version: '1.0.0' }],
    readme: expect.stringContaining('Finds drafts.'),
    use: { arguments: [{ value: 'INTERNAL' }, { value: null, isSecret: true }] },
  });

  let body = '<p>INTERNAL</p>';
  const site = await serve((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(body),
  );
  const { id } = await admin.scanUrls(site.url);
  const scan = await admin.call(`{ scan(scanId: ${id}) { agents { key version }
    vulnerabilities(knowledgeBaseId: "agent:acme/markers:leftover-marker") { vulnerabilities {
      technicalDetail detail { title recommendation } ticket { key } } } } }`);
  expect(scan.agents).toEqual([{ key, version: '1.0.0' }]);
  const [finding] = scan.vulnerabilities.vulnerabilities;
  expect(finding).toMatchObject({
    technicalDetail: 'Found INTERNAL with ***.',
    detail: { title: 'Page holds a leftover marker', recommendation: 'Take the page down.' },
  });
  expect(await (await admin.fetch(`/apis/scan/${id}/report/html`)).text()).toContain('Take the page down.');
  expect(await everythingStored(admin)).not.toContain('hunter-two-secret');

  const ticket = `ticketKey: "${finding.ticket.key}"`;
  const verify = `mutation { verifyFix(${ticket}) { scans { id } } }`;
  await change(admin, 'disableAgent', key);
  await expect(admin.call(verify)).rejects.toThrow(`Only ${key} can verify`);

  await change(admin, 'enableAgent', key, `arguments: ${values.replace('INTERNAL', 'DRAFT')}`);
  await expect(admin.call(verify)).rejects.toThrow('found with other argument values');
  const other = await admin.scanUrls(site.url);
  expect(other.ticketChanges.verified).toBe(0);
  const { coverageSummary } = await admin.call(
    `{ scan(scanId: ${other.id}) { coverageSummary { title outcome } } }`,
  );
  expect(coverageSummary).toContainEqual({
    title: 'Page holds a leftover marker (agent acme/markers)',
    outcome: 'passed',
  });

  await change(admin, 'enableAgent', key, `arguments: ${values}`);
  body = '<p>Done</p>';
  await admin.scanEnd((await admin.call(verify)).scans[0].id);
  expect(await admin.call(`{ ticket(${ticket}) { status } }`)).toEqual({ status: 'FIXED_VERIFIED' });
});

test.skipIf(isMissing('git', findProgram(['git'])))(
  'a private repository is fetched anew for each build, and a version never changes',
  async () => {
    const admin = await server.register();
    const token = 'read-only-token';
    const repository = await serveGit(token);
    const { url } = repository;
    const first = repository.commit(inFolder('agents/pages/', templateAgent()));
    repository.git('tag', '--annotate', '--message=First', 'v1');
    repository.commit(inFolder('agents/pages/', templateAgent('1.1.0')));

    const built = await publish(admin, { git: { url, ref: 'v1', folder: '/agents/pages/', token } });
    expect(built).toMatchObject({
      status: 'SUCCESS',
      version: '1.0.0',
      commit: first,
      skippedTemplates: [{ path: 'templates/script.yaml', reason: expect.stringMatching(/code/i) }],
    });
    const key = built.agentKey;
    await change(admin, 'updateAgent', key, `git: { url: "${url}", folder: "agents/pages" }`);
    const edited = repository.commit({
      'agents/pages/agent.yaml': templateAgent()['agent.yaml'].replace('open', 'other'),
    });
    expect(
      await ended(admin, await admin.call(`mutation { rebuildAgent(agentKey: "${key}") { build { id } } }`)),
    ).toMatchObject({
      commit: edited,
      error: expect.stringContaining('a version never changes'),
    });
    expect(await everythingStored(admin)).not.toContain(token);

    const other = await serveGit(token);
    expect((await publish(admin, { key, git: { url: other.url } })).error).toContain('asks for a login');
    expect(other.seen.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
    expect(await agentOf(admin, key)).toMatchObject({ git: { url }, hasGitToken: true });
  },
);

test('another organisation sees only what is listed, and runs only the version that it chose', async () => {
  const [publisher, user] = [
    await server.register({ organisationName: 'Twin' }),
    await server.register({ organisationName: 'Twin' }),
  ];
  const key = await storeAgent(server, publisher);
  expect([key, await storeAgent(server, user)]).toEqual([
    'agent/twin/house-rules',
    'agent/twin-2/house-rules',
  ]);
  await expect(agentOf(user, key)).rejects.toThrow('Agent not found');

  await change(
    publisher,
    'updateAgent',
    key,
    'isListed: true, git: { url: "https://git.example.test/a", token: "t" }',
  );
  await change(user, 'enableAgent', key, 'version: "latest"');
  await change(publisher, 'enableAgent', key);
  await storeAgent(server, publisher, {
    version: '1.10.0',
    arguments: [{ name: 'team', type: 'string', description: '' }],
  });
  await storeAgent(server, publisher, { version: '1.9.0' });
  expect((await agentOf(publisher, key)).use).toMatchObject({
    version: '1.10.0',
    problem: expect.stringContaining('"team"'),
  });
  expect(await agentOf(user, key)).toMatchObject({
    git: null,
    hasGitToken: false,
    use: { version: '1.0.0', problem: null },
  });
  await expect(change(user, 'enableAgent', key, 'version: "1.10.0"')).rejects.toThrow(
    'needs a value for "team"',
  );
  for (const field of ['updateAgent', 'rebuildAgent', 'deleteAgent'])
    await expect(change(user, field, key)).rejects.toThrow('Only the organisation that published');
  await expect(user.call(`{ agentBuilds(agentKey: "${key}") { builds { id } } }`)).rejects.toThrow(
    'Only the',
  );

  await change(publisher, 'updateAgent', key, 'isListed: false');
  expect(await agentOf(user, key)).toMatchObject({ isListed: false, versions: [{ version: '1.0.0' }] });
  await expect(change(user, 'enableAgent', key, 'version: "1.9.0"')).rejects.toThrow('Agent not found');
  await change(publisher, 'deleteAgent', key);
  await expect(agentOf(user, key)).rejects.toThrow('Agent not found');
  await server.idle();
  const { notifications } = await user.call('{ notifications { notifications { message } } }');
  expect(
    notifications.map(({ message }) => /new version|no longer listed|deleted/.exec(message)[0]).sort(),
  ).toEqual(['deleted', 'new version', 'new version', 'no longer listed']);
});

test("a monitor's scan says in coverage that an agent of its choice is gone", async () => {
  const admin = await server.register();
  const key = await storeAgent(server, admin, { targets: ['network'] });
  const site = await serve((_request, response) => response.end());
  const start = (keys) =>
    admin.call(`mutation { createWebScan(urls: ["${site.url}"], agentKeys: ${keys}) { scan { id } } }`);
  await expect(start(`["${key}"]`)).rejects.toThrow('is enabled in this organisation');
  await change(admin, 'enableAgent', key);
  await expect(start(`["${key}"]`)).rejects.toThrow('is not for Web scans');
  await admin.scanEnd((await start('[]')).scan.id);

  const [asset] = (await admin.call('{ ngAssets { assets { id } } }')).assets;
  const { monitor } =
    await admin.call(`mutation { createMonitor(monitor: { name: "Site", assetIds: [${asset.id}],
    agentKeys: ["house-rules"], schedule: { cron: "0 3 29 2 *" } }) { monitor { id agentKeys } } }`);
  expect(monitor.agentKeys).toEqual([key]);
  await change(admin, 'disableAgent', key);
  await admin.call(`mutation { runMonitor(monitorId: ${monitor.id}) { run { id } } }`);
  const { scans } = await admin.until(
    '{ scans(searches: ["(Site)"]) { scans { progress coverageSummary { family title outcome reason } } } }',
    {},
    (page) => page.scans[0]?.progress === 'done',
  );
  expect(scans[0].coverageSummary.filter(({ family }) => family === 'agents')).toMatchObject([
    {
      title: expect.stringMatching(/^All checks/),
      outcome: 'not_run',
      reason: expect.stringContaining('no longer enabled'),
    },
  ]);
});

test('without a plan that has custom checks, an agent can be read and disabled, and nothing more', async () => {
  const admin = await server.register();
  const key = await storeAgent(server, admin);
  await change(admin, 'enableAgent', key);
  const setBilling = (enabled) =>
    sql`update billing_settings set enabled = ${enabled}`.execute(server.platform.db);
  await setBilling(true);
  onTestFinished(() => setBilling(false));
  await expect(upload(admin, markerAgent())).rejects.toThrow('Custom checks');
  await expect(change(admin, 'enableAgent', key)).rejects.toThrow('Custom checks');
  await expect(change(admin, 'updateAgent', key, 'isListed: true')).rejects.toThrow('Custom checks');
  expect(await openAgents(server.contextOf(admin), undefined, 'ios')).toEqual({
    planned: [],
    agents: [{ key, version: '1.0.0', problem: expect.stringContaining('Custom checks') }],
  });
  await change(admin, 'disableAgent', key);
  expect((await agentOf(admin, key)).use).toBeNull();
});
