import { builder } from '../../graphql/builder';
import { ServerInfoType } from '../accounts/graphql';

builder.objectField(ServerInfoType, 'demoSiteUrl', (t) =>
  t.string({
    nullable: true,
    description: 'Where a browser on the same machine finds the practice site. Null without `--demo`.',
    resolve: (_info, _, { platform }) => platform.config.demo?.browserUrl,
  }),
);
