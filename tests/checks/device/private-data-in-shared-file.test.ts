import { expect, test } from 'vitest';
import { privateDataInSharedFile } from '@/checks/device/private-data-in-shared-file';
import { findLeaks } from '@/facts/capture-leaks';
import { leaksInFile } from '@/gather/device/storage';

function hitsIn(content) {
  const file = { path: '/sdcard/trip-12.log', isTheApps: true };
  const leaks = leaksInFile(Buffer.from(content), findLeaks).map((leak) => ({ ...leak, ...file }));
  return privateDataInSharedFile.judge({ leaks });
}

test('fires on a location', () => {
  expect(hitsIn('lat=52.52437')).toMatchObject([{ place: { item: 'location in /sdcard/trip-*.log' } }]);
});

test('near miss: the name of a picture', () => {
  expect(hitsIn('icon@2x.png')).toEqual([]);
});
