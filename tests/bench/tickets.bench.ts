import { TICKET_ORDERS } from '@/domain/ticket-filter';
import { POSTURE } from '../support/server/posture';
import { p95Row, pageRows, timesOf } from './page-times';
import { onEachDatabase } from './server-lab';
import { seedTickets, TICKETS } from './ticket-seed';

const LIST = `query ($filter: TicketFilter, $orderBy: TicketOrder, $sort: Sort, $page: Int) {
  tickets(filter: $filter, orderBy: $orderBy, sort: $sort, page: $page, numberElements: 50) {
    pageInfo { count }
    tickets { key title status priority riskRating dueDate withinSlo modifiedTime openFindingCount assetCount
      assignedUser { email } tags { name value } assets(first: 2) { id } } } }`;

const monthAgo = new Date(Date.now() - 30 * 86_400_000);

const FILTERS = [
  { statuses: ['OPEN', 'REOPEN'] },
  { statuses: ['OPEN', 'REOPEN'], withinSlo: false },
  { priorities: ['P0', 'P1'], assignedToMe: true },
  { searches: ['injection'] },
  { excludeSearches: ['cookie'] },
  { tagNames: ['team'], tagValues: ['3'] },
  { excludeTagNames: ['team'] },
  { target: 'host-12' },
  { targets: ['^host-1\\d\\.'] },
  { targetAssetTypes: ['domain'] },
  { scanProfiles: ['Fast Scan'] },
  { scanId: 7 },
  { knowledgeBaseId: 'check-3' },
  { createdAfter: monthAgo },
  { openAt: monthAgo },
];

const PAGES = [
  ...FILTERS.map((filter) => ({ filter })),
  ...TICKET_ORDERS.map((orderBy) => ({ orderBy })),
  ...['priority', 'title', 'modifiedTime'].map((orderBy) => ({ orderBy, sort: 'DESC', page: TICKETS / 100 })),
];

async function measureLists(lab) {
  await lab.direct(({ pool }) => seedTickets(pool, lab.admin));
  const lists = await pageRows(lab, { of: '100,000 tickets', document: LIST, pages: PAGES });
  const dashboards = await timesOf(lab.admin, POSTURE, [{ from: '30d' }, { from: '90d' }, { from: '1y' }], 7);
  return [
    ...lists,
    p95Row(`The posture dashboard with 100,000 tickets, p95 (${lab.database})`, dashboards.flat(), 1000),
  ];
}

export default () => onEachDatabase(measureLists);
