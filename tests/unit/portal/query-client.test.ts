import { QueryObserver } from '@tanstack/react-query';
import { expect, test } from 'vitest';
import { createQueryClient } from '@/api/query-client';

test.each([
  ['the first read', undefined],
  ['a later read', 'cached'],
])('a change during %s of a query is shown', async (_, initialData) => {
  const client = createQueryClient({ error() {}, success() {} });
  let stored = 'before';
  const queryFn = () => new Promise((resolve) => setTimeout(resolve, 5, stored));
  const observer = new QueryObserver(client, { queryKey: ['thing'], queryFn, initialData });
  const unsubscribe = observer.subscribe(() => {});

  stored = 'after';
  await client.invalidateQueries();

  expect(observer.getCurrentResult().data).toBe('after');
  unsubscribe();
  client.clear();
});
