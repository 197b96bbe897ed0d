import { builder } from '../../../graphql/builder';
import { pageType, pagingArgs } from '../../../graphql/common';
import { JobResult } from '../../../graphql/job';
import { filterArgs, filterOf } from '../graphql-filter';
import { startExport } from './export-job';
import { getImport, previewImport, startImport, type ImportRequest, type Preview } from './import-service';
import { listRefusals, type Import, type RefusedRow } from './import-store';
import type { RowResult } from './land-rows';

const importArgs = builder.args((t) => ({
  csvContent: t.string(),
  file: t.field({ type: 'Upload', description: 'CSV or .xlsx, in place of csvContent.' }),
  createOwner: t.boolean({ description: 'Without it, a row that names an unknown owner is refused.' }),
  createLocation: t.boolean({ description: 'Without it, a row that names an unknown location is refused.' }),
  updateAssetIfExists: t.boolean({ description: 'Without it, an asset that exists is skipped.' }),
}));

const requestOf = (args: { [Name in keyof ImportRequest]?: ImportRequest[Name] | null }): ImportRequest => ({
  ...args,
  createOwner: args.createOwner ?? false,
  createLocation: args.createLocation ?? false,
  updateAssetIfExists: args.updateAssetIfExists ?? false,
});

const PreviewRowType = builder.objectRef<RowResult>('AssetImportRow').implement({
  fields: (t) => ({
    line: t.exposeInt('line'),
    outcome: t.exposeString('outcome', { description: 'created, updated, skipped or refused.' }),
    reason: t.exposeString('reason', { nullable: true }),
    asset: t.string({ resolve: (row) => row.asset ?? row.values.asset ?? '' }),
    type: t.string({ resolve: (row) => row.type ?? row.values.type ?? '' }),
    owner: t.string({ resolve: ({ values }) => values.owner ?? '' }),
    location: t.string({ resolve: ({ values }) => values.location ?? '' }),
    tags: t.string({ resolve: ({ values }) => values.tags ?? '' }),
  }),
});

const PreviewType = builder.objectRef<Preview>('AssetImportPreview').implement({
  fields: (t) => ({
    columns: t.exposeStringList('columns'),
    ignoredColumns: t.exposeStringList('ignoredColumns'),
    rowCount: t.exposeInt('rowCount'),
    rows: t.expose('rows', { type: [PreviewRowType], description: 'What would become of the first 100.' }),
  }),
});

const RefusedRowType = builder.objectRef<RefusedRow>('AssetImportRefusal').implement({
  fields: (t) => ({
    line: t.exposeInt('line'),
    asset: t.exposeString('asset'),
    reason: t.exposeString('reason'),
  }),
});
const RefusalPage = pageType('AssetImportRefusalPage', 'rows', RefusedRowType);

const ImportType = builder.objectRef<Import>('AssetImport').implement({
  fields: (t) => ({
    created: t.exposeInt('created'),
    updated: t.exposeInt('updated'),
    skipped: t.exposeInt('skipped', { description: 'Rows whose asset existed, and stayed as it was.' }),
    refused: t.exposeInt('refused'),
    refusals: t.field({
      type: RefusalPage,
      args: pagingArgs,
      resolve: ({ jobId }, paging, context) => listRefusals(context, jobId, paging),
    }),
  }),
});

builder.queryField('assetImport', (t) =>
  t.field({
    type: ImportType,
    description: "What one of the caller's imports has done so far.",
    args: { jobId: t.arg.string({ required: true }) },
    resolve: (_root, { jobId }, context) => getImport(context, jobId),
  }),
);

builder.mutationFields((t) => ({
  bulkCsvCreateOrUpdateNgAssets: t.field({
    type: JobResult,
    args: importArgs,
    resolve: (_root, args, context) => startImport(context, requestOf(args)),
  }),
  previewAssetImport: t.field({
    type: PreviewType,
    description: 'Changes nothing.',
    args: importArgs,
    resolve: (_root, args, context) => previewImport(context, requestOf(args)),
  }),
  exportAssets: t.field({
    type: JobResult,
    args: { ...filterArgs, csvHeaders: t.arg.stringList({ description: 'The columns to write.' }) },
    resolve: (_root, args, context) => startExport(context, filterOf(args), args.csvHeaders),
  }),
}));
