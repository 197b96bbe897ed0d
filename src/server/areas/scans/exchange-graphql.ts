import type { HttpHeader } from '@/domain/evidence';
import type { RecordedExchange } from '@/domain/exchange';
import { EXCHANGE_PURPOSES } from '@/domain/scan';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs } from '../../graphql/common';
import { requireFewWords } from '../../text-input';
import { getExchange } from './exchange-recorder';
import { pageOfExchanges } from './exchange-store';
import { ScanType } from './graphql-types';
import { recordsOf } from './retention/pruned';
import type { ExchangeLine } from './tables';

export const PurposeType = builder.enumType('ExchangePurpose', {
  values: [...EXCHANGE_PURPOSES, 'capture'] as const,
});

const LineType = builder.objectRef<ExchangeLine>('ExchangeLine').implement({
  fields: (t) => ({
    scanId: t.exposeInt('scanId', { description: 'The web scan, or the scan of the capture that holds it.' }),
    number: t.exposeInt('number', { description: 'From 1, within its scan.' }),
    time: t.expose('time', { type: 'DateTime' }),
    milliseconds: t.exposeInt('milliseconds'),
    purpose: t.expose('purpose', { type: PurposeType }),
    method: t.exposeString('method'),
    url: t.exposeString('url'),
    status: t.exposeInt('status', { nullable: true, description: 'Null when no answer came.' }),
    size: t.exposeFloat('size', { nullable: true, description: "Of the answer's body, in bytes." }),
    contentType: t.exposeString('contentType', { nullable: true, description: "The answer's media type." }),
  }),
});

const HeaderType = builder.objectRef<HttpHeader>('HttpHeader').implement({
  fields: (t) => ({ name: t.exposeString('name'), value: t.exposeString('value') }),
});

const RequestType = builder.objectRef<RecordedExchange['request']>('HttpRequest').implement({
  fields: (t) => ({
    method: t.exposeString('method'),
    url: t.exposeString('url'),
    httpVersion: t.exposeString('httpVersion', { nullable: true, description: 'Only a capture tells.' }),
    headers: t.expose('headers', { type: [HeaderType] }),
    body: t.exposeString('body', { nullable: true }),
  }),
});

const ResponseType = builder.objectRef<NonNullable<RecordedExchange['response']>>('HttpResponse').implement({
  fields: (t) => ({
    status: t.exposeInt('status'),
    reason: t.exposeString('reason', { nullable: true, description: 'Only a capture tells.' }),
    size: t.exposeFloat('size', { description: 'Of the whole body, in bytes.' }),
    headers: t.expose('headers', { type: [HeaderType] }),
    body: t.exposeString('body', { nullable: true }),
  }),
});

export const ExchangeType = builder.objectRef<RecordedExchange>('Exchange').implement({
  description: 'Secrets are masked, and bodies cut to a limit.',
  fields: (t) => ({
    time: t.field({ type: 'DateTime', resolve: ({ time }) => new Date(time) }),
    milliseconds: t.int({ resolve: ({ milliseconds }) => Math.round(milliseconds) }),
    request: t.expose('request', { type: RequestType }),
    response: t.expose('response', { type: ResponseType, nullable: true }),
    error: t.exposeString('error', { nullable: true, description: 'Why no answer came.' }),
  }),
});

export const ExchangePage = pageType('ExchangePage', 'exchanges', LineType);

builder.objectFields(ScanType, (t) => ({
  exchanges: t.field({
    type: ExchangePage,
    description: 'The requests of a web scan, in the order in which they were recorded.',
    args: {
      ...pagingArgs,
      searches: t.arg.stringList({
        description: 'Each is part of the URL, or is the method, the status, or its class, such as 5xx.',
      }),
      purposes: t.arg({ type: [PurposeType] }),
    },
    resolve(scan, filter, context) {
      requireFewWords(filter.searches);
      return pageOfExchanges(context, recordsOf(scan), filter);
    },
  }),
  exchange: t.field({
    type: ExchangeType,
    args: { number: t.arg.int({ required: true }) },
    resolve: (scan, { number }, context) => getExchange(context, recordsOf(scan), number),
  }),
  droppedExchanges: t.exposeInt('droppedExchanges', {
    description: 'Requests that were sent after the record was full.',
  }),
}));
