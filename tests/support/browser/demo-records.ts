import { expect } from '@playwright/test';
import { buy, configure } from '../payments/billing';
import { addRule } from '../server/automation';
import { guestOf } from '../server/client';
import { addAssets, addLocation, addOwner, assetsOf } from '../server/inventory';
import { markerAgent } from '../store-agents';
import { importFeed, kevText } from '../threat-feeds';
import { zipOf } from '../zip';

const CVE = 'CVE-2024-1000';
const REPORT = `<NessusClientData_v2><Report><ReportHost name="192.0.2.10">
  <ReportItem port="443" protocol="tcp" severity="2" pluginID="1" pluginName="Old server"><cve>${CVE}</cve></ReportItem>
  </ReportHost></Report></NessusClientData_v2>`;

/** Gives every asset one owner, for whom an auditor can be let in. */
async function inventory(staff) {
  await addAssets(staff, ['2001:db8::10', { text: 'Practice Ltd', type: 'org' }]);
  const owner = await addOwner(staff, { name: 'Shop team', ownershipType: 'INTERNAL' });
  const location = await addLocation(staff, { name: 'Head office', latitude: 52.5, longitude: 13.4 });
  const assets = await assetsOf(staff, 'id kind');
  await staff.call(
    `mutation ($ids: [Int!]) { updateNgAssets(assetIds: $ids, ownerId: ${owner}, assetLocationId: ${location},
      tags: [{ name: "env", value: "demo" }]) { job { id } } }`,
    { ids: assets.map(({ id }) => id) },
  );
  return { owner, ...Object.fromEntries(assets.map(({ kind, id }) => [kind, id])) };
}

async function sharedScan(staff) {
  const { scans } = await staff.call('{ scans(assetTypes: ["android"]) { scans { id } } }');
  const scan = scans[0].id;
  const { vulnerabilities } = await staff.call(
    `{ scan(scanId: ${scan}) { vulnerabilities(numberElements: 1) { vulnerabilities { id riskRating detail { id } ticket { key } } } } }`,
  );
  const [{ id, riskRating, detail, ticket }] = vulnerabilities.vulnerabilities;
  const share = async (verdict) =>
    (await staff.call(`mutation { createShareLink(scanId: ${scan}, verdict: ${verdict}) { token } }`)).token;
  await staff.call(`mutation { setScanPublic(scanId: ${scan}, isPublic: true) { message } }`);
  return {
    scan,
    finding: id,
    check: detail.id,
    risk: riskRating.toLowerCase(),
    ticket: ticket.key,
    token: await share(false),
    verdictToken: await share(true),
  };
}

async function library(staff, { node }) {
  const { build } = await staff.call(
    'mutation ($files: [Upload!]) { publishAgent(files: $files) { build { id } } }',
    { files: [new File([await zipOf(markerAgent())], 'agent.zip')] },
  );
  const { agentKey } = await staff.until(
    `{ agentBuild(agentBuildId: ${build.id}) { agentKey endTime } }`,
    {},
    ({ endTime }) => endTime,
  );
  const create = async (field, type, input) =>
    (await staff.call(`mutation { ${field}(${input}) { ${type} { id } } }`))[type].id;
  return {
    agent: agentKey,
    build: build.id,
    rule: await addRule(
      staff,
      'Inventory',
      ['type:ipv6'],
      { add_tags: { tags: 'new' } },
      { sharedWithOrganisation: true },
    ),
    scanner: await create('createScanner', 'scanner', 'name: "Office", zone: "office"'),
    uiRule: await create(
      'createUiRule',
      'uiRule',
      'uiRule: { name: "Open the shop", purpose: walk, steps: [{ action: "open", url: "/" }] }',
    ),
    // Over a node, which no run scans.
    monitor: await create(
      'createMonitor',
      'monitor',
      `monitor: { name: "Leap days", assetIds: [${node}], schedule: { cron: "0 3 29 2 *" } }`,
    ),
  };
}

async function billing(staff) {
  await configure(staff, { enabled: true, wireInstructions: 'Pay to account 1.' });
  const plan = await buy(staff, staff, { WEB: 10, MOBILE: 5, NETWORK: 100 }, 'ENTERPRISE');
  const { quote } = await staff.call(
    `mutation { createQuote(organisationId: ${staff.organisationId}, name: "Pilot", billingFrequency: YEARLY, amount: "900",
      products: [{ productType: MOBILE, productPlan: ENTERPRISE, count: 3 }]) { quote { reference } } }`,
  );
  return { order: plan.subscription.payment.reference, quote: quote.reference };
}

/** The server raises an alert when its mail is refused. */
async function alertOf(staff, mailbox) {
  await staff.call(
    `mutation { updateMailServer(server: { host: "127.0.0.1", port: ${new URL(mailbox.url).port}, security: OPTIONAL }) { __typename } }`,
  );
  mailbox.failNext(550);
  await guestOf(staff.server).call(`mutation { requestPasswordReset(email: "${staff.email}") { message } }`);
  const query = '{ productionAlerts { alerts { id } } }';
  return (await staff.until(query, {}, ({ alerts }) => alerts.length > 0)).alerts[0].id;
}

/** Waits for the demo, and adds a record of each kind that it lacks. The names are those of `addresses.ts`. */
export async function demoRecords(staff, mailbox) {
  const jobsLeft = async () => (await staff.call('{ serverInfo { demo { jobsLeft } } }')).demo.jobsLeft;
  await expect.poll(jobsLeft, { timeout: 500_000, intervals: [1000] }).toBe(0);
  await staff.importReport(REPORT);
  await importFeed(staff, 'kev', kevText([CVE]));
  await staff.until('{ threats { threats { id } } }', {}, ({ threats }) => threats.length > 0);
  const assets = await inventory(staff);
  return {
    ...assets,
    ...(await sharedScan(staff)),
    ...(await library(staff, assets)),
    ...(await billing(staff)),
    alert: await alertOf(staff, mailbox),
    threat: CVE,
  };
}
