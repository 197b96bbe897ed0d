import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { argumentsOf, idPathsOf, valuesAt, withId } from './arguments';
import { operations } from './operations';
import { makeWorld } from './world';

/** Arguments that name the same kind of record as another, by `name` or `parent.name`. */
const SAME_AS = {
  'after.ruleId': 'uiRuleId',
  baselineScanId: 'scanId',
  'assetLocations.id': 'assetLocationId',
  'assetLocations.parentId': 'assetLocationId',
  assetLocationsId: 'assetLocationId',
  contactUserId: 'organisationUserId',
  otherScanId: 'scanId',
  'owner.parentId': 'ownerId',
  parentOrganisationId: 'organisationId',
  recipientId: 'organisationUserId',
  replacementId: 'ownerId',
  savedSearchId: 'ruleId',
  'uiAutomationRuleInstances.ruleId': 'uiRuleId',
};
/** These name nothing that an organisation owns. */
const NOT_OWNED = new Set([
  'appId',
  'bundleId',
  'clientId',
  'fieldId',
  'knowledgeBaseId',
  'lessonId',
  'optionalCheckId',
  'questionId',
  'sampleId',
  'taskId',
  'items.id',
  'question.id',
]);

function kindOf(path, operation) {
  const name = path.at(-1).name.replace(/s$/, '');
  const qualified = `${path.at(-2)?.name}.${name}`;
  if (NOT_OWNED.has(qualified) || NOT_OWNED.has(name)) return undefined;
  if (name === 'id' && operation.includes('Integration')) return 'integrationId';
  // A graph node's id is its name, which anyone may ask about. It has a test of its own.
  if (name === 'nodeId' && String(path.at(-1).type).includes('String')) return undefined;
  return SAME_AS[qualified] ?? SAME_AS[name] ?? name;
}

const walked = Object.entries(operations)
  .filter(([, { needs }]) => !['PUBLIC', 'SHARED', 'STAFF'].includes(needs))
  .map(([name, { call }]) => [name, call, idPathsOf(name).filter((path) => kindOf(path, name))])
  .filter(([, , paths]) => paths.length > 0);

/** An id of the same form that no record has. */
function absent(id) {
  if (typeof id === 'number') return 999_999_999;
  return /^[\da-f-]{36}$/.test(id) ? randomUUID() : id.replace(/\d+$/, '999999999');
}

/** Everything that is stored for an organisation, as text. */
async function rowsOf({ server, admin }) {
  await server.idle();
  const { db } = server.platform;
  const { rows: tables } = await sql`select table_name as name from information_schema.columns
    where table_schema = 'public' and column_name = 'organisation_id'`.execute(db);
  const all = tables.map(
    ({ name }) =>
      sql`select ${name} || t::text as line from ${sql.table(name)} t where organisation_id = ${admin.organisationId}`,
  );
  const { rows } = await sql`${sql.join(all, sql` union all `)} order by 1`.execute(db);
  return rows.map(({ line }) => line);
}

/** An Admin puts another organisation's id into each argument that takes one, beside their own. */
export function foreignIdCases(main) {
  const ids = {};
  let victim, intruder, stored;

  // Not a hook, since some calls start servers that end with their test.
  test('two organisations get a record of each kind', async () => {
    victim = await makeWorld(main.server, main.staff, 'victim-name');
    intruder = await makeWorld(main.server, main.staff, 'intruder');
    for (const [name, call, paths] of walked) {
      const given = argumentsOf(await call(victim));
      for (const path of paths) ids[kindOf(path, name)] ??= valuesAt(given, path)[0];
    }
    ids.ticketId = victim.ticketId;
    await main.server.idle();
    ids.notificationId = (
      await victim.admin.call('{ notifications { notifications { id } } }')
    ).notifications[0].id;
    stored = await rowsOf(victim);
    expect(stored.filter((row) => row.includes(victim.SECRET)).length).toBeGreaterThan(20);
  });

  test.for(walked)('%s takes a foreign id for one that does not exist', async ([name, call, paths]) => {
    let own;
    const outcomeWith = async (path, id) => {
      own ??= await call(intruder);
      const { caller = intruder.admin } = intruder;
      const { data, errors: [error] = [] } = await caller.send(...withId(own, path, id));
      expect(JSON.stringify([data, error])).not.toContain(victim.SECRET);
      if (!own[0].startsWith('mutation')) return { data, error };
      // A change that went through may have used up the intruder's record.
      if (!error) own = undefined;
      return { error };
    };
    for (const path of paths) {
      const where = path.map((step) => step.name).join('.');
      const id = ids[kindOf(path, name)];
      expect(id, `Some operation's call must give a ${kindOf(path, name)}, for ${where}`).toBeDefined();
      const foreign = await outcomeWith(path, id);
      const missing = await outcomeWith(path, absent(id));
      const code = foreign.error?.extensions?.code;
      expect
        .soft(code ?? '', `${where}: ${foreign.error?.message}`)
        .toMatch(/^(NOT_FOUND|FORBIDDEN|BAD_INPUT|)$/);
      if (foreign.error)
        expect.soft(foreign.error.path, `${where}: ${foreign.error.message}`).toContain(name);
      expect.soft(code, where).toBe(missing.error?.extensions?.code);
      expect.soft(foreign.data, where).toEqual(missing.data);
    }
    delete intruder.caller;
  });

  test("the name of another organisation's asset opens no asset in the graph", async () => {
    const GRAPH = 'query ($ids: [String!]) { nodesEdges(nodeIds: $ids) { nodes { id assetId } } }';
    const { id } = (await victim.admin.call(GRAPH)).nodes.find(({ assetId }) => assetId === victim.assetId);
    expect((await intruder.admin.call(GRAPH, { ids: [id] })).nodes).toEqual([{ id, assetId: null }]);
  });

  test('none of that changed or copied a row of the other organisation', async () => {
    expect(await rowsOf(victim)).toEqual(stored);
    expect((await rowsOf(intruder)).filter((row) => row.includes(victim.SECRET))).toEqual([]);
  });
}
