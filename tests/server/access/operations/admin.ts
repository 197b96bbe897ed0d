import { expect } from 'vitest';
import { systemAccess } from '@/server/access';
import { raiseAlert } from '@/server/alerts';
import { insertScan } from '@/server/areas/scans/scan-store';
import { before, jsonFile, osvRecord } from '../../../support/osv';
import { IMPORT_FEED } from '../../../support/server/admin';

const staffOnly = (call) => ({ needs: 'STAFF', call: typeof call === 'string' ? () => [call] : call });

async function anAlert({ server, SECRET }) {
  raiseAlert(server.platform, { component: 'walk', description: SECRET });
  const find = () =>
    server.platform.db
      .selectFrom('productionAlert')
      .select('id')
      .where('component', '=', 'walk')
      .executeTakeFirst();
  await expect.poll(find).toBeDefined();
  return (await find()).id;
}

async function aFailedJob({ server, admin: { organisationId } }) {
  const ended = { status: 'FAILURE', endTime: new Date(), data: '{}', cause: '{"userId":null,"trail":[]}' };
  const job = {
    ...ended,
    organisationId,
    name: 'ticket.regroup',
    access: JSON.stringify(systemAccess(organisationId)),
  };
  return (await server.platform.db.insertInto('job').values(job).returning('id').executeTakeFirst()).id;
}

async function aStuckScan({ server, admin, SECRET }) {
  const scan = {
    title: SECRET,
    type: 'web',
    profile: 'Fast Scan',
    target: SECRET,
    source: 'glacis',
    branch: '',
  };
  const state = { observedTime: new Date(), progress: 'in_progress', landing: 'applying' };
  return (await insertScan(server.contextOf(admin), { ...scan, ...state })).id;
}

/** The walk's server is started with both flags. Each call sets what the flag had set. */
const unlocked = (flags, document) =>
  staffOnly(({ server: { platform } }) => {
    platform.flags = { ...platform.flags, ...flags };
    return [document];
  });

const aFeed = () => ({
  name: 'Walk',
  files: [jsonFile(osvRecord('WALK-1', 'npm', 'walk', before('1.0.0')))],
});

export default {
  serverHealth: staffOnly('{ serverHealth { version runs { host } } }'),
  serverSettings: staffOnly('{ serverSettings { allowedRanges } }'),
  updateAllowedRanges: unlocked(
    { allowPrivate: [] },
    'mutation { updateAllowedRanges(ranges: ["127.0.0.0/8"]) { settings { isOffline } } }',
  ),
  updateOutsideServices: unlocked(
    { offline: false },
    'mutation { updateOutsideServices(names: []) { settings { isOffline } } }',
  ),
  updateMailServer: staffOnly('mutation { updateMailServer { settings { isOffline } } }'),
  updateMailSender: staffOnly('mutation { updateMailSender(sender: "") { settings { isOffline } } }'),
  updateModelSettings: staffOnly('mutation { updateModelSettings { settings { isOffline } } }'),
  sendTestMail: staffOnly('mutation { sendTestMail { isOk } }'),
  testModelConnection: staffOnly('mutation { testModelConnection { isOk } }'),
  serverAccounts: staffOnly('{ serverAccounts { accounts { email } } }'),
  serverOrganisations: staffOnly('{ serverOrganisations { organisations { name } } }'),
  staffActions: staffOnly('{ staffActions { actions { detail } } }'),
  updateStaff: staffOnly(({ outsider }) => [
    `mutation { updateStaff(userId: ${outsider.userId}, isStaff: false) { result } }`,
  ]),
  productionAlerts: staffOnly('{ productionAlerts { alerts { description } } }'),
  productionAlert: staffOnly(async (world) => [
    `{ productionAlert(alertId: ${await anAlert(world)}) { description } }`,
  ]),
  updateProductionAlerts: staffOnly(async (world) => [
    `mutation { updateProductionAlerts(alertIds: [${await anAlert(world)}], alertStatus: ACKNOWLEDGED) { alerts { description } } }`,
  ]),
  failedJobs: staffOnly('{ failedJobs { jobs { organisationName } } }'),
  retryFailedJob: staffOnly(async (world) => [
    `mutation { retryFailedJob(jobId: "${await aFailedJob(world)}") { result } }`,
  ]),
  discardFailedJobs: staffOnly(async (world) => [
    `mutation { discardFailedJobs(jobIds: ["${await aFailedJob(world)}"]) { result } }`,
  ]),
  stuckScans: staffOnly('{ stuckScans { scans { organisationName } } }'),
  retryStuckScan: staffOnly(async (world) => [
    `mutation { retryStuckScan(scanId: ${await aStuckScan(world)}) { result } }`,
  ]),
  discardStuckScan: staffOnly(async (world) => [
    `mutation { discardStuckScan(scanId: ${await aStuckScan(world)}) { result } }`,
  ]),
  knowledgeBaseChecks: staffOnly('{ knowledgeBaseChecks { checks { id } } }'),
  overrideCheck: staffOnly('mutation { overrideCheck(checkId: "debuggable-app") { check { id } } }'),
  advisoryFeeds: staffOnly('{ advisoryFeeds { name } }'),
  feedSources: staffOnly('{ feedSources { state } }'),
  fetchAdvisoryFeeds: staffOnly('mutation { fetchAdvisoryFeeds(format: kev) { problems } }'),
  importAdvisoryFeed: staffOnly(() => [IMPORT_FEED, aFeed()]),
  deleteAdvisoryFeed: staffOnly(async ({ staff }) => {
    const { feed } = await staff.call(IMPORT_FEED, aFeed());
    return [`mutation { deleteAdvisoryFeed(feedId: ${feed.id}) { result } }`];
  }),
};
