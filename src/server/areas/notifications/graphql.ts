import { NOTIFICATION_LEVELS } from '@/domain/notification';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, ResultType } from '../../graphql/common';
import { acknowledgeNotifications, listNotifications } from './service';
import type { Notification } from './store';

const LevelType = builder.enumType('NotificationLevel', { values: NOTIFICATION_LEVELS });

const NotificationType = builder.objectRef<Notification>('Notification').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    level: t.expose('level', { type: LevelType }),
    message: t.exposeString('message'),
    path: t.exposeString('path', { nullable: true }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
  }),
});

const NotificationPage = pageType('NotificationPage', 'notifications', NotificationType);

builder.queryField('notifications', (t) =>
  t.field({
    type: NotificationPage,
    description: "The caller's unacknowledged notifications, newest first.",
    args: { ...pagingArgs, levels: t.arg({ type: [LevelType] }) },
    resolve: (_root, filter, context) => listNotifications(context, filter),
  }),
);

builder.mutationField('acknowledgeNotifications', (t) =>
  t.field({
    type: ResultType,
    args: { notificationIds: t.arg.intList({ description: 'Leave it out to acknowledge all.' }) },
    async resolve(_root, { notificationIds }, context) {
      await acknowledgeNotifications(context, notificationIds);
      return { result: true };
    },
  }),
);
