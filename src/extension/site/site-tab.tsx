import { Button } from '@fluentui/react-components';
import { ArrowLeftRegular, SearchRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { Row, Stack } from '@/ui/detail-frame';
import { EmptyState, Loaded } from '@/ui/states';
import { returnToTab, useFollowed } from '../panel/active-tab';
import { NotASite } from '../panel/not-a-site';
import { usePanelStyles } from '../panel/panel-styles';
import { useShownTarget } from '../panel/shown-target';
import type { Target } from '../panel/target';
import { OpenWork } from './open-work';
import { type Site, SiteQuery } from './site';
import { SiteActions } from './site-actions';
import { SiteCandidate } from './site-candidate';
import { type DialogName, SiteDialog } from './site-dialog';
import { SiteFacts } from './site-facts';
import { SiteHeading } from './site-heading';

interface OpenDialog {
  name: DialogName;
  target: Target;
  site: Site;
}

function SiteView({
  target,
  onDialog,
}: {
  target: Target;
  onDialog: (dialog: OpenDialog) => void;
}): ReactNode {
  const query = useGraphql(SiteQuery, { host: target.host });
  return (
    <>
      <SiteHeading target={target} site={query.data?.site} />
      <Loaded query={query}>
        {({ site }) => (
          <>
            {site.candidate && <SiteCandidate candidate={site.candidate} />}
            <SiteActions site={site} open={(name) => onDialog({ name, target, site })} />
            <SiteFacts site={site} onEdit={() => onDialog({ name: 'inventory', target, site })} />
            <OpenWork site={site} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function SiteTab(): ReactNode {
  const styles = usePanelStyles();
  const { tab, asked } = useFollowed();
  const target = useShownTarget();
  // A dialog keeps its own site, so that a look at another tab loses nothing that was typed.
  const [dialog, setDialog] = useState<OpenDialog>();
  const nothing =
    asked === undefined ? (
      tab && <NotASite />
    ) : (
      <EmptyState title="That is not a host or a web address" icon={<SearchRegular />}>
        Select a name such as example.com, an IP address or a URL.
      </EmptyState>
    );
  return (
    <Stack gap={14} className={styles.page}>
      {asked !== undefined && (
        <Row>
          <Button size="small" icon={<ArrowLeftRegular />} onClick={returnToTab}>
            Back to this tab
          </Button>
        </Row>
      )}
      {target ? <SiteView key={target.host} target={target} onDialog={setDialog} /> : nothing}
      {dialog && <SiteDialog {...dialog} onClose={() => setDialog(undefined)} />}
    </Stack>
  );
}
