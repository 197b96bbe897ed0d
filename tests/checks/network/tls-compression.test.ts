import { expect, test } from 'vitest';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires when DEFLATE is chosen', async () => {
  const { findings, port } = await scanTlsTwin('tls-compression', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'port', port }, message: 'The server at 127.0.0.1 agrees to compression in TLS 1.2.' },
  ]);
});

test('near miss: DEFLATE is offered and declined', async () => {
  expect(await scanTlsTwin('tls-compression', 'correct')).toMatchObject({ outcome: 'passed', found: [] });
});
