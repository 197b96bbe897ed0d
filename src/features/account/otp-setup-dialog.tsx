import { makeStyles, tokens } from '@fluentui/react-components';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { CopyButton } from '@/ui/copy-button';
import { Muted } from '@/ui/detail-frame';
import { CodeField, PasswordField } from './account-form';
import { FieldsDialog } from './fields-dialog';
import { RecoveryCodesDialog } from './recovery-codes-dialog';

const BeginOtpSetup = graphql(`
  mutation BeginOtpSetup($password: String!) {
    beginOtpSetup(password: $password) {
      secret
      uri
    }
  }
`);

const EnableOtp = graphql(`
  mutation EnableOtp($code: String!) {
    enableOtp(code: $code) {
      recoveryCodes
    }
  }
`);

const useStyles = makeStyles({
  secret: { display: 'grid', justifyItems: 'center', gap: '6px', textAlign: 'center' },
  picture: { borderRadius: tokens.borderRadiusLarge },
});

/** Asks for the password, shows the QR code, checks one code, and ends with the recovery codes. */
export function OtpSetupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const styles = useStyles();
  const begin = useGraphqlMutation(BeginOtpSetup, { quiet: true });
  const enable = useGraphqlMutation(EnableOtp, { quiet: true, success: 'One-time codes are on' });
  if (enable.data)
    return <RecoveryCodesDialog codes={enable.data.enableOtp.recoveryCodes} onClose={onClose} />;
  const setup = begin.data?.beginOtpSetup;
  const { isPending, error } = setup ? enable : begin;
  return (
    <FieldsDialog
      title="Set up one-time codes"
      submitLabel={setup ? 'Switch on' : 'Continue'}
      pending={isPending}
      error={error}
      onSubmit={(field) =>
        setup ? enable.mutate({ code: field('code') }) : begin.mutate({ password: field('password') })
      }
      onClose={onClose}
    >
      {setup
        ? 'Scan this with an authenticator app, then type the six digits that it shows.'
        : 'First, confirm that it is you.'}
      {setup && (
        <div className={styles.secret}>
          <QRCodeSVG value={setup.uri} size={196} marginSize={4} title="QR code" className={styles.picture} />
          <Muted>Or type this key into the app:</Muted>
          <span>
            <code>{setup.secret.replace(/.{4}(?!$)/g, '$& ')}</code>{' '}
            <CopyButton text={setup.secret} label="Copy the key" />
          </span>
        </div>
      )}
      {setup ? (
        <CodeField autoFocus hint="Your other browsers and your extensions are then logged out." />
      ) : (
        <PasswordField />
      )}
    </FieldsDialog>
  );
}
