import { MAX_FOLDERS, type HttpFolder } from '@/explore/traffic/folders';
import { builder } from '../../../graphql/builder';
import { pagingArgs } from '../../../graphql/common';
import { ExchangePage, ExchangeType, PurposeType } from '../../scans/exchange-graphql';
import { recordsOf } from '../../scans/retention/pruned';
import { IdeType } from '../graphql-types';
import { findExchange, listExchanges, listFolders } from '../../scans/traffic/http-service';

const FilterInput = builder.inputType('HttpFilter', {
  description: 'An exchange must match every field that is given.',
  fields: (t) => ({
    folder: t.string({ description: 'The id of a folder in which it lies.' }),
    searches: t.stringList({
      description: 'Each is part of the URL, or is the method, the status, or its class, such as 5xx.',
    }),
    contents: t.stringList({ description: 'Each is part of a header or a body.' }),
    hosts: t.stringList({ description: 'One is part of the host.' }),
    methods: t.stringList(),
    statuses: t.stringList({ description: 'Such as 404 or 4xx, or none for no answer.' }),
    contentTypes: t.stringList({ description: "One is part of the answer's media type." }),
    purposes: t.field({ type: [PurposeType] }),
  }),
});

const urlOf = (id: string): URL | undefined => (URL.canParse(id) ? new URL(id) : undefined);

const FolderType = builder.objectRef<HttpFolder>('HttpFolder').implement({
  description: 'An origin, or a path on it.',
  fields: (t) => ({
    id: t.exposeString('id', { description: 'Its URL, without a final slash.' }),
    name: t.string({ resolve: ({ id }) => id.slice(id.lastIndexOf('/') + 1) }),
    host: t.string({ resolve: ({ id }) => urlOf(id)?.hostname ?? '' }),
    port: t.int({ resolve: ({ id }) => Number(urlOf(id)?.port) || (id.startsWith('https:') ? 443 : 80) }),
    count: t.exposeInt('count', { description: 'Of the exchanges in it and below it.' }),
    children: t.exposeStringList('children', { description: 'Their ids.' }),
  }),
});

builder.objectFields(IdeType, (t) => ({
  httpExchanges: t.field({
    type: ExchangePage,
    description: "A web scan's requests, or those in the captures of an app's scan.",
    args: { ...pagingArgs, filter: t.arg({ type: FilterInput }) },
    resolve: (scan, { filter, ...paging }, context) =>
      listExchanges(context, recordsOf(scan), filter, paging),
  }),
  httpExchange: t.field({
    type: ExchangeType,
    args: {
      scanId: t.arg.int({ required: true, description: 'As its line gives it.' }),
      number: t.arg.int({ required: true }),
    },
    resolve: (scan, wanted, context) => findExchange(context, recordsOf(scan), wanted),
  }),
  httpFolders: t.field({
    type: [FolderType],
    description: `Those that hold a matching exchange, from the origins down. At most ${MAX_FOLDERS}.`,
    args: { filter: t.arg({ type: FilterInput }) },
    resolve: (scan, { filter }, context) => listFolders(context, recordsOf(scan), filter),
  }),
}));
