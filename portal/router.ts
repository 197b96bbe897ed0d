import { createRouter } from '@tanstack/react-router';
import type { Permission } from '@/domain/roles';
import { LoadingState } from '@/ui/states';
import { ErrorPage, NotFoundPage } from './error-pages';
import type { LayoutName } from './layouts/page-layout';
import { parseQuery, stringifyQuery } from './query-string';
import { routeTree } from './route-tree.gen';
import { history } from './web-host';

let isTabChange = false;

export const router = createRouter({
  routeTree,
  history,
  parseSearch: parseQuery,
  stringifySearch: stringifyQuery,
  // The explorer scrolls its own tabs and tree to the open document, which restoring would undo.
  scrollRestoration: ({ location }) => !isTabChange && !location.pathname.startsWith('/scan/ide/'),
  defaultErrorComponent: ErrorPage,
  defaultNotFoundComponent: NotFoundPage,
  defaultPendingComponent: LoadingState,
  defaultPendingMinMs: 0,
});

// Another tab of a page opens where the user is looking, and not at the top.
router.subscribe('onBeforeLoad', ({ fromLocation, toLocation, pathChanged }) => {
  const tabIn = (query?: string): string | null => new URLSearchParams(query).get('tab');
  isTabChange = !pathChanged && tabIn(fromLocation?.searchStr) !== tabIn(toLocation.searchStr);
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
  interface StaticDataRouteOption {
    /** `dashboard` unless given. */
    layout?: LayoutName;
    /** Whoever lacks it sees the permission-denied page. */
    permission?: Permission;
  }
}
