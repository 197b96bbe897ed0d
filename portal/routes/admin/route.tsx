import { tokens } from '@fluentui/react-components';
import { createFileRoute, Outlet, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useMe } from '@/api/me';
import { LoadingState } from '@/ui/states';
import { TabBar } from '@/ui/tab-bar';
import { ADMIN_TABS } from '../../admin-tabs';
import { PermissionDeniedPage } from '../../error-pages';
import { history } from '../../web-host';

export const Route = createFileRoute('/admin')({ component: Frame });

function Frame(): ReactNode {
  const me = useMe();
  const here = `${useLocation().pathname}/`;
  if (!me) return <LoadingState />;
  if (!me.isStaff) return <PermissionDeniedPage reason="Only the staff of this server may open this page." />;
  return (
    <>
      <div
        className="screen-only"
        style={{ marginBottom: 16, borderBottom: `1px solid ${tokens.colorNeutralStroke2}` }}
      >
        <TabBar
          label="Administration"
          tabs={ADMIN_TABS.map(({ label, path }) => ({ id: path, label }))}
          selected={ADMIN_TABS.findLast(({ path }) => here.startsWith(`${path}/`))?.path}
          onSelect={(path) => history.push(path)}
        />
      </div>
      <Outlet />
    </>
  );
}
