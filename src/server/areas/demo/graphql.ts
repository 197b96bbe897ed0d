import type { Demo } from '@/domain/demo';
import { builder } from '../../graphql/builder';
import { ServerInfoType } from '../accounts/graphql';
import { countOpenJobs } from './store';
import { beginTour } from './tour';

const DemoType = builder.objectRef<Demo>('Demo').implement({
  fields: (t) => ({
    zone: t.exposeString('zone'),
    siteUrl: t.exposeString('browserUrl', {
      description: 'The practice shop, for a browser on the same machine.',
    }),
    jobsLeft: t.int({
      description: "0 once the demo has discovered and scanned for the caller's organisation.",
      resolve: (_demo, _, context) => countOpenJobs(context, beginTour.name),
    }),
  }),
});

builder.objectField(ServerInfoType, 'demo', (t) =>
  t.field({
    type: DemoType,
    nullable: true,
    description: 'Null unless the server was started with `--demo`.',
    resolve: (_info, _, { platform }) => platform.config.demo,
  }),
);
