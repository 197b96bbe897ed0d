import { builder } from '../../graphql/builder';
import { ScanResult } from '../scans/graphql';
import { saveInspection } from './inspection-service';

builder.mutationField('saveInspection', (t) =>
  t.field({
    type: ScanResult,
    description: 'Judges what the extension saw of a page, as a scan whose source is `browser`.',
    args: { inspection: t.arg.string({ required: true, description: 'JSON text: the facts of one page.' }) },
    resolve: (_root, { inspection }, context) => saveInspection(context, inspection),
  }),
);
