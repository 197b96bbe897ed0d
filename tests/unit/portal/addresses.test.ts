import { readdirSync, readFileSync } from 'node:fs';
import { createMemoryHistory, createRootRoute, createRoute, createRouter } from '@tanstack/react-router';
import { expect, test } from 'vitest';
import { isOpenToGuests } from '@/domain/portal-path';
import { ADDRESSES, fillIn, OPEN_ADDRESSES } from '../../support/browser/addresses';

// Read from the source, since loading the pages takes seconds. A `route.tsx` is only a frame.
const paths = readdirSync('portal/routes', { recursive: true })
  .filter((file) => file.endsWith('.tsx') && !/(^|[\\/])(__root|route)\.tsx$/.test(file))
  .map((file) => /createFileRoute\(\s*'([^']+)'/.exec(readFileSync(`portal/routes/${file}`, 'utf8'))[1])
  .map((id) => id.replaceAll('_/', '/'));

const root = createRootRoute();
const router = createRouter({
  routeTree: root.addChildren(paths.map((path) => createRoute({ getParentRoute: () => root, path }))),
  history: createMemoryHistory(),
});

const pathOf = (address) => fillIn(address).href.split('?')[0];

function routeOf(address) {
  const [, params, route] = router.getMatchedRoutes(pathOf(address));
  return '**' in params ? undefined : route?.id;
}

test('each address of the walk through the portal has a route', () => {
  expect(ADDRESSES.filter((address) => !routeOf(address))).toEqual([]);
  expect(['/no/such/page', '/settings/profile/more'].filter(routeOf)).toEqual([]);
});

test('the walk reaches each route', () => {
  const reached = new Set(ADDRESSES.map(routeOf));
  expect(paths.filter((path) => !reached.has(path))).toEqual([]);
});

test('no other page is open to guests', () => {
  expect(ADDRESSES.filter((address) => isOpenToGuests(pathOf(address)))).toEqual(OPEN_ADDRESSES);
});
