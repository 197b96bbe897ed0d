import type { ServerConfig } from '../../config';
import { builder, PUBLIC } from '../../graphql/builder';
import { pageType, pagingArgs, ResultType } from '../../graphql/common';
import { listContactMessages, sendContactMessage } from './service';
import type { ContactMessage } from './store';

const HelpLinksType = builder.objectRef<ServerConfig>('HelpLinks').implement({
  description: 'Set by the operator. Where one is null, the portal leads to its own manual.',
  fields: (t) => ({
    docs: t.exposeString('docsUrl', { nullable: true }),
    faq: t.exposeString('faqUrl', { nullable: true }),
    website: t.exposeString('websiteUrl', { nullable: true }),
    social: t.stringList({ resolve: ({ socialUrl }) => socialUrl ?? [] }),
  }),
});

const ContactMessageType = builder.objectRef<ContactMessage>('ContactMessage').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    subject: t.exposeString('subject'),
    message: t.exposeString('message'),
    email: t.exposeString('email'),
    organisationName: t.exposeString('organisationName'),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
  }),
});

const ContactMessagePage = pageType('ContactMessagePage', 'messages', ContactMessageType);

builder.queryFields((t) => ({
  helpLinks: t.field({
    ...PUBLIC,
    type: HelpLinksType,
    resolve: (_root, _args, { platform }) => platform.config,
  }),
  contactMessages: t.field({
    type: ContactMessagePage,
    description: 'For staff: what users sent to support, newest first.',
    args: pagingArgs,
    resolve: (_root, paging, context) => listContactMessages(context, paging),
  }),
}));

builder.mutationField('sendContactMessage', (t) =>
  t.field({
    type: ResultType,
    description: 'Stores a message for the staff of this server, and notifies them.',
    args: { subject: t.arg.string({ required: true }), message: t.arg.string({ required: true }) },
    resolve: async (_root, { subject, message }, context) => {
      await sendContactMessage(context, subject, message);
      return { result: true };
    },
  }),
);
