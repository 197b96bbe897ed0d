import { describe, expect, test } from 'vitest';
import { Client, guestOf, logIn, PASSWORD } from '../../support/server/client';
import { useServer } from '../../support/server/server';

const server = useServer({ openRegistration: false, publicUrl: 'https://glacis.example.test' });
let admin;

const addMember = (email, role, by = admin) =>
  by.call(
    `mutation { addUserOrganisation(organisationId: ${by.organisationId}, email: "${email}", role: "${role}") { invitationUrl } }`,
  );

describe('the first account', () => {
  test('needs the printed link when the server is public', async () => {
    expect(await guestOf(server).call('{ serverInfo { firstAccount needsSetupToken } }')).toEqual({
      firstAccount: true,
      needsSetupToken: true,
    });
    await expect(server.register()).rejects.toThrow('open the link that the server printed');
    await expect(server.register({ setupToken: 'guess' })).rejects.toThrow(
      'open the link that the server printed',
    );
  });

  test('is staff and Admin, and only one of a race gets it', async () => {
    const setupToken = new URL(server.setupUrl).searchParams.get('setup');
    const racers = ['one', 'two', 'three'].map((name) =>
      server.register({ email: `${name}@acme.test`, setupToken }),
    );
    const winners = (await Promise.allSettled(racers)).filter(({ status }) => status === 'fulfilled');
    expect(winners).toHaveLength(1);
    admin = winners[0].value;
    expect(await admin.call('{ me { isStaff role organisation { name prefix } } }')).toEqual({
      isStaff: true,
      role: 'ADMIN',
      organisation: { name: 'Acme', prefix: 'ACME' },
    });
  });
});

describe('logging in', () => {
  test('takes JSON too, and the address in any letter case', async () => {
    const body = JSON.stringify({ username: ` ${admin.email.toUpperCase()} `, password: PASSWORD });
    const response = await guestOf(server).fetch('/apis/token/', {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json' },
    });
    expect(await response.json()).toEqual({ token: expect.stringMatching(/^\S{40,}$/) });
  });

  test('does not tell an unknown address from a wrong password, and is throttled', async () => {
    const wrong = 'The e-mail address or the password is wrong.';
    await expect(logIn(server, admin.email, 'not the password')).rejects.toThrow(wrong);
    for (let tries = 0; tries < 10; tries++)
      await expect(logIn(server, 'nobody@acme.test')).rejects.toThrow(wrong);
    await expect(logIn(server, 'nobody@acme.test')).rejects.toThrow('Too many tries');
  });

  test('logging out ends that session only', async () => {
    const second = await logIn(server, admin.email);
    await second.call('mutation { logout { message } }');
    expect((await second.send('{ me { id } }')).status).toBe(401);
    expect((await admin.send('{ me { id } }')).status).toBe(200);
  });

  test('neither the password nor a token is stored as given', async () => {
    const rows = await Promise.all(
      ['account', 'token', 'audit'].map((table) =>
        server.platform.db.selectFrom(table).selectAll().execute(),
      ),
    );
    expect(JSON.stringify(rows)).toContain('$argon2id$');
    for (const secret of [PASSWORD, admin.token]) expect(JSON.stringify(rows)).not.toContain(secret);
  });
});

describe('members', () => {
  test.each([
    ['Reader', ['READ', 'ATTACK_SURFACE_READ', 'SELF_READ_WRITE']],
    ['user', ['READ', 'WRITE', 'ATTACK_SURFACE_READ', 'ATTACK_SURFACE_AUDIT', 'SELF_READ_WRITE']],
    ['AttackSurfaceAuditor', ['ATTACK_SURFACE_READ', 'ATTACK_SURFACE_AUDIT', 'SELF_READ_WRITE']],
  ])('an invited %s is told their permissions', async (role, permissions) => {
    const member = await admin.invite(role);
    expect(await member.call('{ me { isStaff permissions organisation { id } } }')).toEqual({
      isStaff: false,
      permissions,
      organisation: { id: admin.organisationId },
    });
    await expect(
      member.call('mutation { createOrganisation(name: "Mine") { organisation { id } } }'),
    ).rejects.toThrow('Only an admin');
  });

  test('an invitation works once, for its address, and survives a refused try', async () => {
    const { invitationUrl } = await addMember('Guest@acme.test', 'Reader');
    const invitationToken = new URL(invitationUrl).searchParams.get('invitation');
    const email = 'guest@acme.test';
    await expect(server.register({ email: 'other@acme.test', invitationToken })).rejects.toThrow(
      'another e-mail address',
    );
    await expect(server.register({ email, password: 'short', invitationToken })).rejects.toThrow(
      'from 8 to 256',
    );
    await server.register({ email, invitationToken });
    await expect(server.register({ email, invitationToken })).rejects.toThrow('already used');
    await expect(addMember(email, 'Owner')).rejects.toThrow('"Owner" is not a role');
  });

  test('the last admin can neither leave nor step down', async () => {
    const id = `organisationId: ${admin.organisationId}`;
    for (const call of [
      `leaveOrganisation(${id}) { result }`,
      `updateUserOrganisationAccess(${id}, organisationUserId: ${admin.userId}, role: "User") { message }`,
      `revokeUserOrganisation(${id}, organisationUserIds: [${admin.userId}]) { message }`,
    ]) {
      await expect(admin.call(`mutation { ${call} }`)).rejects.toThrow('needs an admin');
    }
  });

  test('a removed member loses access at once', async () => {
    const member = await admin.invite('User');
    await admin.call(
      `mutation { revokeUserOrganisation(organisationId: ${admin.organisationId}, organisationUserIds: [${member.userId}]) { message } }`,
    );
    await expect(member.call('{ scans { scans { id } } }')).rejects.toThrow('not a member');
    expect(await member.call('{ me { role organisation { id } } }')).toEqual({
      role: null,
      organisation: null,
    });
  });

  test('the header overrides the stored choice of organisation, and a child inherits no member', async () => {
    const reader = await admin.invite('Reader');
    const { organisation } = await admin.call(
      `mutation { createOrganisation(name: "Équipe Mobile", parentOrganisationId: ${admin.organisationId}) { organisation { id prefix } } }`,
    );
    expect(organisation.prefix).toBe('EM');
    const asking = (client, id) =>
      new Client(server, { ...client.headers, 'x-organisation': id }).call('{ me { organisation { id } } }');
    expect(await asking(reader, organisation.id)).toEqual({ organisation: null });
    await admin.call(
      `mutation { switchOrganisation(organisationId: ${organisation.id}) { organisation { id } } }`,
    );
    expect(await admin.call('{ me { organisation { id } } }')).toEqual({
      organisation: { id: organisation.id },
    });
    expect(await asking(admin, admin.organisationId)).toEqual({ organisation: { id: admin.organisationId } });
  });
});
