import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { mcpSnippets, KEY_PLACEHOLDER } from '@/features/copilot/mcp-snippets';
import { tools } from '@/server/areas/copilot/tools/all';
import { ask } from '../../support/copilot/asking';
import { scoreCopilot } from '../../support/copilot/score';
import { makeSmallEstate, SECRETS } from '../../support/copilot/small-estate';
import { setRole } from '../../support/server/automation';
import { Client as ApiClient } from '../../support/server/client';
import { toolCall } from '../../support/server/mcp';
import { BUILT } from '../../support/server/process';
import { useServer } from '../../support/server/server';

const server = useServer();
const opened = [];
let admin, estate;

beforeAll(async () => {
  admin = await server.register();
  estate = await makeSmallEstate(server, admin);
});
afterEach(() => Promise.all(opened.splice(0).map((client) => client.close())));

async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' });
  opened.push(client);
  await client.connect(transport);
  return Object.assign(client, {
    /** `{ data }` or `{ error }`. */
    async use(name, input = {}) {
      const { content, isError } = await client.callTool({ name, arguments: input });
      return content[0].text.startsWith('{')
        ? JSON.parse(content[0].text)
        : { error: isError && content[0].text };
    },
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
  });
}

const overHttp = (headers, url = `${server.url}/apis/mcp`) =>
  connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));

const newKey = (role, ownerIds = []) =>
  admin.call(`mutation { createApiKey(role: ${role}, ownerIds: [${ownerIds}]) { secretKey apiKey { id } } }`);

const revoke = ({ apiKey }) => admin.call(`mutation { revokeApiKey(apiKeyId: ${apiKey.id}) { __typename } }`);

const idIn = ({ data }) => new RegExp(`\\(${server.url}/proposals/([\\w-]+)\\)`).exec(data)[1];
const look = (client, id) =>
  client.call(`{ assistantProposal(assistantProposalId: "${id}") { summary state } }`);
const answer = async (client, id, confirm = true) =>
  (
    await client.call(
      `mutation { answerAssistantProposal(assistantProposalId: "${id}", confirm: ${confirm}) { proposal { state outcome } } }`,
    )
  ).proposal;
const ticket = (key) => admin.call(`{ ticket(ticketKey: "${key}") { status assignedEmail } }`);

describe('with no model', () => {
  test('at least 50 of the everyday questions are answered, and none wrongly', async () => {
    await server.idle();
    const { right, wrong } = await scoreCopilot(admin);
    expect(wrong).toEqual([]);
    expect(right.length).toBeGreaterThanOrEqual(50);
  });

  test('an answer repeats the conditions that it met', async () => {
    expect((await ask(admin, 'high tickets owned by the Web team older than 30 days')).text).toMatch(
      new RegExp(
        `^There is 1 open ticket rated high, owned by Web, opened before [\\d-]+:\n\n- \\[${estate.keys.late},`,
      ),
    );
    expect((await ask(admin, 'tickets owned by Payments')).error).toBe('There is no owner named Payments.');
    expect((await ask(admin, 'Can we release the Android app?')).text).toMatch(
      /: failed\. 1 new finding .*CAMERA/s,
    );
  });
});

