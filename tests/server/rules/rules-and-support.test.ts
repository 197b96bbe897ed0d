import { describe, expect, test } from 'vitest';
import { guestOf } from '../../support/server/client';
import { useServer } from '../../support/server/server';

const server = useServer({ docsUrl: 'https://wiki.corp.test/', socialUrl: ['https://chat.corp.test/'] });

const QUERY = '[{"name":"risk","selected":"HIGH"}]';
const rule = (values) => ({
  name: 'Mine',
  context: 'ScansSearch',
  actions: [],
  filter: { query: QUERY },
  ...values,
});
const save = async (client, values) =>
  (
    await client.call(
      'mutation ($rule: RuleInput!) { createRule(rule: $rule) { rule { id active sharedWithOrganisation filter { query } } } }',
      { rule: rule(values) },
    )
  ).rule;
const remove = (client, id) =>
  client.call('mutation ($id: Int!) { deleteRule(ruleId: $id) { result } }', { id });
const list = async (client, context) =>
  (
    await client.call(
      'query ($context: String) { rules(context: $context, numberElements: -1) { rules { name canEdit } } }',
      { context },
    )
  ).rules;

// First, since the first account is the server's staff.
describe('support', () => {
  const send = (client, subject, message) =>
    client.call(
      'mutation ($subject: String!, $message: String!) { sendContactMessage(subject: $subject, message: $message) { result } }',
      { subject, message },
    );

  test('a message reaches the staff in their own organisation, and nobody else', async () => {
    const staff = await server.register();
    const customer = await server.register({ organisationName: 'Customer' });
    await expect(send(customer, 'Other', ' ')).rejects.toThrow('Message is required');
    await expect(send(customer, 'Other', 'x'.repeat(10_001))).rejects.toThrow('at most 10000');
    await send(customer, 'Report a bug', 'It broke.');

    const notifications = '{ notifications { notifications { message path } } }';
    expect((await staff.call(notifications)).notifications).toEqual([
      { message: 'New support message: Report a bug', path: '/admin/survey/request' },
    ]);
    expect((await customer.call(notifications)).notifications).toEqual([]);
    const inbox = '{ contactMessages { messages { message email organisationName } } }';
    expect((await staff.call(inbox)).messages).toEqual([
      { message: 'It broke.', email: customer.email, organisationName: 'Customer' },
    ]);
    await expect(customer.call(inbox)).rejects.toThrow('Only the staff');
  });

  test("guests are told the operator's links", async () => {
    expect(await guestOf(server).call('{ helpLinks { docs faq social } }')).toEqual({
      docs: 'https://wiki.corp.test/',
      faq: null,
      social: ['https://chat.corp.test/'],
    });
  });
});

describe('saved searches', () => {
  test('are private unless shared, even from an admin', async () => {
    const admin = await server.register();
    const [user, reader] = [await admin.invite('User'), await admin.invite('Reader')];
    const own = await save(reader, { name: 'a reader’s' });
    expect(own).toMatchObject({ active: true, sharedWithOrganisation: false, filter: { query: QUERY } });
    const shared = await save(user, { name: 'Shared', sharedWithOrganisation: true });
    await save(reader, { name: 'Tickets', context: 'TicketsSimpleSearch' });

    expect(await list(reader, 'ScansSearch')).toEqual([
      { name: 'a reader’s', canEdit: true },
      { name: 'Shared', canEdit: false },
    ]);
    expect(await list(admin)).toEqual([{ name: 'Shared', canEdit: true }]);
    await expect(remove(admin, own.id)).rejects.toThrow('Rule not found');
    await expect(remove(reader, shared.id)).rejects.toThrow('Only its author or an admin');
    await remove(reader, own.id);
    await remove(admin, shared.id);
    expect(await list(reader)).toEqual([{ name: 'Tickets', canEdit: true }]);
  });

  test('refuse what the portal could not show', async () => {
    const admin = await server.register();
    for (const query of ['risk:HIGH', '{}', '[null]', '[{"selected":"HIGH"}]']) {
      await expect(save(admin, { filter: { query } })).rejects.toThrow('must be the JSON text of a list');
    }
    await expect(save(admin, { name: ' ' })).rejects.toThrow('Give it a name');
    await expect(save(admin, { actions: [{ handler: 'shout' }] })).rejects.toThrow('no action named "shout"');
    expect(await list(admin)).toEqual([]);
  });
});
