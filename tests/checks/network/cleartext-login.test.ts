import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'cleartext-login';

test('fires on FTP and each mail protocol', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['ftp', 'smtp', 'imap', 'pop3']);
});

test('near miss: logins that wait for TLS', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
