import { batchMany } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { MessageType, payloadType } from '../../graphql/common';
import { loadUser, UserType } from '../accounts/graphql-types';
import { attach, deleteAttachment, getAttachment } from './attachment-service';
import { attachmentsOfTickets, type Attachment } from './attachment-store';
import { TicketType } from './graphql-types';

const loadAttachments = batchMany(attachmentsOfTickets, (attachment) => attachment.ticketId);

const AttachmentType = builder.objectRef<Attachment>('Attachment').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    size: t.exposeInt('size', { description: 'In bytes.' }),
    path: t.string({
      description: 'GET this for the content.',
      resolve: ({ id }) => `/apis/ticket/attachment/${id}/`,
    }),
    isProof: t.exposeBoolean('isProof', { description: 'The proof of a retest, which cannot be removed.' }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    author: t.field({
      type: UserType,
      nullable: true,
      resolve: ({ userId }, _, context) => loadUser(context, userId),
    }),
  }),
});

const AttachmentResult = payloadType('AttachmentResult', 'attachment', AttachmentType);

builder.objectField(TicketType, 'attachments', (t) =>
  t.field({ type: [AttachmentType], resolve: ({ id }, _, context) => loadAttachments(context, id) }),
);

builder.queryField('attachment', (t) =>
  t.field({
    type: AttachmentType,
    args: { attachmentId: t.arg.int({ required: true }) },
    resolve: (_root, { attachmentId }, context) => getAttachment(context, attachmentId),
  }),
);

builder.mutationFields((t) => ({
  addAttachment: t.field({
    type: AttachmentResult,
    args: { ticketKey: t.arg.string({ required: true }), file: t.arg({ type: 'Upload', required: true }) },
    resolve: (_root, { ticketKey, file }, context) => attach(context, ticketKey, file),
  }),
  deleteAttachment: t.field({
    type: MessageType,
    args: { attachmentId: t.arg.int({ required: true }) },
    async resolve(_root, { attachmentId }, context) {
      await deleteAttachment(context, attachmentId);
      return { message: 'Attachment deleted.' };
    },
  }),
}));
