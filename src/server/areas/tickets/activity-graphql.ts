import { batchMany } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { MessageType, pageType, pagingArgs, payloadType } from '../../graphql/common';
import { loadUser, UserType } from '../accounts/graphql-types';
import { loadScan, ScanType } from '../scans/graphql-types';
import { editsOfTickets, listActivity } from './activity-store';
import { addComment, deleteComment, updateComment } from './comment-service';
import { TicketType } from './graphql-types';
import { EDIT_TYPES, type TicketEdit } from './tables';

const loadEdits = batchMany(editsOfTickets, (edit) => edit.ticketId);

const EditKindType = builder.enumType('TicketEditType', { values: EDIT_TYPES });

const EditType = builder.objectRef<TicketEdit>('TicketEdit').implement({
  description: "An entry in a ticket's log: a change or a comment.",
  fields: (t) => ({
    id: t.exposeInt('id'),
    editType: t.expose('editType', { type: EditKindType }),
    message: t.exposeString('message', { description: 'Markdown in a comment, and plain text otherwise.' }),
    previousText: t.exposeString('previousText', {
      nullable: true,
      description: 'The description that it replaced.',
    }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    modifiedTime: t.expose('modifiedTime', { type: 'DateTime', nullable: true }),
    editAuthor: t.field({
      type: UserType,
      nullable: true,
      description: 'Null when Glacis made the change.',
      resolve: (edit, _, context) => loadUser(context, edit.userId),
    }),
    ruleName: t.exposeString('ruleName', {
      nullable: true,
      description: 'The rule that made the change, as it was named then.',
    }),
    scan: t.field({
      type: ScanType,
      nullable: true,
      resolve: (edit, _, context) => loadScan(context, edit.scanId),
    }),
  }),
});

const ActivityPage = pageType('TicketActivityPage', 'entries', EditType);
const CommentResult = payloadType('CommentResult', 'comment', EditType);
const isComment = ({ editType }: TicketEdit): boolean => editType === 'COMMENT';

builder.objectFields(TicketType, (t) => ({
  edits: t.field({
    type: [EditType],
    description: 'Oldest first, without the comments.',
    resolve: async ({ id }, _, context) => (await loadEdits(context, id)).filter((edit) => !isComment(edit)),
  }),
  comments: t.field({
    type: [EditType],
    description: 'Oldest first.',
    resolve: async ({ id }, _, context) => (await loadEdits(context, id)).filter(isComment),
  }),
  activity: t.field({
    type: ActivityPage,
    description: 'Edits and comments together, newest first.',
    args: { ...pagingArgs, editTypes: t.arg({ type: [EditKindType] }) },
    resolve: ({ id }, filter, context) => listActivity(context, id, filter),
  }),
}));

builder.mutationFields((t) => ({
  addComment: t.field({
    type: CommentResult,
    description: 'The message is Markdown. `@name@example.com` notifies that member.',
    args: { ticketKey: t.arg.string({ required: true }), message: t.arg.string({ required: true }) },
    resolve: (_root, { ticketKey, message }, context) => addComment(context, ticketKey, message),
  }),
  updateComment: t.field({
    type: CommentResult,
    args: {
      commentId: t.arg.int({ required: true }),
      message: t.arg.string({ required: true }),
      previousMessage: t.arg.string({
        description: 'What the edit started from. A stale edit is refused with CONFLICT.',
      }),
    },
    resolve: (_root, { commentId, message, previousMessage }, context) =>
      updateComment(context, commentId, message, previousMessage),
  }),
  deleteComment: t.field({
    type: MessageType,
    args: { commentId: t.arg.int({ required: true }) },
    async resolve(_root, { commentId }, context) {
      await deleteComment(context, commentId);
      return { message: 'Comment deleted.' };
    },
  }),
}));
