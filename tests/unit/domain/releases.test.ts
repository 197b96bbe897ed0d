import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDownloadHost, requireDeclared } from '@/domain/distribution';
import { Refusal } from '@/domain/errors';
import { DEFAULT_RELEASE_POLICY } from '@/domain/release-policy';
import { reasonsOf } from '@/domain/release-reasons';
import { gapsOf } from '@/domain/release-verdict';
import { readAnnouncement } from '@/integrations/distribution/announcement';
import { readAppcircleEvent } from '@/integrations/distribution/appcircle';

const now = new Date();
const event = (more) => ({
  deliveryId: 'one',
  timestamp: now.toISOString(),
  action: 'Build|BuildSuccess',
  ...more,
});

function orRefusal(read) {
  try {
    return read();
  } catch (error) {
    return void expect(error).toBeInstanceOf(Refusal);
  }
}

test('a build does not pass on what could not be seen', () => {
  const clean = {
    app: {},
    checkCount: 1,
    newFindings: [],
    knownFindings: [],
    additions: {},
    backEndFindings: [],
    gaps: [],
  };
  const kinds = (more) => reasonsOf({ ...clean, ...more }, DEFAULT_RELEASE_POLICY).map(({ kind }) => kind);
  const cutShort = gapsOf(
    [{ checkId: 'a', outcome: 'found', reason: 'Out of time' }],
    DEFAULT_RELEASE_POLICY,
  );
  expect(kinds({})).toEqual([]);
  expect(kinds({ checkCount: 0 })).toEqual(['CHECKS_NOT_RUN']);
  expect(kinds({ gaps: cutShort })).toEqual(['CHECKS_NOT_RUN']);
  expect(kinds({ app: { encrypted: true } })).toEqual(['NOT_COMPARED']);
});

test('a download host covers itself, and with a star only the names below it', () => {
  const hosts = ['Builds.Example.test.', '*.cdn.test'].map(parseDownloadHost);
  const allows = (host) =>
    orRefusal(() => requireDeclared(hosts, new URL(`https://${host}/`)) ?? true) ?? false;
  expect(['builds.example.test:8443', 'a.b.cdn.test'].map(allows)).toEqual([true, true]);
  expect(
    ['cdn.test', 'othercdn.test', 'a.builds.example.test', 'builds.example.test@other.test'].some(allows),
  ).toBe(false);
  for (const typed of ['*', '*.test', 'a.test/path', 'a.test:443', '*.192.0.2.1'])
    expect(() => parseDownloadHost(typed), typed).toThrow(Refusal);
});

test("Appcircle's link is known by its file's name or its own, and never taken from prose", () => {
  const read = (more) => readAppcircleEvent(event(more), now);
  const [page, file] = ['https://a.test/page', 'https://a.test/app.aab?key=1'];
  expect(read({ links: { download: page }, item: { files: [{ url: file }] } }).url).toBe(file);
  expect(read({ links: { detail: file.replace('.aab', ''), ipa: page } })).toMatchObject({
    url: page,
    platform: 'ios',
  });
  expect(read({ message: file, item: { commitMessage: file, name: `See ${file}` } })).toBeUndefined();
});

test('any payload or host is read or refused', () => {
  const value = fc.oneof(fc.jsonValue(), fc.webUrl());
  const payload = fc.dictionary(
    fc.constantFrom('url', 'id', 'platform', 'branch', 'title', 'links', 'item'),
    value,
  );
  fc.assert(
    fc.property(payload, fc.oneof(fc.string(), fc.domain()), (body, typed) => {
      for (const read of [() => readAnnouncement(body), () => readAppcircleEvent(event(body), now)])
        expect(orRefusal(read)?.url ?? 'http:').toMatch(/^https?:/);
      const host = orRefusal(() => parseDownloadHost(typed));
      if (host) expect(parseDownloadHost(host)).toBe(host);
    }),
  );
});
