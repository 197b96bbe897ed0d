import { freePort } from '../../../support/server/postgres';
import { hostResult, landResults } from '../../../support/server/results';

const file = () => new File(['text'], 'note.txt');

async function newTicket({ admin, SECRET }) {
  const { ticket } = await admin.call(
    `mutation { createTicket(ticket: { title: "${SECRET}" }) { ticket { key } } }`,
  );
  return ticket.key;
}

async function newFinding({ admin, assetId, SECRET }) {
  const { ticket } = await admin.call(`mutation {
    createVulnerability(vulnerability: { assetId: ${assetId}, title: "${SECRET}", riskRating: HIGH }) {
      ticket { vulnerabilities { vulnerabilities { id } } } } }`);
  return ticket.vulnerabilities.vulnerabilities[0].id;
}

const MAKERS = {
  comment: ({ ticketKey, SECRET }) => [
    `mutation { addComment(ticketKey: "${ticketKey}", message: "${SECRET}") { comment { id } } }`,
  ],
  checklist: ({ ticketKey, SECRET }) => [
    `mutation { addChecklist(ticketKey: "${ticketKey}", title: "${SECRET}") { checklist { id } } }`,
  ],
  attachment: ({ ticketKey, SECRET }) => [
    `mutation ($file: Upload!) { addAttachment(ticketKey: "${ticketKey}", file: $file) { attachment { id } } }`,
    { file: new File(['text'], `${SECRET}.txt`) },
  ],
};

const onNew = (part, document, needs = 'WRITE') => ({
  needs,
  call: async (world) => [document((await world.admin.call(...MAKERS[part](world)))[part].id)],
});

const own = (needs, document) => ({ needs, foreign: 'own', call: () => [document] });

export default {
  ticket: { needs: 'READ', call: ({ ticketKey }) => [`{ ticket(ticketKey: "${ticketKey}") { title } }`] },
  tickets: {
    needs: 'READ',
    foreign: 'own',
    call: ({ scanId, assetId }) => [
      `{ tickets(scanId: ${scanId}, assetId: ${assetId}) { tickets { title } } }`,
    ],
  },
  createTicket: {
    needs: 'WRITE',
    call: ({ assetId }) => [
      `mutation { createTicket(ticket: { title: "New" }, assetId: ${assetId}) { ticket { key } } }`,
    ],
  },
  updateTicket: {
    needs: 'WRITE',
    call: ({ ticketKey }) => [
      `mutation { updateTicket(ticketKey: "${ticketKey}", ticket: { status: FIXED }) { ticket { title } } }`,
    ],
  },
  bulkUpdateTickets: {
    needs: 'WRITE',
    call: async (world) => [
      `mutation { bulkUpdateTickets(ticketKeys: ["${await newTicket(world)}"], ticket: { priority: P0 }) { count } }`,
    ],
  },
  deleteTicket: {
    needs: 'WRITE',
    call: async (world) => [`mutation { deleteTicket(ticketKey: "${await newTicket(world)}") { message } }`],
  },
  ticketTags: {
    needs: 'READ',
    foreign: 'own',
    async call({ admin, ticketKey, SECRET }) {
      await admin.call(
        `mutation { updateTicket(ticketKey: "${ticketKey}", ticket: { addTags: [{ name: "${SECRET}" }] }) { ticket { key } } }`,
      );
      return ['{ ticketTags { name } }'];
    },
  },
  exportTickets: own('READ', 'mutation { exportTickets { job { id } } }'),

  addComment: { needs: 'WRITE', call: MAKERS.comment },
  updateComment: onNew(
    'comment',
    (id) => `mutation { updateComment(commentId: ${id}, message: "New") { comment { id } } }`,
  ),
  deleteComment: onNew('comment', (id) => `mutation { deleteComment(commentId: ${id}) { message } }`),
  addChecklist: { needs: 'WRITE', call: MAKERS.checklist },
  updateChecklist: onNew(
    'checklist',
    (id) =>
      `mutation { updateChecklist(checklistId: ${id}, items: [{ value: "One" }]) { checklist { title } } }`,
  ),
  deleteChecklist: onNew('checklist', (id) => `mutation { deleteChecklist(checklistId: ${id}) { message } }`),
  addAttachment: { needs: 'WRITE', call: MAKERS.attachment },
  attachment: onNew('attachment', (id) => `{ attachment(attachmentId: ${id}) { name } }`, 'READ'),
  deleteAttachment: onNew(
    'attachment',
    (id) => `mutation { deleteAttachment(attachmentId: ${id}) { message } }`,
  ),

  createVulnerability: {
    needs: 'WRITE',
    call: ({ assetId }) => [
      `mutation { createVulnerability(vulnerability: { assetId: ${assetId}, title: "New", riskRating: LOW }) { ticket { key } } }`,
    ],
  },
  linkVulnerabilities: {
    needs: 'WRITE',
    call: async (world) => [
      `mutation { linkVulnerabilities(ticketKey: "${await newTicket(world)}", vulnerabilityIds: [${await newFinding(world)}]) { ticket { title } } }`,
    ],
  },
  triageVulnerability: {
    needs: 'WRITE',
    call: async (world) => [
      `mutation { triageVulnerability(vulnerabilityId: ${await newFinding(world)}, triage: { customRiskRating: LOW }) { vulnerability { detail { title } } } }`,
    ],
  },
  retestVulnerability: {
    needs: 'WRITE',
    call: async (world) => [
      `mutation ($proof: Upload!) { retestVulnerability(vulnerabilityId: ${await newFinding(world)}, retester: "Tester", fixed: true, proof: $proof) { vulnerability { id } } }`,
      { proof: file() },
    ],
  },
  verifyFix: {
    needs: 'WRITE',
    async call({ server, admin, SECRET }) {
      const url = `http://127.0.0.1:${await freePort()}/`;
      const { id } = await landResults(server, admin, [
        hostResult('127.0.0.1', [{ title: SECRET, place: { kind: 'url', url } }]),
      ]);
      const { tickets } = await admin.call(`{ tickets(scanId: ${id}) { tickets { key } } }`);
      return [`mutation { verifyFix(ticketKey: "${tickets[0].key}") { scans { id } } }`];
    },
  },

  decisions: own('READ', '{ decisions { decisions { reason } } }'),
  reviewDecision: {
    needs: 'WRITE',
    async call(world) {
      await world.admin.call(
        'mutation { updateRemediationPolicy(policy: { approvalRating: HIGH }) { job { id } } }',
      );
      const { vulnerability } = await world.members.USER.call(`mutation {
        triageVulnerability(vulnerabilityId: ${await newFinding(world)}, triage: { status: EXCEPTION, reason: "${world.SECRET}" }) {
          vulnerability { ticket { decisions { id } } } } }`);
      return [
        `mutation { reviewDecision(decisionId: ${vulnerability.ticket.decisions[0].id}, approve: true) { decision { reason } } }`,
      ];
    },
  },
  remediationPolicy: own('READ', '{ remediationPolicy { warningDays } }'),
  updateRemediationPolicy: own(
    'ADMIN',
    'mutation { updateRemediationPolicy(policy: { warningDays: 5 }) { job { id } } }',
  ),
  aggregationConfig: own('READ', '{ aggregationConfig { grouping } }'),
  updateAggregationConfig: own(
    'ADMIN',
    'mutation { updateAggregationConfig(grouping: ASSET_AND_CHECK) { job { id } } }',
  ),
};
