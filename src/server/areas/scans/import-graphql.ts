import type { ImportCounts, ImportNotes } from '@/domain/import';
import { builder } from '../../graphql/builder';
import { ScanSourceInput } from './graphql';
import { ScanType } from './graphql-types';
import { importScan, type ImportOutcome } from './import-service';

const CountsType = builder.objectRef<ImportCounts>('FindingCounts').implement({
  description: 'What a scan or an import did to findings.',
  fields: (t) => ({
    created: t.exposeInt('created'),
    verified: t.exposeInt('verified', { description: 'Known before, and now proved gone.' }),
    reopened: t.exposeInt('reopened', {
      description: 'Found again, after being gone or marked Fixed or Closed.',
    }),
    untouched: t.exposeInt('untouched', { description: 'Known before, and still there.' }),
  }),
});

const SkippedType = builder.objectRef<ImportNotes['skipped'][number]>('SkippedEntries').implement({
  fields: (t) => ({ reason: t.exposeString('reason'), count: t.exposeInt('count') }),
});

const SummaryType = builder.objectRef<ImportNotes>('ImportSummary').implement({
  description: 'What an imported report holds.',
  fields: (t) => ({
    format: t.exposeString('format'),
    source: t.exposeString('source', {
      description: 'The tool, whose findings alone the import can verify.',
    }),
    unnamed: t.exposeBoolean('unnamed', {
      description: 'Neither the report nor `target` says what was scanned.',
    }),
    assetNames: t.exposeStringList('assetNames', { description: 'The first few.' }),
    assetCount: t.exposeInt('assetCount'),
    findingCount: t.exposeInt('findingCount'),
    datedCount: t.exposeInt('datedCount', { description: 'Findings that bring a first-seen date.' }),
    noteCount: t.exposeInt('noteCount'),
    falsePositiveCount: t.exposeInt('falsePositiveCount'),
    exceptionCount: t.exposeInt('exceptionCount'),
    skipped: t.expose('skipped', { type: [SkippedType] }),
    warnings: t.exposeStringList('warnings'),
  }),
});

const ResultType = builder.objectRef<ImportOutcome>('ImportResult').implement({
  fields: (t) => ({
    message: t.exposeString('message'),
    scan: t.expose('scan', { type: ScanType, nullable: true, description: 'Null after a dry run.' }),
    summary: t.expose('summary', { type: SummaryType }),
    forecast: t.expose('forecast', {
      type: CountsType,
      nullable: true,
      description: 'Only after a dry run.',
    }),
    newAssetCount: t.int({
      nullable: true,
      description: 'Only after a dry run.',
      resolve: ({ forecast }) => forecast?.newAssetCount,
    }),
  }),
});

builder.objectFields(ScanType, (t) => ({
  counts: t.field({
    type: CountsType,
    description: 'Final once the scan is done.',
    resolve: (scan) => ({
      created: scan.createdCount,
      verified: scan.verifiedCount,
      reopened: scan.reopenedCount,
      untouched: scan.untouchedCount,
    }),
  }),
  importSummary: t.expose('importNotes', { type: SummaryType, nullable: true }),
}));

builder.mutationField('importScan', (t) =>
  t.field({
    type: ResultType,
    description:
      "Imports another tool's report, or an export of ours. The format is recognised from the content.",
    args: {
      file: t.arg({ type: 'Upload', required: true }),
      title: t.arg.string({ description: "Defaults to the file's name." }),
      target: t.arg.string({ description: 'What was scanned, for a report that does not say.' }),
      scanSource: t.arg({ type: ScanSourceInput }),
      dryRun: t.arg.boolean({ description: 'Tells what the import would do, and changes nothing.' }),
    },
    resolve: (_root, request, context) => importScan(context, request),
  }),
);
