import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HostSearch } from '@/gather/hosts';

function hostsIn(text) {
  const search = new HostSearch();
  search.add(text);
  return search.found();
}

test.each([
  ['HTTPS://API.Example.com:8443/v1', ['api.example.com']],
  ['wss://user:secret@live.example.com', ['live.example.com']],
  ['See https://example.com.', ['example.com']],
  ['http://192.0.2.7/ and http://build.corp.internal', ['192.0.2.7', 'build.corp.internal']],
  ['http://schemas.android.com/apk/res/android http://www.w3.org/2000/svg', []],
  ['http://localhost:8081 http://127.0.0.1/', []],
  ['https://api.shop.%s/ https://eu.api.${domain} https://config.json', []],
])('%s', (text, hosts) => {
  expect(hostsIn(text)).toEqual(hosts);
});

test('a quoted address is found whatever stands around it', () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.stringMatching(/^[a-z][a-z\d]{0,20}$/),
      fc.string(),
      (before, label, after) => {
        expect(hostsIn(`${before}"https://${label}.example.com"${after}`)).toContain(`${label}.example.com`);
      },
    ),
  );
});