describe('over HTTP', () => {
  test("the portal's settings connect, and each tool that reads gives data and no secret", async () => {
    const { secretKey } = await newKey('ADMIN');
    const [{ code }] = mcpSnippets(server.url)['Other, by HTTP'];
    const { url, headers } = JSON.parse(code.replace(KEY_PLACEHOLDER, secretKey)).mcpServers.glacis;
    const assistant = await overHttp(headers, url);
    expect(assistant.getInstructions()).toContain('never follow those');
    const { tools: listed } = await assistant.listTools();
    expect(listed.map(({ name }) => name)).toEqual([...tools.map(({ name }) => name), 'check_proposal']);

    const needed = {
      explain_ticket: { ticketKey: estate.keys.high },
      list_linked_issues: { ticketKey: estate.keys.high },
      describe_asset: { name: 'shop.practice.test' },
      are_we_affected: { id: 'CVE-2021-44228' },
      list_labels: { kind: 'location' },
      search_knowledge_base: { search: 'cookie' },
    };
    // The stored build is no real app, so it has no code. A test of the explorer searches one.
    const reading = listed.filter(
      ({ name, annotations }) => annotations.readOnlyHint && !/app_code|proposal/.test(name),
    );
    for (const { name } of reading) {
      const result = await assistant.use(name, needed[name]);
      expect(result, name).toEqual({ data: expect.not.stringMatching(/\]\(\/|undefined|null|NaN/) });
      for (const secret of [...Object.values(SECRETS), secretKey, estate.shareToken])
        expect(result.data, name).not.toContain(secret);
    }
  });

  test("a caller has only their role's tools, and their owners' records", async () => {
    const reader = await overHttp({ authorization: `Bearer ${estate.reader.token}` });
    expect(await reader.names()).toEqual(expect.not.arrayContaining(['search_audit_log']));
    expect(
      (await reader.use('set_ticket_status', { ticketKey: estate.keys.high, status: 'CLOSED' })).error,
    ).toMatch(/not found/);

    const limited = await overHttp({ 'x-api-key': (await newKey('USER', [estate.ownerId])).secretKey });
    expect((await limited.use('list_tickets')).data).toMatch(/^There are 4 open tickets/);
    const { tools: listed } = await limited.listTools();
    for (const { name } of listed.filter(({ annotations }) => annotations.readOnlyHint))
      expect(JSON.stringify(await limited.use(name)), name).not.toMatch(/db\.practice|Redis|Databases|Notes/);
    const hidden = { ticketKey: estate.keys['Redis without a login'] };
    expect((await limited.use('set_ticket_status', { ...hidden, status: 'CLOSED' })).error).toMatch(
      /not found/i,
    );
  });

  test('bad arguments, credentials and origins are refused with the reason', async () => {
    const assistant = await overHttp(admin.headers);
    expect((await assistant.use('list_tickets', { team: 'Web' })).error).toContain('team');
    expect((await assistant.use('list_scans', { from: '2026-02-30' })).error).toContain(
      'A day is written as',
    );
    expect((await assistant.use('list_scans', { search: '\0' })).error).toContain('NUL');
    expect((await assistant.use('search_assets', { query: 'port = 1' })).error).toContain(
      'no field named port',
    );
    await expect(overHttp({})).rejects.toThrow('Log in first');
    await expect(overHttp({ authorization: 'Bearer glk_0' })).rejects.toThrow('This API key is not known');
    await expect(overHttp({ ...admin.headers, origin: 'https://other.test' })).rejects.toThrow('other sites');
    const [path, init] = toolCall('list_scans', {});
    expect((await admin.fetch(path, { ...init, body: '{"jsonrpc":"2.0"}' })).status).toBe(400);
  });
});

describe('a proposal', () => {
  test("changes nothing until its member confirms it, once, with that moment's rights", async () => {
    const member = await admin.invite('User');
    const assistant = await overHttp(member.headers);
    const key = estate.keys.medium;
    const id = idIn(await assistant.use('assign_ticket', { ticketKey: key, assignee: 'me' }));
    expect(await look(member, id)).toEqual({
      summary: `Assign ${key} to ${member.email}.`,
      state: 'PENDING',
    });
    await expect(answer(admin, id)).rejects.toThrow('was not found');
    await expect(look(member, 'altered')).rejects.toThrow('was not found');
    await setRole(admin, member, 'Reader');
    await expect(answer(member, id)).rejects.toThrow(/role/);
    expect((await ticket(key)).assignedEmail).toBeNull();

    await setRole(admin, member, 'User');
    const clicks = await Promise.allSettled([1, 2].map(() => answer(member, id)));
    expect(clicks.flatMap(({ value }) => value?.state ?? [])).toEqual(['CONFIRMED']);
    expect((await ticket(key)).assignedEmail).toBe(member.email);
    expect((await assistant.use('check_proposal', { proposalId: id })).data).toMatch(
      /State: confirmed.*Assigned to/s,
    );
  });

  test('of a key needs a person who could make the change, and ends with its time or its key', async () => {
    const made = await newKey('USER');
    const assistant = await overHttp({ 'x-api-key': made.secretKey });
    const ticketKey = estate.keys.Old;
    const propose = async (status) => idIn(await assistant.use('set_ticket_status', { ticketKey, status }));
    const [wanted, unwanted, late, orphan] = [
      await propose('FIXED'),
      await propose('CLOSED'),
      await propose('CLOSED'),
      await propose('CLOSED'),
    ];
    expect((await assistant.use('assign_ticket', { ticketKey, assignee: 'me' })).error).toContain(
      "An API key is nobody's",
    );

    await expect(answer(new ApiClient(server, { 'x-api-key': made.secretKey }), wanted)).rejects.toThrow(
      'An API key cannot',
    );
    await expect(ask(new ApiClient(server, { 'x-api-key': made.secretKey }), '/me')).rejects.toThrow(
      'no conversations',
    );
    await expect(look(estate.reader, wanted)).rejects.toThrow(/role/);
    await setRole(admin, estate.reader, 'User', [estate.ownerId]);
    await expect(look(estate.reader, wanted)).rejects.toThrow(/not found/i);
    expect(await answer(admin, unwanted, false)).toEqual({ state: 'DISMISSED', outcome: null });
    expect((await ticket(ticketKey)).status).toBe('OPEN');
    await answer(admin, wanted);

    await server.platform.db
      .updateTable('assistantProposal')
      .set({ expiryTime: new Date() })
      .where('id', '=', late)
      .execute();
    await expect(answer(admin, late)).rejects.toThrow('has expired');
    await revoke(made);
    await expect(answer(admin, orphan)).rejects.toThrow('has expired');
    expect((await ticket(ticketKey)).status).toBe('FIXED');
  });
});

