import { createFileRoute, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EXTENSIONS_PATH, fragmentWithCode, PAIRED_FRAGMENT, PAIRING_PATH } from '@/domain/pairing';
import { AccountHeading } from '@/features/account/account-form';
import { ApprovalForm } from '@/features/extension/approval-form';
import { InstallSteps } from '@/features/extension/install-steps';
import { Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { useQueryValue } from '../query-string';
import { history } from '../web-host';

export const Route = createFileRoute('/crosscom')({ component: Page, staticData: { layout: 'account' } });

function Page(): ReactNode {
  const { hash } = useLocation();
  const challenge = useQueryValue('challenge');
  const label = useQueryValue('name') ?? '';

  if (challenge) {
    return (
      <Stack>
        <AccountHeading title="Pair the extension?">
          The Glacis extension asks to act in your name.
        </AccountHeading>
        <ApprovalForm
          challenge={challenge}
          suggestedLabel={label}
          onCode={(code) => history.replace(`${PAIRING_PATH}#${fragmentWithCode(code)}`)}
        />
      </Stack>
    );
  }
  return (
    <Stack>
      {hash === PAIRED_FRAGMENT ? (
        <AccountHeading title="The extension is paired">
          You can close this tab. On any site, click Glacis in the toolbar to see what is known about it.
        </AccountHeading>
      ) : hash ? (
        <AccountHeading title="Approved">
          The extension is collecting its token. If this page does not change, its panel was closed: open it
          and pair again.
        </AccountHeading>
      ) : (
        <>
          <AccountHeading title="Pair the extension">Pairing starts in the extension.</AccountHeading>
          <InstallSteps />
        </>
      )}
      <Link to={EXTENSIONS_PATH}>Your paired browsers</Link>
    </Stack>
  );
}
