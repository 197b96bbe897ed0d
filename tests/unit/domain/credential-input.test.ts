import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CREDENTIAL_KINDS } from '@/domain/credential';
import { parseCredential } from '@/domain/credential-input';
import { Refusal } from '@/domain/errors';

test.each([
  [
    { kind: 'loginPassword', login: ' ada ', password: ' pw ', url: 'shop.test/login', role: '' },
    { login: 'ada', password: ' pw ', url: 'https://shop.test/login' },
  ],
  ...['/shop/login', 'https://shop.test/#/login'].map((url) => [
    { kind: 'loginPassword', login: 'ada', password: 'pw', url },
    { login: 'ada', password: 'pw', url },
  ]),
  [{ kind: 'totp', totpSecret: 'jbsw y3dp ehpk 3pxp==' }, { totpSecret: 'JBSWY3DPEHPK3PXP' }],
  [
    { kind: 'totp', totpSecret: 'otpauth://totp/Shop?secret=JBSWY3DPEHPK3PXP&issuer=Shop' },
    { totpSecret: 'JBSWY3DPEHPK3PXP' },
  ],
  [{ kind: 'creditCard', number: '4242 4242-4242 4242', cvv: null }, { number: '4242424242424242' }],
  [
    { kind: 'headers', headers: [{ name: 'X-Key:', value: ' k ' }] },
    { headers: [{ name: 'X-Key', value: 'k' }] },
  ],
  [
    { kind: 'script', steps: [{ action: 'click', selector: '#go', value: null }] },
    { steps: [{ action: 'click', selector: '#go' }] },
  ],
])('takes values as people type them: %j', (typed, values) => {
  expect(parseCredential(typed)).toEqual({ kind: typed.kind, ...values });
});

test.each([
  [{ kind: 'pin' }, 'kind is one of'],
  [{ kind: 'basic', login: 'a:b', password: 'pw' }, 'no colon'],
  [{ kind: 'basic', login: 'a', password: 1234 }, 'Put it in quotes'],
  [{ kind: 'loginPassword', login: 'a' }, 'The password is required'],
  [{ kind: 'totp', totpSecret: 'otpauth://totp/Shop?secret=JBSWY3DPEHPK3PXP&digits=8' }, 'six digits'],
  [
    {
      kind: 'headers',
      headers: [
        { name: 'a', value: 'b' },
        { name: 'X', value: 'a\r\nHost: b' },
      ],
    },
    "Row 2: A header's value is one line",
  ],
  [{ kind: 'headers', headers: [{ name: 'Host', value: 'b' }] }, 'cannot be set'],
  [{ kind: 'script', steps: [{ action: 'open', url: 'javascript:1' }] }, 'starts with https://'],
  [{ kind: 'script', steps: Array(51).fill({ action: 'click', selector: 'a' }) }, 'at most 50 steps'],
])('names the cause: %j', (typed, cause) => {
  expect(() => parseCredential(typed)).toThrow(cause);
});

test('any input is read or refused, and no message repeats a secret', () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant('hunter2 secret'));
  const names = ['login', 'password', 'totpSecret', 'privateKey', 'number', 'headers', 'steps', 'fields'];
  const input = fc.record({
    kind: fc.constantFrom(...CREDENTIAL_KINDS),
    ...Object.fromEntries(names.map((name) => [name, value])),
  });
  fc.assert(
    fc.property(input, (typed) => {
      let read;
      try {
        read = parseCredential(typed);
      } catch (error) {
        return error instanceof Refusal && !error.message.includes('hunter2');
      }
      expect(parseCredential(read)).toEqual(read);
    }),
  );
});
