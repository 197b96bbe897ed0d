import { isHost } from '@/domain/scan';
import { WEEKDAYS, type ScanWindow } from '@/domain/scan-window';
import { counted } from '@/domain/wording';
import { batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { MessageType, payloadType } from '../../graphql/common';
import { loadUser, UserType } from '../accounts/graphql-types';
import { AssetType } from '../assets/graphql-types';
import { UNRESTRICTED, updateSafety } from './safety-service';
import { safetyOfAssets, type Safety } from './safety-store';
import { allowScans, getStop, stopAllScans } from './stop-service';
import type { ScanStop } from './tables';

const loadSafety = batchOne(safetyOfAssets, (safety) => safety.assetId);

const WeekdayType = builder.enumType('Weekday', { values: WEEKDAYS });
const WINDOW = 'It opens on each of its days. An end that is not after the start is on the next day.';

const WindowType = builder.objectRef<ScanWindow>('ScanWindow').implement({
  description: WINDOW,
  fields: (t) => ({
    days: t.expose('days', { type: [WeekdayType] }),
    start: t.exposeString('start'),
    end: t.exposeString('end'),
  }),
});

const WindowInput = builder.inputType('ScanWindowInput', {
  description: WINDOW,
  fields: (t) => ({
    days: t.field({ type: [WeekdayType], required: true }),
    start: t.string({ required: true, description: 'Such as 22:00.' }),
    end: t.string({ required: true }),
  }),
});

const SafetyType = builder.objectRef<Safety>('ScanSafety').implement({
  fields: (t) => ({
    passiveOnly: t.exposeBoolean('passiveOnly'),
    timeZone: t.exposeString('timeZone'),
    windows: t.expose('windows', { type: [WindowType], description: 'With none, any time will do.' }),
  }),
});

const SafetyResult = payloadType('ScanSafetyResult', 'safety', SafetyType);

const StopType = builder.objectRef<ScanStop>('ScanStop').implement({
  fields: (t) => ({
    reason: t.exposeString('reason'),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    createdBy: t.field({
      type: UserType,
      nullable: true,
      resolve: ({ userId }, _, context) => loadUser(context, userId),
    }),
  }),
});

builder.interfaceField(AssetType, 'scanSafety', (t) =>
  t.field({
    type: SafetyType,
    nullable: true,
    description: 'Null unless it is a domain, an address or a range.',
    resolve: async (asset, _, context) =>
      isHost(asset) ? ((await loadSafety(context, asset.id)) ?? UNRESTRICTED) : null,
  }),
);

builder.queryField('scanStop', (t) =>
  t.field({
    type: StopType,
    nullable: true,
    description: "Set while all of the organisation's scans are stopped.",
    resolve: (_root, _args, context) => getStop(context),
  }),
);

builder.mutationFields((t) => ({
  updateScanSafety: t.field({
    type: SafetyResult,
    description: 'Only what is given changes.',
    args: {
      assetId: t.arg.int({ required: true }),
      passiveOnly: t.arg.boolean(),
      timeZone: t.arg.string({ description: 'Such as Europe/Berlin. UTC at first.' }),
      windows: t.arg({ type: [WindowInput] }),
    },
    resolve: (_root, { assetId, ...input }, context) => updateSafety(context, assetId, input),
  }),
  stopAllScans: t.field({
    type: MessageType,
    description: 'Stops those that run or wait, and refuses new ones until allowScans.',
    args: { reason: t.arg.string() },
    async resolve(_root, { reason }, context) {
      const count = await stopAllScans(context, reason ?? '');
      return { message: `Stopped ${counted(count, 'scan')}. No other starts until an admin allows it.` };
    },
  }),
  allowScans: t.field({
    type: MessageType,
    async resolve(_root, _args, context) {
      await allowScans(context);
      return { message: 'Scans are allowed again.' };
    },
  }),
}));
