import { makeStyles } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { downloadFile } from '@/api/download';
import { useHost } from '@/api/host-context';
import { usePermissions } from '@/api/me';
import { API_EXPLORER_PATH, API_KEYS_PATH, SCHEMA_PATH } from '@/domain/api-key';
import type { Action } from '@/ui/action';
import { PageHeader } from '@/ui/page-header';
import { TabBar } from '@/ui/tab-bar';

const TABS = {
  [API_KEYS_PATH]: {
    label: 'Keys',
    title: 'API keys',
    description: 'For pipelines and scripts. A key belongs to the organisation, and has a role of its own.',
  },
  [API_EXPLORER_PATH]: {
    label: 'Explorer',
    title: 'API explorer',
    description: "Try the GraphQL API on this organisation's data, as yourself.",
  },
};

const useStyles = makeStyles({ tabs: { marginBottom: '16px' } });

/** Only an admin has keys to turn to. */
export function ApiHeader({
  path,
  actions = [],
}: {
  path: keyof typeof TABS;
  actions?: Action[];
}): ReactNode {
  const styles = useStyles();
  const host = useHost();
  const isAdmin = usePermissions().includes('ADMIN');
  const { title, description } = TABS[path];
  const download: Action = {
    label: 'Download the schema',
    icon: <ArrowDownloadRegular />,
    run: () => downloadFile(host, SCHEMA_PATH, 'schema.graphql'),
  };
  return (
    <>
      <PageHeader title={title} description={description} actions={[download, ...actions]} />
      {isAdmin && (
        <TabBar
          label="API"
          className={styles.tabs}
          tabs={Object.entries(TABS).map(([id, { label }]) => ({ id, label }))}
          selected={path}
          onSelect={(to) => host.openLink(to)}
        />
      )}
    </>
  );
}
