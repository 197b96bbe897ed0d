import { Refusal } from '@/domain/errors';
import { fetchWindow } from '../../db/paging';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs } from '../../graphql/common';
import { askApp } from './explorer-service';
import { IdeType } from './graphql-types';
import { BinaryType, FunctionType, SearchType, StringType, UsageType } from './native-types';

const MAX_MATCHES = 200;

const FunctionPage = pageType('NativeFunctionPage', 'functions', FunctionType);
const StringPage = pageType('NativeStringPage', 'strings', StringType);
const UsagePage = pageType('NativeUsagePage', 'usages', UsageType);

const sliceArgs = builder.args((t) => ({
  path: t.string({ required: true }),
  cpu: t.string({ description: 'The first slice by default.' }),
}));

const filterArgs = builder.args((t) => ({
  search: t.string({ description: 'A part of the name or value, in any letter case.' }),
  name: t.string({ description: 'The whole name or value.' }),
}));

builder.objectFields(IdeType, (t) => ({
  nativeBinaries: t.field({
    type: [BinaryType],
    description: 'The Mach-O and ELF files of the app.',
    resolve: async (scan, _, context) =>
      (await askApp(context, scan, 'nativeBinaries', undefined)).map((binary) => ({ ...binary, scan })),
  }),
  nativeFunctions: t.field({
    type: FunctionPage,
    description: 'In the order of their addresses.',
    args: {
      ...sliceArgs,
      ...filterArgs,
      ...pagingArgs,
      imported: t.arg.boolean({ description: 'Lists what it imports instead.' }),
    },
    resolve: (scan, args, context) =>
      fetchWindow(args, async (window) => {
        const { count, rows } = await askApp(context, scan, 'nativeFunctions', { ...args, ...window });
        return { count, rows: rows.map((row) => ({ ...row, scan, among: rows.length })) };
      }),
  }),
  nativeFunction: t.field({
    type: FunctionType,
    nullable: true,
    description: 'The function that holds an address, or the import whose slot it is.',
    args: { ...sliceArgs, symbol: t.arg.string({ required: true }) },
    async resolve(scan, args, context) {
      const found = await askApp(context, scan, 'nativeFunction', args);
      return found && { ...found, scan, among: 1 };
    },
  }),
  nativeStrings: t.field({
    type: StringPage,
    description: 'In the order of their addresses.',
    args: { ...sliceArgs, ...filterArgs, ...pagingArgs },
    resolve: (scan, args, context) =>
      fetchWindow(args, (window) => askApp(context, scan, 'nativeStrings', { ...args, ...window })),
  }),
  nativeUsages: t.field({
    type: UsagePage,
    description: 'The instructions of a slice that call or refer to a function, an import or a string.',
    args: { ...sliceArgs, ...pagingArgs, symbol: t.arg.string({ required: true }) },
    resolve: (scan, args, context) =>
      fetchWindow(args, async (window) => {
        const { count, rows } = await askApp(context, scan, 'nativeUsages', { ...args, ...window });
        return {
          count,
          rows: rows.map((row) => ({ ...row, within: { ...row.within, scan, among: rows.length } })),
        };
      }),
  }),
  nativeSearch: t.field({
    type: SearchType,
    description: 'Looks through the function names, imports and strings of all binaries.',
    args: {
      search: t.arg.string({ required: true }),
      limit: t.arg.int({ description: `50 by default, and at most ${MAX_MATCHES}.` }),
    },
    resolve(scan, { search, limit }, context) {
      if (limit != null && (limit < 1 || limit > MAX_MATCHES))
        throw new Refusal(`limit must be from 1 to ${MAX_MATCHES}.`);
      return askApp(context, scan, 'nativeSearch', { search, limit: limit ?? 50 });
    },
  }),
}));
