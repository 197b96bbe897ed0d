import { ProgressBar } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { useUpload } from '@/api/use-upload';
import { type BuildFiles, BuildFilesFields } from '@/ui/build-files-fields';
import { Muted } from '@/ui/detail-frame';
import { FileDrop } from '@/ui/file-drop';
import { FormDialog } from '@/ui/form-dialog';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { CodeBlock } from '@/ui/text/code-block';

const PlanQuery = graphql(`
  query VerificationPlan($key: String!) {
    ticket(ticketKey: $key) {
      verificationPlan {
        urls
        networks
        scanProfiles
        apps
        appProfile
        otherSteps
        needsImport
      }
    }
  }
`);

const VerifyFix = graphql(`
  mutation VerifyFix($key: String!, $application: Upload, $mapping: Upload, $sboms: [Upload!]) {
    verifyFix(ticketKey: $key, application: $application, mapping: $mapping, sboms: $sboms) {
      scans {
        id
      }
    }
  }
`);

export function VerifyDialog({
  ticketKey: key,
  onClose,
}: {
  ticketKey: string;
  onClose: () => void;
}): ReactNode {
  const query = useGraphql(PlanQuery, { key });
  const [application, setApplication] = useState<File>();
  const [files, setFiles] = useState<BuildFiles>({});
  const verify = useUpload(VerifyFix, { quiet: true, onSuccess: onClose });
  const plan = query.data?.ticket.verificationPlan;
  const onlyInforms = plan !== undefined && plan.scanProfiles.length + plan.apps.length === 0;
  return (
    <FormDialog
      title={`Verify the fix of ${key}`}
      submitLabel={onlyInforms ? 'Close' : 'Start scan'}
      cancelLabel={onlyInforms ? null : 'Cancel'}
      width={560}
      pending={verify.isPending}
      error={verify.error}
      onSubmit={onlyInforms ? onClose : () => verify.mutate({ key, application, ...files })}
      onClose={() => {
        verify.cancel();
        onClose();
      }}
    >
      <Loaded query={query}>
        {({ ticket }) => {
          const { urls, networks, scanProfiles, apps, appProfile, otherSteps, needsImport } =
            ticket.verificationPlan;
          return (
            <>
              {scanProfiles.length > 0 && (
                <>
                  Glacis scans only what this ticket needs:
                  <CodeBlock code={[...urls, ...networks].join('\n')} />
                  <Muted>
                    It repeats the {scanProfiles.join(' and the ')} that found the problem, with its login and
                    options. By starting, you state that you are authorised to test these addresses.
                  </Muted>
                </>
              )}
              {apps.length > 0 && (
                <FileDrop
                  label="New build"
                  prompt="Drop the new build here, or choose it"
                  hint={`The build of ${apps.join(' or ')} that holds the fix. It gets a ${appProfile}.`}
                  file={application}
                  disabled={verify.isPending}
                  onChange={setApplication}
                />
              )}
              {application && (
                <BuildFilesFields
                  takesMapping={!/\.ipa$/i.test(application.name)}
                  files={files}
                  onChange={setFiles}
                />
              )}
              {otherSteps.map((step) => (
                <Notice key={step} type="info">
                  {step}
                </Notice>
              ))}
              {needsImport && <Link to="/scan/import">Import a report</Link>}
            </>
          );
        }}
      </Loaded>
      {verify.isPending && application && <ProgressBar aria-label="Upload" value={verify.progress} />}
    </FormDialog>
  );
}
