import { Button } from '@fluentui/react-components';
import { ArrowImportRegular, DeleteRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { counted } from '@/domain/wording';
import { ActionMenu } from '@/ui/action-menu';
import { CardGrid } from '@/ui/card-grid';
import { confirm } from '@/ui/confirm';
import { Muted, Properties, Section } from '@/ui/detail-frame';
import { formatSize } from '@/ui/file-drop';
import { Link } from '@/ui/link';
import { Loaded } from '@/ui/states';
import { RelativeTime } from '@/ui/time';
import { FeedDialog } from './feed-dialog';
import { FeedSources } from './feed-sources';

const FeedsQuery = graphql(`
  query AdvisoryFeeds {
    advisoryFeeds {
      id
      name
      format
      source
      size
      advisoryCount
      packageCount
      ecosystems
      newestTime
      importTime
      importedBy
      skipped {
        reason
        count
      }
    }
  }
`);

const DeleteFeed = graphql(`
  mutation DeleteAdvisoryFeed($feedId: Int!) {
    deleteAdvisoryFeed(feedId: $feedId) {
      result
    }
  }
`);

type Feed = ResultOf<typeof FeedsQuery>['advisoryFeeds'][number];

function FeedCard({ feed, onReplace }: { feed: Feed; onReplace: () => void }): ReactNode {
  const remove = useGraphqlMutation(DeleteFeed, { success: 'Feed removed' });
  const askToRemove = async (): Promise<void> => {
    const message =
      feed.format === 'osv'
        ? 'Its threats are cleared. Later scans verify as fixed the findings that rest on its advisories alone.'
        : 'Threats lose what it says of them, and tickets the priority that it gave them.';
    if (await confirm({ title: `Remove ${feed.name}?`, message, confirmLabel: 'Remove', danger: true }))
      remove.mutate({ feedId: feed.id });
  };
  const actions = [
    { label: 'Replace', icon: <ArrowImportRegular />, run: onReplace },
    { label: 'Remove', icon: <DeleteRegular />, run: askToRemove },
  ];
  return (
    <Section title={feed.name} controls={<ActionMenu label={`Actions for ${feed.name}`} actions={actions} />}>
      <Properties
        values={{
          Source: `${feed.source} (${formatSize(feed.size)})`,
          Holds: [
            counted(feed.advisoryCount, 'record'),
            feed.packageCount > 0 && `on ${counted(feed.packageCount, 'package')}`,
            feed.ecosystems.length > 0 && `of ${feed.ecosystems.join(', ')}`,
          ]
            .filter(Boolean)
            .join(' '),
          'Left out': feed.skipped
            .map(({ reason, count }) => `${count.toLocaleString('en')} ${reason}`)
            .join('; '),
          'Newest record': <RelativeTime time={feed.newestTime} />,
          [feed.importedBy ? 'Imported' : 'Loaded']: (
            <>
              <RelativeTime time={feed.importTime} />
              {feed.importedBy && `, by ${feed.importedBy}`}
            </>
          ),
        }}
      />
    </Section>
  );
}

export function FeedList(): ReactNode {
  const query = useGraphql(FeedsQuery, {});
  const [importing, setImporting] = useState<{ replaced?: Feed }>();
  const importButton = (
    <Button icon={<ArrowImportRegular />} onClick={() => setImporting({})}>
      Import a feed
    </Button>
  );
  return (
    <Section title="Advisory feeds" controls={importButton} bare>
      <FeedSources />
      <Loaded query={query}>
        {({ advisoryFeeds: feeds }) =>
          feeds.length === 0 ? (
            <Section>
              <Muted>
                None yet, so libraries are compared with a short built-in list. Switch a source on, or{' '}
                <Link to="/docs/threats#feeds" appearance="inline">
                  import its file
                </Link>
                .
              </Muted>
            </Section>
          ) : (
            <CardGrid width={440}>
              {feeds.map((feed) => (
                <FeedCard key={feed.id} feed={feed} onReplace={() => setImporting({ replaced: feed })} />
              ))}
            </CardGrid>
          )
        }
      </Loaded>
      {importing && (
        <FeedDialog
          replaced={importing.replaced}
          taken={query.data?.advisoryFeeds.map(({ name }) => name) ?? []}
          onClose={() => setImporting(undefined)}
        />
      )}
    </Section>
  );
}
