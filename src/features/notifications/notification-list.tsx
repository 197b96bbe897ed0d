import { Button, makeStyles, tokens } from '@fluentui/react-components';
import {
  AlertRegular,
  CheckmarkRegular,
  ErrorCircleFilled,
  InfoFilled,
  WarningFilled,
} from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { dismissLocally, useLocalNotifications } from '@/api/local-notifications';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import type { NotificationLevel } from '@/domain/notification';
import { Feed, FeedItem } from '@/ui/feed';
import { EmptyState, Loaded } from '@/ui/states';
import { formatNotificationDate } from './notification-date';
import { NotificationsQuery, POLL_MS, SHOWN_AT_FIRST } from './notifications';

const MOST_SHOWN = 500;

const Acknowledge = graphql(`
  mutation Acknowledge($notificationIds: [Int!]) {
    acknowledgeNotifications(notificationIds: $notificationIds) {
      result
    }
  }
`);

const ICONS: Record<NotificationLevel, ReactNode> = {
  error: <ErrorCircleFilled aria-label="Error" color={tokens.colorPaletteRedForeground1} />,
  warning: <WarningFilled aria-label="Warning" color={tokens.colorPaletteDarkOrangeForeground1} />,
  info: <InfoFilled color={tokens.colorBrandForeground1} />,
};

const useStyles = makeStyles({
  foot: { display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', gap: '8px', padding: '12px 0' },
});

/** The notifications that the user has not yet marked as seen. */
export function NotificationList(): ReactNode {
  const styles = useStyles();
  const [all, setAll] = useState(false);
  const numberElements = all ? MOST_SHOWN : SHOWN_AT_FIRST;
  const query = useGraphql(
    NotificationsQuery,
    { numberElements },
    { keepPrevious: true, poll: all ? POLL_MS : undefined },
  );
  const { mutate: acknowledge } = useGraphqlMutation(Acknowledge);
  const local = useLocalNotifications();
  const markSeen = (id: number | string): void =>
    typeof id === 'string' ? dismissLocally(id) : acknowledge({ notificationIds: [id] });
  const markAllSeen = (): void => {
    dismissLocally();
    acknowledge({});
  };
  return (
    <Loaded query={query}>
      {({ notifications: { pageInfo, notifications } }) =>
        local.length + pageInfo.count === 0 ? (
          <EmptyState title="No new notifications" icon={<AlertRegular />} />
        ) : (
          <>
            <Feed label="Notifications">
              {[...local, ...notifications]
                .slice(0, numberElements)
                .map(({ id, level, message, path, createdTime }) => (
                  <FeedItem
                    key={id}
                    icon={ICONS[level]}
                    text={message}
                    path={path}
                    dismiss={{ label: 'Mark as seen', run: () => markSeen(id) }}
                  >
                    {formatNotificationDate(createdTime)}
                  </FeedItem>
                ))}
            </Feed>
            <div className={styles.foot}>
              <Button icon={<CheckmarkRegular />} onClick={markAllSeen}>
                Mark All as Seen
              </Button>
              {local.length + pageInfo.count > SHOWN_AT_FIRST && (
                <Button appearance="subtle" onClick={() => setAll(!all)}>
                  {all ? 'View less' : 'View all'}
                </Button>
              )}
            </div>
          </>
        )
      }
    </Loaded>
  );
}
