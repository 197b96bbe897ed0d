import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '@/domain/errors';
import { parseBucketAddress } from '@/server/files/bucket-address';

test.each([
  ['s3://files', {}, 'https://s3.us-east-1.amazonaws.com', ''],
  ['s3://files/a/b/', { AWS_REGION: 'eu-west-1' }, 'https://s3.eu-west-1.amazonaws.com', 'a/b/'],
  ['s3://files/a', { AWS_ENDPOINT_URL: 'http://store.test:9000' }, 'http://store.test:9000', 'a/'],
  ['https://store.test/files/a', { AWS_ENDPOINT_URL: 'http://other.test' }, 'https://store.test', 'a/'],
])('%s with %o', (text, env, endPoint, prefix) => {
  expect(parseBucketAddress(text, env)).toMatchObject({ bucket: 'files', endPoint, prefix });
});

test('an address is read or refused, and a refusal never repeats it', () => {
  const pieces = fc.constantFrom('hush', 'files', '/', ':', '@', '?', '#', '..', '%', ' ', 'ü');
  fc.assert(
    fc.property(fc.constantFrom('s3://', 'https://', ''), fc.array(pieces), (scheme, rest) => {
      let address;
      try {
        address = parseBucketAddress(scheme + rest.join(''), {});
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return void expect(error.message).not.toContain('hush');
      }
      expect(`${address.bucket}/${address.prefix}`).toMatch(/^([\w.-]+\/)+$/);
    }),
  );
});
