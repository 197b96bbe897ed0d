import { describe, expect, test } from 'vitest';
import { openCredentials } from '@/server/areas/credentials/service';
import { makeCertificate } from '../../support/certificates';

const FIELDS = '__typename id name kind summary hosts';
const create = async (client, input) =>
  (
    await client.call(
      `mutation ($input: TestCredentialsInput!) { createTestCredentials(testCredentials: $input) { testCredentials { ${FIELDS} } } }`,
      { input },
    )
  ).testCredentials;
const replace = (client, id, input) =>
  client.call(
    'mutation ($id: Int!, $input: TestCredentialsInput!) { updateTestCredentials(credentialId: $id, testCredentials: $input) { __typename } }',
    { id, input },
  );
const names = async (client, filter) =>
  (await client.call(`{ testCredentials(${filter}) { testCredentials { name } } }`)).testCredentials.map(
    ({ name }) => name,
  );

export function credentialCases(server) {
  describe('test credentials', () => {
    test('every kind reaches a scan whole, and its secret is in no reply and no row', async () => {
      const admin = await server.register();
      const { cert, key } = await makeCertificate();
      const password = 'hunter2-secret';
      const inputs = {
        loginPassword: { login: 'ada', password },
        basic: { login: 'ada', password },
        headers: { headers: [{ name: 'X-Key', value: password }] },
        totp2fa: { totpSecret: 'JBSWY3DPEHPK3PXP' },
        certificate: { certificate: cert, privateKey: key },
        script: { steps: [{ action: 'fill', selector: '#pw', value: password }] },
        email: { email: 'ada@shop.test' },
        phone: { phoneNumber: '+1 555 0100' },
        address: { addressLine: '1 Test Way', city: 'Testville' },
        creditCard: { number: '4000056655665556', cvv: '987' },
        custom: { credentials: [{ name: 'pin', value: password }] },
      };
      const made = [];
      for (const [kind, values] of Object.entries(inputs)) made.push(await create(admin, { [kind]: values }));
      expect(made.map(({ __typename }) => __typename)).toEqual(
        expect.arrayContaining([
          'LoginPasswordTestCredentials',
          'Totp2FATestCredentials',
          'CustomTestCredentials',
        ]),
      );

      const { db } = server.platform;
      const kept = JSON.stringify([
        made,
        await db.selectFrom('testCredential').selectAll().execute(),
        await db.selectFrom('audit').selectAll().execute(),
      ]);
      for (const secret of [password, 'JBSWY3DP', '400005665566', key.split('\n')[2]])
        expect(kept).not.toContain(secret);

      const opened = await openCredentials(
        server.contextOf(admin),
        made.map(({ id }) => id),
        [],
      );
      expect(opened).toMatchObject([
        { ...inputs.loginPassword, label: 'Login & Password: ada' },
        inputs.basic,
        inputs.headers,
        { kind: 'totp', ...inputs.totp2fa },
        { privateKey: key.trim() },
        inputs.script,
        inputs.email,
        inputs.phone,
        inputs.address,
        inputs.creditCard,
        { fields: inputs.custom.credentials },
      ]);
      expect(await names(admin, 'credentialsTypes: [basic, email], searches: ["SHOP", "nobody"]')).toEqual([
        'Email: ada@shop.test',
      ]);
    });

    test('are sent only to their hosts, which change only with the secret', async () => {
      const admin = await server.register();
      const { id, hosts } = await create(admin, {
        name: 'Shopper',
        hosts: ['https://Shop.test/login; *.bücher.test'],
        basic: { login: 'a', password: 'b' },
      });
      expect(hosts).toEqual(['shop.test', '*.xn--bcher-kva.test']);
      const open = (client, ...targets) => openCredentials(server.contextOf(client), [id], targets);
      expect(await open(admin, 'shop.test', 'www.bücher.test')).toHaveLength(1);
      await expect(open(admin, 'shop.test', 'evilshop.test')).rejects.toThrow('not for evilshop.test');
      await expect(open(await server.register(), 'shop.test')).rejects.toThrow('not found');
      await expect(replace(admin, id, { hosts: [], basic: { login: 'a' } })).rejects.toThrow(
        'password is required',
      );
      await expect(
        replace(admin, id, { name: 'Other', basic: { login: 'a', password: 'c' } }),
      ).rejects.toThrow('name cannot change');
      await replace(admin, id, { basic: { login: 'a', password: 'd' } });
      expect(await open(admin, 'other.test')).toMatchObject([{ label: 'Shopper', password: 'd' }]);
    });

    test('bad input is refused, and unnamed repeats are numbered', async () => {
      const admin = await server.register();
      const email = { email: 'ada@shop.test' };
      await expect(create(admin, { email, phone: { phoneNumber: '5550100' } })).rejects.toThrow(
        'exactly one kind',
      );
      const [one, other] = [await makeCertificate(), await makeCertificate()];
      await expect(
        create(admin, { certificate: { certificate: one.cert, privateKey: other.key } }),
      ).rejects.toThrow('does not belong');
      await create(admin, { name: 'Ada', email });
      await expect(create(admin, { name: 'ADA', email })).rejects.toThrow('exist already');
      for (let run = 0; run < 3; run++) await create(admin, { email });
      expect(new Set(await names(admin, 'page: 1')).size).toBe(4);
    });
  });
}
