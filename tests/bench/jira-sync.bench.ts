import { setTimeout as sleep } from 'node:timers/promises';
import { JIRA_FAULTS, JIRA_TARGET, startJira, textOf } from '../support/vendors/jira';
import {
  answerTimesDuring,
  DATABASES,
  inLab,
  milliseconds,
  percentile,
  timed,
  cpuSecondsOf,
} from './server-lab';
import { seedTickets } from './ticket-seed';

const TICKETS = Number(process.env.GLACIS_BENCH_TICKETS ?? 5000);
/** So many tickets are fixed here, and as many others in Jira, each with a comment. */
const CHANGED = TICKETS / 20;
const SEARCH_LAG_MS = 90_000;
const STILL_SECONDS = 15;
const PATIENCE_MS = 60 * 60_000;

const figure = (count) => count.toLocaleString('en');
const countOf = (items, matches) => items.filter(matches).length;

/**
 * Until nothing has waited for three looks in a row: an event may still be on its way to the queue. The waits of the
 * unluckiest deliveries double up to many minutes, so a queue that stands still is told "Try now". That would also
 * revive a delivery that has given up, so it is not done once there is one.
 */
async function drained(admin) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let last, looks = 0; (last !== 0 || looks < 3) && Date.now() < deadline; await sleep(1000)) {
    const [{ id, pendingCount, failedCount }] = await admin.call(
      '{ integrations { id pendingCount failedCount } }',
    );
    looks = pendingCount === last ? looks + 1 : 1;
    last = pendingCount;
    if (looks % STILL_SECONDS === 0 && failedCount === 0)
      await admin.call(`mutation { retryDeliveries(integrationId: ${id}) { count } }`);
  }
}

async function allTickets(admin) {
  const query = `query ($page: Int) { tickets(page: $page, numberElements: 500, orderBy: createdTime) {
    tickets { key status ticketMaps { issueKey } comments { message } } } }`;
  const all = [];
  for (let page = 1; all.length < TICKETS; page++) all.push(...(await admin.call(query, { page })).tickets);
  return all;
}

/** Counts by the ticket key that each issue was given, and not by what Glacis has recorded. */
function judgeIssues(tickets, site) {
  const issuesOf = new Map(tickets.map(({ key }) => [key, []]));
  for (const { key, fields } of site.issues.values()) issuesOf.get(fields.customfield_10010).push(key);
  return {
    lost: countOf(tickets, ({ key, ticketMaps }) => !issuesOf.get(key).includes(ticketMaps[0]?.issueKey)),
    doubled: countOf([...issuesOf.values()], (keys) => keys.length > 1),
  };
}

async function changeBothSides(admin, site, tickets) {
  const [here, there] = [tickets.slice(0, CHANGED), tickets.slice(CHANGED, 2 * CHANGED)];
  for (const { key } of here) {
    await admin.call(`mutation { addComment(ticketKey: "${key}", message: "Said here") { comment { id } }
      updateTicket(ticketKey: "${key}", ticket: { status: FIXED }) { ticket { key } } }`);
  }
  for (const { key, ticketMaps } of there) {
    site.addComment(ticketMaps[0].issueKey, 'Said there');
    site.setStatus(ticketMaps[0].issueKey, 'Done');
    await admin.call(`mutation { syncTicketIssues(ticketKey: "${key}") { id } }`);
  }
  await drained(admin);
  return new Map([
    ...here.map(({ key }) => [key, 'Said here']),
    ...there.map(({ key }) => [key, 'Said there']),
  ]);
}

