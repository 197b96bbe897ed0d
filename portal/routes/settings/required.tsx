import { Button, Divider, useFocusFinders } from '@fluentui/react-components';
import { BuildingRegular } from '@fluentui/react-icons';
import { createFileRoute } from '@tanstack/react-router';
import { type ReactNode, useCallback } from 'react';
import { useMe } from '@/api/me';
import { LOGIN_PATH, safeRedirect } from '@/domain/portal-path';
import { BarrierSteps } from '@/features/account/barrier-steps';
import { useLogOutAction } from '@/features/account/log-out';
import { useLeaveAction } from '@/features/organisation/leave-organisation';
import { useSwitchOrganisation } from '@/features/organisation/switch-organisation';
import { ActionButton } from '@/ui/action-button';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { useQueryValue } from '../../query-string';
import { endSession } from '../../session';
import { history, pathBefore } from '../../web-host';

export const Route = createFileRoute('/settings/required')({
  component: Page,
  staticData: { layout: 'account' },
});

function Page(): ReactNode {
  const me = useMe();
  const wanted = safeRedirect(useQueryValue('redirect'));
  const switchTo = useSwitchOrganisation();
  const leaving = useLeaveAction();
  const logOut = useLogOutAction((problem) => endSession(LOGIN_PATH, { problem }));
  // Fluent shows the page to screen readers again a moment after a dialog has closed, and only if some component
  // still uses its focus manager. So this one does, and after a dialog it is left by loading a fresh page.
  useFocusFinders();
  const goOn = useCallback(
    (afterSetup: boolean) => (afterSetup ? location : history).replace(wanted),
    [wanted],
  );
  if (!me?.organisation) return null;
  return (
    <Stack>
      <BarrierSteps
        organisation={me.organisation}
        ssoPath={pathBefore('/account/sso', wanted)}
        onPassed={goOn}
      />
      <Divider />
      <Stack gap={8}>
        <Muted>You are logged in as {me.email}.</Muted>
        {me.organisation.barrier === 'SSO_REQUIRED' && (
          <Row gap={12}>
            <Link to="/settings/profile" appearance="inline">
              Profile
            </Link>
            <Link to="/settings/accountsecurity" appearance="inline">
              Account security
            </Link>
            {me.isStaff && (
              <Link to="/admin" appearance="inline">
                Administration
              </Link>
            )}
          </Row>
        )}
        {me.organisations
          .filter(({ id }) => id !== me.organisation?.id)
          .map(({ id, name }) => (
            <Button key={id} icon={<BuildingRegular />} onClick={() => switchTo(id)}>
              Switch to {name}
            </Button>
          ))}
        <ActionButton action={{ ...leaving(me.organisation.id), label: `Leave ${me.organisation.name}` }} />
        <ActionButton action={logOut} />
      </Stack>
    </Stack>
  );
}