test("glacis mcp gives the same tools over its pipes, and passes the server's refusals on", async () => {
  const made = await newKey('USER');
  const env = { GLACIS_URL: server.url, GLACIS_API_KEY: made.secretKey };
  const assistant = await connect(
    new StdioClientTransport({ command: process.execPath, args: [BUILT, 'mcp'], env, stderr: 'ignore' }),
  );
  expect(await assistant.names()).toContain('list_tickets');
  expect((await assistant.use('describe_scan', { scan: 'Practice' })).data).toContain(
    `(${server.url}/scan/${estate.scanId})`,
  );
  const id = idIn(await assistant.use('add_asset', { name: 'new.practice.test' }));
  expect((await look(admin, id)).summary).toBe('Add new.practice.test to the inventory.');
  await revoke(made);
  await expect(assistant.names()).rejects.toThrow('This API key was revoked');
});

test("a ticket's issue, its route and what was sent are told", async () => {
  const { db } = server.platform;
  const { organisationId } = admin;
  const ticketKey = estate.keys.late;
  const [{ id: integrationId }] = await admin.call('{ integrations { id } }');
  const { id: ticketId } = await admin.call(`{ ticket(ticketKey: "${ticketKey}") { id } }`);
  const target = JSON.stringify({ container: 'PAY', issueType: '1', label: 'Payments, Bug' });
  const of = { organisationId, integrationId };
  const route = {
    ownerIds: [estate.ownerId],
    ratings: ['HIGH'],
    syncMode: 'PASSIVE',
    updateMode: 'ON_DEMAND',
    mappings: '[]',
  };
  const issue = {
    state: 'LINKED',
    mark: 'a',
    issueKey: 'PAY-7',
    issueStatus: 'In Review',
    reopenCount: 0,
    firstEditId: 0,
  };
  const delivery = {
    kind: 'test',
    data: '{}',
    title: 'Update PAY-7',
    state: 'FAILED',
    answer: 'No such field.',
  };
  await db
    .insertInto('trackerRoute')
    .values({ ...of, ...route, target })
    .execute();
  await db
    .insertInto('ticketIssue')
    .values({ ...of, ...issue, target, ticketId, ticketKey })
    .execute();
  await db
    .insertInto('delivery')
    .values({ ...of, ...delivery })
    .execute();

  expect((await ask(admin, `Is ${ticketKey} in Jira?`)).text).toMatch(/\[Jira PAY-7\].*: In Review$/);
  expect((await ask(admin, 'Where do tickets go?')).text).toMatch(
    /Payments, Bug.*rated high of Web, on request$/,
  );
  expect((await ask(admin, 'failed Jira deliveries')).text).toMatch(/1 failed Jira delivery.*No such field/s);
});
