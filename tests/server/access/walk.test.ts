import { parse } from 'graphql';
import { beforeAll, describe, expect, test } from 'vitest';
import { holds } from '@/domain/roles';
import { publicSchema, schema } from '@/server/graphql/schema';
import { Client, guestOf } from '../../support/server/client';
import { hostResult, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';

/**
 * Each file in ./operations maps root fields to `{ needs, call, foreign?, audited? }`.
 * - `needs`: the permission group, `LOGIN` for any account, or `PUBLIC`.
 * - `call(world)`: `[document, variables]` aimed at the world's records; it may first make some as `world.admin`.
 *   Put SECRET in their names, and select those names.
 *   To have someone other than the Admin make the call that must succeed, set `world.caller`.
 * - `foreign: 'own'`: the call names no record, so for an outsider it succeeds within their own organisation.
 * - `audited: false`: a mutation that changes nothing.
 */
const operations = Object.assign(
  {},
  ...Object.values(import.meta.glob('./operations/*.ts', { eager: true, import: 'default' })),
);

const rootFields = (of) =>
  [of.getQueryType(), of.getMutationType()].flatMap((type) => Object.keys(type.getFields()));
const mutations = new Set(Object.keys(schema.getMutationType()!.getFields()));

const server = useServer();
const world = { server, SECRET: 'hidden-name' };

beforeAll(async () => {
  world.admin = await server.register({ organisationName: world.SECRET });
  world.members = {
    READER: await world.admin.invite('Reader'),
    ATTACK_SURFACE_AUDITOR: await world.admin.invite('AttackSurfaceAuditor'),
    USER: await world.admin.invite('User'),
  };
  world.outsider = await server.register();
  world.host = `${world.SECRET}.test`;
  const scan = await landResults(server, world.admin, [hostResult(world.host, [{ title: world.SECRET }])], {
    title: world.SECRET,
  });
  world.scanId = scan.id;
  world.assetId = (await world.admin.call('{ ngAssets { assets { id } } }')).assets[0].id;
  world.ticketKey = (await world.admin.call('{ tickets { tickets { key } } }')).tickets[0].key;
});

async function auditRows() {
  await server.idle();
  const rows = server.platform.db.selectFrom('audit').select('id');
  return (
    await rows
      .where((eb) =>
        eb('userId', '=', world.admin.userId).or('organisationId', '=', world.admin.organisationId),
      )
      .execute()
  ).length;
}

test('every operation in the schema is walked', () => {
  expect(Object.keys(operations).sort()).toEqual(rootFields(schema).sort());
});

test('the public endpoint offers only what is meant for guests', () => {
  const open = Object.keys(operations).filter((name) => operations[name].needs === 'PUBLIC');
  expect(rootFields(publicSchema).sort()).toEqual(open.sort());
});

describe.each(Object.entries(operations))('%s', (name, { needs, call, foreign, audited = true }) => {
  test('answers only those whom it should', async () => {
    const [document, variables] = await call(world);
    expect(parse(document).definitions[0].selectionSet.selections[0].name.value).toBe(name);
    const send = (client) => client.send(document, variables);
    const codeOf = async (client) => (await send(client)).errors?.[0].extensions.code;

    expect((await send(new Client(server))).status).toBe(401);
    if (needs === 'PUBLIC') {
      expect(JSON.stringify(await guestOf(server).call(document, variables))).not.toContain(world.SECRET);
      return;
    }
    expect((await send(guestOf(server))).data).toBeUndefined();
    const before = await auditRows();

    // A new session each time, since one of the operations ends it.
    const outsider = await server.register();
    const { data, errors } = await send(outsider);
    if (foreign === 'own') expect(errors).toBeUndefined();
    else expect(errors?.[0].extensions.code).toMatch(/NOT_FOUND|FORBIDDEN/);
    if (!mutations.has(name) || foreign !== 'own')
      expect(JSON.stringify([data, errors])).not.toContain(world.SECRET);

    if (needs !== 'LOGIN') {
      const impostor = new Client(server, {
        ...world.outsider.headers,
        'x-organisation': world.admin.organisationId,
      });
      expect(await codeOf(impostor)).toMatch(/NOT_FOUND|FORBIDDEN/);
      for (const [role, member] of Object.entries(world.members)) {
        if (!holds(role, needs)) expect(await codeOf(member), role).toBe('FORBIDDEN');
        else if (!mutations.has(name)) expect(await codeOf(member), role).not.toBe('FORBIDDEN');
      }
    }
    expect(await auditRows(), 'refused calls change nothing').toBe(before);

    // The same call works for someone who may make it, so the refusals above were about access.
    const { caller = world.admin } = world;
    delete world.caller;
    await caller.call(document, variables);
    if (mutations.has(name) && audited)
      expect(await auditRows(), 'a change is audited').toBeGreaterThan(before);
  });
});
