import type { AssetFilter } from '@/domain/asset-filter';
import { Refusal } from '@/domain/errors';
import type { Context } from '../../context';
import { builder } from '../../graphql/builder';
import { JobType } from '../../graphql/job';
import type { Job } from '../../queue/tables';
import { changeMatching, changeSelection } from './bulk-service';
import { createAssets, type Creation, type TypedAsset } from './create-service';
import type { AssetEdit } from './edit-service';
import { AssetFilterInput, AssetIdInput } from './graphql-filter';
import { TagInputType } from './graphql-tags';
import { AssetType, RequirementType } from './graphql-types';
import type { Asset } from './tables';

const AttributeInput = builder.inputType('AssetAttributeInput', {
  fields: (t) => ({ name: t.string({ required: true }), value: t.string({ required: true }) }),
});
const required = { required: true } as const;
const DomainInput = builder.inputType('DomainAssetInput', { fields: (t) => ({ name: t.string(required) }) });
const HostInput = builder.inputType('IPAssetInput', { fields: (t) => ({ host: t.string(required) }) });
const AndroidInput = builder.inputType('AndroidAppAssetInput', {
  fields: (t) => ({ packageName: t.string(required) }),
});
const IosInput = builder.inputType('IOSAppAssetInput', { fields: (t) => ({ bundleId: t.string(required) }) });
const NodeInput = builder.inputType('NodeAssetInput', {
  fields: (t) => ({
    type: t.string(required),
    key: t.string(required),
    attributes: t.field({ type: [AttributeInput] }),
  }),
});

const AssetInput = builder.inputType('NGAssetInput', {
  description: 'Give one of the typed forms, or `text`.',
  fields: (t) => ({
    domain: t.field({ type: DomainInput }),
    ipv4: t.field({ type: HostInput }),
    ipv6: t.field({ type: HostInput }),
    androidApp: t.field({ type: AndroidInput }),
    iosApp: t.field({ type: IosInput }),
    node: t.field({ type: NodeInput }),
    text: t.string({ description: 'An asset as typed or pasted.' }),
    type: t.string({
      description:
        'The type of `text`. Inferred for names, addresses, URLs, ranges, mail addresses and AS numbers.',
    }),
    zone: t.string({ description: 'Tells apart private networks that use the same addresses.' }),
  }),
});

function typedAsset({
  domain,
  ipv4,
  ipv6,
  androidApp,
  iosApp,
  node,
  text,
  type,
  zone,
}: typeof AssetInput.$inferInput): TypedAsset {
  const forms = [
    domain && { type: 'domain', text: domain.name },
    ipv4 && { type: 'ipv4', text: ipv4.host },
    ipv6 && { type: 'ipv6', text: ipv6.host },
    androidApp && { type: 'android', text: androidApp.packageName },
    iosApp && { type: 'ios', text: iosApp.bundleId },
    node && { ...node, text: node.key },
    text == null ? null : { type, text },
  ].filter((form) => form != null);
  if (forms.length > 1) throw new Refusal('Give each asset in one form only.');
  return { text: '', ...forms[0], zone };
}

const editArgs = builder.args((t) => ({
  ownerId: t.int(),
  assetLocationId: t.int(),
  customColor: t.string(),
  note: t.string(),
  confidentialityRequirement: t.field({ type: RequirementType }),
  integrityRequirement: t.field({ type: RequirementType }),
  availabilityRequirement: t.field({ type: RequirementType }),
  tags: t.field({ type: [TagInputType], description: 'Replaces all tags.' }),
}));

const selectionArgs = builder.args((t) => ({
  assetIds: t.intList(),
  assets: t.field({ type: [AssetIdInput] }),
  filter: t.field({ type: AssetFilterInput, description: 'In place of ids: all that match, as a job.' }),
}));

interface Selection {
  assetIds?: number[] | null;
  assets?: { assetId: number }[] | null;
  filter?: AssetFilter | null;
}

interface Change {
  message: string;
  assets: Asset[];
  job?: Job;
}

async function change(
  context: Context,
  { assetIds, assets, filter }: Selection,
  edit?: AssetEdit,
): Promise<Change> {
  const ids = [...(assetIds ?? []), ...(assets ?? []).map(({ assetId }) => assetId)];
  if (filter && (assetIds || assets)) throw new Refusal('Give either ids or a filter.');
  if (filter)
    return {
      message: 'The job has started.',
      assets: [],
      job: await changeMatching(context, { filter, edit }),
    };
  const message = edit ? 'Asset updated successfully' : 'Assets deleted successfully';
  return { message, assets: await changeSelection(context, ids, edit) };
}

const ErrorType = builder.objectRef<Creation['errors'][number]>('AssetError').implement({
  fields: (t) => ({
    index: t.exposeInt('index', { description: 'Its place in `assets`, from 0.' }),
    input: t.exposeString('input'),
    message: t.exposeString('message'),
  }),
});

const CreationType = builder.objectRef<Creation>('CreateNgAssetsResult').implement({
  fields: (t) => ({
    assets: t.expose('assets', { type: [AssetType], description: 'New and existing alike, each once.' }),
    createdCount: t.exposeInt('createdCount'),
    errors: t.expose('errors', { type: [ErrorType] }),
  }),
});

const ChangeType = builder.objectRef<Change>('ChangeNgAssetsResult').implement({
  fields: (t) => ({
    message: t.exposeString('message'),
    assets: t.expose('assets', { type: [AssetType] }),
    job: t.field({ type: JobType, nullable: true, resolve: ({ job }) => job }),
  }),
});

builder.mutationFields((t) => ({
  createNgAssets: t.field({
    type: CreationType,
    description: 'The other arguments apply to the new assets. One that exists is left as it is.',
    args: { assets: t.arg({ type: [AssetInput], required: true }), ...editArgs },
    resolve: (_root, { assets, assetLocationId, ...edit }, context) =>
      createAssets(context, assets.map(typedAsset), { ...edit, locationId: assetLocationId }),
  }),
  updateNgAssets: t.field({
    type: ChangeType,
    description: 'A field left out stays as it is, and null clears it.',
    args: {
      ...selectionArgs,
      ...editArgs,
      addTags: t.arg({ type: [TagInputType] }),
      removeTags: t.arg({ type: [TagInputType] }),
      unsetAssetLocation: t.arg.boolean(),
      unsignCustomColor: t.arg.boolean(),
    },
    resolve(_root, args, context) {
      const { assetIds, assets, filter, assetLocationId, unsetAssetLocation, unsignCustomColor, ...edit } =
        args;
      const locationId = unsetAssetLocation ? null : assetLocationId;
      const customColor = unsignCustomColor ? null : edit.customColor;
      return change(context, { assetIds, assets, filter }, { ...edit, locationId, customColor });
    },
  }),
  deleteNgAsset: t.field({
    type: ChangeType,
    description: 'Deletes assets with their history and findings.',
    args: selectionArgs,
    resolve: (_root, args, context) => change(context, args),
  }),
}));
