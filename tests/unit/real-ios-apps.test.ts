import { describe, expect, test } from 'vitest';
import { iosChecks } from '@/checks/ios-checks';
import { judge } from '@/checks/judge';
import { gatherApp } from '../support/ios-apps';
import { isMissing } from '../support/programs';
import { realApp } from '../support/real-apps';

async function scan(id) {
  const { observation, subjects } = await gatherApp(realApp(id));
  const { findings, coverage } = await judge(iosChecks, subjects);
  expect(coverage.filter(({ outcome }) => outcome === 'not_run')).toEqual([]);
  return { app: observation.app, found: findings.map(({ checkId }) => checkId).sort() };
}

describe.skipIf(isMissing('The real app D5 (detox)', realApp('D5')))('a fat Swift simulator build', () => {
  test('has two position-independent slices, and is faulted only for its debug symbols', async () => {
    const { app, found } = await scan('D5');
    expect(app).toMatchObject({
      id: 'com.wix.DetoxXCUITestRunnerApp',
      minSdk: '14.0',
      frameworks: ['swiftui'],
      hosts: [],
      binaries: [
        { path: 'DetoxXCUITestRunnerApp', cpu: 'x86_64', functions: 161, pie: true },
        { path: 'DetoxXCUITestRunnerApp', cpu: 'arm64', functions: 160, pie: true },
      ],
    });
    // The second only informs: the build has code coverage on, whose runtime is written in C.
    expect(found).toEqual(['macho-debug-symbols', 'macho-unbounded-copy']);
  });
});

describe.skipIf(isMissing('The real app D6 (ios-test-app)', realApp('D6')))(
  'a 32-bit Objective-C build',
  () => {
    test('is unsigned, and has no PIE, canary or ARC', async () => {
      const { app, found } = await scan('D6');
      expect(app).toMatchObject({
        id: 'io.appium.TestApp',
        signatureSchemes: [],
        binaries: [{ path: 'TestApp', cpu: 'i386', functions: 51, pie: false }],
      });
      expect(found).toEqual([
        'macho-debug-symbols',
        'macho-without-arc',
        'macho-without-canary',
        'macho-without-pie',
        'unsigned-macho',
      ]);
    });
  },
);
