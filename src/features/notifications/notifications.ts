import { graphql } from '@/api/graphql';
import { useLocalNotifications } from '@/api/local-notifications';
import { useGraphql } from '@/api/use-graphql';

export const SHOWN_AT_FIRST = 4;
export const POLL_MS = 15_000;

export const NotificationsQuery = graphql(`
  query Notifications($numberElements: Int) {
    notifications(page: 1, numberElements: $numberElements) {
      pageInfo {
        count
      }
      notifications {
        id
        level
        message
        path
        createdTime
      }
    }
  }
`);

export function useNotificationCount(): number {
  const { data } = useGraphql(NotificationsQuery, { numberElements: SHOWN_AT_FIRST }, { poll: POLL_MS });
  return useLocalNotifications().length + (data?.notifications.pageInfo.count ?? 0);
}
