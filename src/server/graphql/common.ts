import type { ObjectRef, OutputShape, OutputType } from '@pothos/core';
import { RISK_RATINGS } from '@/domain/risk';
import type { Page, PageInfo } from '../db/paging';
import { builder } from './builder';

type Types = typeof builder.$inferSchemaTypes;

export const RiskRatingType = builder.enumType('RiskRating', { values: RISK_RATINGS });

export const SortType = builder.enumType('Sort', { values: ['ASC', 'DESC'] as const });

export const MessageType = builder.objectRef<{ message: string }>('MessageResult').implement({
  fields: (t) => ({ message: t.exposeString('message') }),
});

export const ResultType = builder.objectRef<{ result: boolean }>('BooleanResult').implement({
  fields: (t) => ({ result: t.exposeBoolean('result') }),
});

export const PageInfoType = builder.objectRef<PageInfo>('PageInfo').implement({
  fields: (t) => ({
    count: t.exposeInt('count'),
    numPages: t.exposeInt('numPages'),
    hasNext: t.exposeBoolean('hasNext'),
    hasPrevious: t.exposeBoolean('hasPrevious'),
  }),
});

export const pagingArgs = builder.args((t) => ({
  page: t.int({ description: 'Starts at 1.' }),
  numberElements: t.int({ description: '10 by default; -1 means all, up to 10,000.' }),
}));

/** The type `{ pageInfo, <field>: [item] }`. */
export function pageType<Item extends OutputType<Types>>(
  name: string,
  field: string,
  item: Item,
): ObjectRef<Types, Page<OutputShape<Types, Item>>> {
  const page = builder.objectRef<Page<unknown>>(name).implement({
    fields: (t) => ({
      pageInfo: t.expose('pageInfo', { type: PageInfoType }),
      [field]: t.field({ type: [item as ObjectRef<Types, unknown>], resolve: ({ rows }) => rows }),
    }),
  });
  return page as unknown as ObjectRef<Types, Page<OutputShape<Types, Item>>>;
}

/** The type `{ <field>: item }`, in which a mutation returns the record that it changed. */
export function payloadType<Item extends OutputType<Types>>(
  name: string,
  field: string,
  item: Item,
): ObjectRef<Types, OutputShape<Types, Item>> {
  const payload = builder.objectRef<unknown>(name).implement({
    fields: (t) => ({
      [field]: t.field({ type: item as ObjectRef<Types, unknown>, resolve: (record) => record }),
    }),
  });
  return payload as unknown as ObjectRef<Types, OutputShape<Types, Item>>;
}
