import type { ReactNode } from 'react';
import { INTEGRATIONS_PATH } from '@/domain/integration';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';

interface IntegrationHeaderProps {
  title: string;
  description: string;
  manualPath: string;
  chips?: ReactNode;
}

export function IntegrationHeader({ description, manualPath, ...rest }: IntegrationHeaderProps): ReactNode {
  return (
    <PageHeader
      {...rest}
      trail={[{ label: 'Integrations', to: INTEGRATIONS_PATH }]}
      description={
        <>
          {description}{' '}
          <Link to={manualPath} appearance="inline">
            How it works
          </Link>
        </>
      }
    />
  );
}
