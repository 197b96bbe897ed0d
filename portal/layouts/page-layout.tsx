import { Outlet, useMatches } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense } from 'react';
import { useMe } from '@/api/me';
import { LoadingState } from '@/ui/states';
import { PermissionDeniedPage } from '../error-pages';
import { currentSession } from '../session';
import { NavigationProgress } from '../shell/navigation-progress';
import { AccountLayout } from './account-layout';
import { BlankLayout, DarkLayout, DefaultLayout } from './plain-layouts';
import { PublicLayout } from './public-layout';

const DashboardLayout = lazy(async () => ({ default: (await import('./dashboard-layout')).DashboardLayout }));

const PLAIN_LAYOUTS = {
  account: AccountLayout,
  public: PublicLayout,
  default: DefaultLayout,
  dark: DarkLayout,
  blank: BlankLayout,
};

/** `mini` is the dashboard with its drawer closed at first. A guest gets `public` in place of either. */
export type LayoutName = keyof typeof PLAIN_LAYOUTS | 'dashboard' | 'mini';

function Layout({ name, children }: { name: LayoutName; children: ReactNode }): ReactNode {
  if (name !== 'dashboard' && name !== 'mini') {
    const Plain = PLAIN_LAYOUTS[name];
    return <Plain>{children}</Plain>;
  }
  if (!currentSession().token) return <PublicLayout>{children}</PublicLayout>;
  return <DashboardLayout mini={name === 'mini'}>{children}</DashboardLayout>;
}

/** Puts each page in the layout that its route names, if the user may see it. */
export function PageLayout(): ReactNode {
  const wishes = useMatches().map((match) => match.staticData);
  const me = useMe();
  const denied = wishes.some(({ permission }) => permission && !me?.permissions.includes(permission));
  const refusal = me ? <PermissionDeniedPage /> : <LoadingState />;
  return (
    <Suspense>
      <NavigationProgress />
      <Layout name={wishes.findLast(({ layout }) => layout)?.layout ?? 'dashboard'}>
        {denied ? refusal : <Outlet />}
      </Layout>
    </Suspense>
  );
}
