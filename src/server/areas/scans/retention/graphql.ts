import { builder } from '../../../graphql/builder';
import { ScanType } from '../graphql-types';
import { previewRetention, type RetentionPreview } from './preview-service';

const PreviewType = builder.objectRef<RetentionPreview>('RetentionPreview').implement({
  fields: (t) => ({
    appCount: t.exposeInt('appCount', { description: 'App files, however often each was scanned.' }),
    appBytes: t.exposeFloat('appBytes', { description: 'Their size, without their mapping files.' }),
    scanCount: t.exposeInt('scanCount', {
      description: 'Scans that would lose their traffic and run-time records.',
    }),
  }),
});

builder.queryField('retentionPreview', (t) =>
  t.field({
    type: PreviewType,
    description:
      'What these settings of updateOrganisation would remove now. One that is left out removes nothing.',
    args: { appRetentionDays: t.arg.int(), recordRetentionDays: t.arg.int() },
    resolve: (_root, wanted, context) => previewRetention(context, wanted),
  }),
);

builder.objectFields(ScanType, (t) => ({
  appPrunedTime: t.expose('appPrunedTime', {
    type: 'DateTime',
    nullable: true,
    description: 'When retention removed its app and mapping file. What needs them is refused with GONE.',
  }),
  recordsPrunedTime: t.expose('recordsPrunedTime', {
    type: 'DateTime',
    nullable: true,
    description:
      'When retention removed its traffic and run-time records. Reading them is refused with GONE.',
  }),
}));
