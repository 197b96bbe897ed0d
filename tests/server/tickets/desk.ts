import { expireExceptions } from '@/server/areas/scans/finding-service';
import { expireRegister } from '@/server/areas/tickets/expiry-job';
import { hostResult, landResults } from '../../support/server/results';

export const HOST = 'shop.test';

export const inDays = (days) => new Date(Date.now() + days * 86_400_000);

/** The usual calls on tickets, as one member. */
export function deskOf(server, client) {
  const desk = {
    client,
    email: client.email,
    call: (document, variables) => client.call(document, variables),
    invite: async (role) => deskOf(server, await client.invite(role)),
    scan: (findings, { host = HOST, source = 'glacis', ...options } = {}) =>
      landResults(server, client, [hostResult(host, findings, options)], { source }),
    ticket: (key, fields) => client.call(`{ ticket(ticketKey: "${key}") { ${fields} } }`),
    async list(fields = 'key', filter = {}, order = 'orderBy: id') {
      const query = `query ($filter: TicketFilter) { tickets(filter: $filter, numberElements: -1, ${order}) { tickets { ${fields} } } }`;
      return (await client.call(query, { filter })).tickets;
    },
    keys: async (filter, order) => (await desk.list('key', filter, order)).map(({ key }) => key),
    status: async (key) => (await desk.ticket(key, 'status')).status,
    log: async (key) => (await desk.ticket(key, 'edits { message }')).edits.map(({ message }) => message),
    findings: async (key, fields = 'id') =>
      (await desk.ticket(key, `vulnerabilities(numberElements: -1) { vulnerabilities { ${fields} } }`))
        .vulnerabilities.vulnerabilities,
    async create(ticket, assetId) {
      const query =
        'mutation ($ticket: TicketInput!, $assetId: Int) { createTicket(ticket: $ticket, assetId: $assetId) { ticket { key } } }';
      return (await client.call(query, { ticket, assetId })).ticket.key;
    },
    edit: (key, ticket) =>
      client.call(
        `mutation ($ticket: TicketInput!) { updateTicket(ticketKey: "${key}", ticket: $ticket) { ticket { key } } }`,
        { ticket },
      ),
    async comment(key, message) {
      const query = `mutation ($message: String!) { addComment(ticketKey: "${key}", message: $message) { comment { id } } }`;
      return (await client.call(query, { message })).comment.id;
    },
    triage: (id, triage) =>
      client.call(
        `mutation ($triage: TriageInput!) { triageVulnerability(vulnerabilityId: ${id}, triage: $triage) { vulnerability { id } } }`,
        { triage },
      ),
    async setPolicy(policy) {
      const query =
        'mutation ($policy: RemediationPolicyInput!) { updateRemediationPolicy(policy: $policy) { job { id } } }';
      const { job } = await client.call(query, { policy });
      return job && client.jobEnd(job.id);
    },
    async regroup(grouping) {
      const { job } = await client.call(
        `mutation { updateAggregationConfig(grouping: ${grouping}) { job { id } } }`,
      );
      return client.jobEnd(job.id);
    },
    /** What the member has been told about tickets since the last look, oldest first. */
    async news() {
      await server.idle();
      const { notifications } = await client.call(
        '{ notifications(numberElements: -1) { notifications { id message } } }',
      );
      await client.call(
        `mutation { acknowledgeNotifications(notificationIds: [${notifications.map(({ id }) => id)}]) { result } }`,
      );
      return notifications
        .map(({ message }) => message)
        .filter((message) => !message.startsWith('Scan '))
        .reverse();
    },
    /** Moves rows in time, which no operation can. */
    rewrite: (table) =>
      server.platform.db.updateTable(table).where('organisationId', '=', client.organisationId),
    async endExceptions() {
      await desk
        .rewrite('finding')
        .set({ dismissalEndTime: inDays(-1) })
        .where('dismissal', '=', 'EXCEPTION')
        .execute();
      await desk
        .rewrite('decision')
        .set({ endTime: inDays(-1) })
        .where('kind', '=', 'EXCEPTION')
        .execute();
      await expireExceptions.run(server.platform);
      await expireRegister.run(server.platform);
      await server.idle();
    },
  };
  return desk;
}

/** The Admin of a new organisation, whose keys start with ACME. */
export const newDesk = async (server) => deskOf(server, await server.register({ organisationName: 'Acme' }));
