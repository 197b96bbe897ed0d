import { expect, test } from 'vitest';
import { BAD_APKS, FIXED, VULNERABLE, withDamagedFile } from '../../support/android-apps';
import { useServer } from '../../support/server/server';

const server = useServer();

const ticketsOf = async (user) =>
  (await user.call('{ tickets(numberElements: -1) { tickets { key status title } } }')).tickets;
const statusesOf = async (user) => [...new Set((await ticketsOf(user)).map(({ status }) => status))];
const upload = (user, bytes) => user.scanApp(new File([bytes], 'shop.apk'));

test('an app opens tickets, only a readable fixed build verifies them, and the old build reopens them', async () => {
  const user = await server.register();
  const first = await user.scanApp(VULNERABLE);
  const tickets = await ticketsOf(user);
  const count = tickets.length;
  expect(first).toMatchObject({ progress: 'done', riskRating: 'HIGH', ticketChanges: { opened: count } });
  expect(tickets.map(({ title }) => title)).toContainEqual(expect.stringContaining('App is debuggable'));
  expect(await statusesOf(user)).toEqual(['OPEN']);

  for (const [name, make, cause] of BAD_APKS) {
    expect(await upload(user, await make()), name).toMatchObject({
      progress: 'error',
      error: expect.stringContaining(cause),
    });
  }
  expect(await ticketsOf(user)).toEqual(tickets);

  const partial = await upload(user, withDamagedFile('classes2.dex'));
  expect(partial.ticketChanges).toEqual({ opened: 0, verified: count - 1, reopened: 0 });
  expect((await ticketsOf(user)).filter(({ status }) => status === 'OPEN')).toMatchObject([
    { title: expect.stringContaining("A secret is compiled into the app's code") },
  ]);

  expect((await user.scanApp(FIXED)).ticketChanges).toEqual({ opened: 0, verified: 1, reopened: 0 });
  expect(await statusesOf(user)).toEqual(['FIXED_VERIFIED']);

  expect((await user.scanApp(VULNERABLE)).ticketChanges).toEqual({ opened: 0, verified: 0, reopened: count });
  expect(await statusesOf(user)).toEqual(['REOPEN']);
}, 120_000);
