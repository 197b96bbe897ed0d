import { builder } from '../../../graphql/builder';
import { iconsOf } from './service';
import type { Icon } from './store';

const IconType = builder.objectRef<Icon>('AssetIcon').implement({
  fields: (t) => ({
    assetId: t.exposeInt('assetId'),
    image: t.exposeString('image', { nullable: true, description: 'A data: URL.' }),
  }),
});

builder.queryField('assetIcons', (t) =>
  t.field({
    type: [IconType],
    description: 'Apart from the list, since fetching one for the first time may take a few seconds.',
    args: { assetIds: t.arg.intList({ required: true }) },
    resolve: (_root, { assetIds }, context) => iconsOf(context, assetIds),
  }),
);