/** Each side must have the status, and the comment exactly once. An echo would make it twice. */
function judgeChanges(tickets, site, said) {
  const outcomes = tickets
    .filter(({ key }) => said.has(key))
    .map(({ key, status, comments, ticketMaps }) => {
      const issue = site.find(ticketMaps[0].issueKey);
      const sides = [comments.map(({ message }) => message), issue.comments.map(({ body }) => textOf(body))];
      const copies = sides.map((texts) => countOf(texts, (text) => text.includes(said.get(key))));
      return {
        lost: status !== 'FIXED' || issue.status !== 'Done' || copies.includes(0),
        doubled:
          copies.some((count) => count > 1) || sides.some((texts) => new Set(texts).size < texts.length),
      };
    });
  return {
    lost: countOf(outcomes, ({ lost }) => lost),
    doubled: countOf(outcomes, ({ doubled }) => doubled),
  };
}

const verdictRow = (measure, { lost, doubled }, spentMs) => ({
  measure,
  glacis: `${lost} lost, ${doubled} doubled, in ${Math.round(spentMs / 1000)} s`,
  goal: 'none lost or doubled',
  met: lost === 0 && doubled === 0,
});

async function measureSync(lab, jira) {
  const { admin, database } = lab;
  await lab.direct(async ({ pool }) => {
    await seedTickets(pool, admin, TICKETS);
    await pool.query(`update ticket set status = 'OPEN', closed_time = null`);
    await pool.query('update finding set present = true');
  });
  const { configuration } = await admin.call(
    'mutation ($input: JiraConfigurationInput!) { configureJira(input: $input) { configuration { id } } }',
    { input: jira.login },
  );
  const saveRoute = (route, routeId) =>
    admin.call(
      `mutation ($id: Int!, $routeId: Int, $route: TrackerRouteInput!) {
        saveTrackerRoute(integrationId: $id, routeId: $routeId, route: $route) { route { id } } }`,
      { id: configuration.id, routeId, route },
    );
  const { route } = await saveRoute({
    target: JIRA_TARGET,
    mappings: [{ fieldId: 'customfield_10010', source: 'KEY' }],
  });

  jira.reset();
  jira.site.lagMs = SEARCH_LAG_MS;
  jira.failOneIn(5, Object.values(JIRA_FAULTS));
  const cpuBefore = cpuSecondsOf(lab.server.pid);
  let answers, said;
  const creating = await timed(async () => {
    await saveRoute({ syncMode: 'AUTOMATIC' }, route.id);
    answers = await answerTimesDuring(admin, () => drained(admin), 500);
  });
  const cpuSeconds = cpuSecondsOf(lab.server.pid) - cpuBefore;
  const statuses = jira.requests.map(({ status }) => status);
  const tickets = await allTickets(admin);
  const issues = judgeIssues(tickets, jira.site);
  const linked = tickets.filter(({ ticketMaps }) => ticketMaps[0]?.issueKey);
  const changing = await timed(async () => (said = await changeBothSides(admin, jira.site, linked)));
  if (jira.problems.length > 0) throw new Error(jira.problems[0]);

  const failed = countOf(statuses, (status) => !status || status >= 400);
  const limited = countOf(statuses, (status) => status === 429);
  return [
    verdictRow(
      `${figure(TICKETS)} tickets to a Jira that fails one call in five (${database})`,
      issues,
      creating,
    ),
    {
      measure: `Its calls, and the server's CPU time (${database})`,
      glacis: `${figure(statuses.length)}, of which ${figure(failed)} failed, ${limited} with 429; ${Math.round(cpuSeconds)} s`,
    },
    { measure: `A request meanwhile, p95 (${database})`, glacis: milliseconds(percentile(answers, 0.95)) },
    verdictRow(
      `Then ${CHANGED} fixed with a comment on each side (${database})`,
      judgeChanges(await allTickets(admin), jira.site, said),
      changing,
    ),
  ];
}

async function withJira(lab) {
  const jira = await startJira('CLOUD');
  return measureSync(lab, jira).finally(jira.close);
}

// Most of the time is spent waiting, as Jira asks, so the two databases run side by side.
export default async () => (await Promise.all(DATABASES.map((database) => inLab(database, withJira)))).flat();
