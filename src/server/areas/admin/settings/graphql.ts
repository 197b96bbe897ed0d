import { MAIL_SECURITIES } from '@/domain/mail-settings';
import { MODEL_PROVIDERS, type ModelSettings } from '@/domain/model-settings';
import type { Context, Platform } from '../../../context';
import { builder } from '../../../graphql/builder';
import { payloadType } from '../../../graphql/common';
import { requireStaff } from '../../accounts/staff';
import { locksOf, refreshSettings } from './effective';
import { updateMailSender, updateMailServer, updateModel, updateRanges, updateServices } from './service';
import { isOn, OUTSIDE_SERVICES, type OutsideService } from './services';
import { mailServerAt } from './smtp-url';
import { tryMail, tryModel, type Trial } from './trials';

const SecurityType = builder.enumType('MailSecurity', { values: MAIL_SECURITIES });
const ProviderType = builder.enumType('ModelProvider', { values: MODEL_PROVIDERS });

const ServiceType = builder.objectRef<OutsideService>('OutsideService').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    label: t.exposeString('label'),
    description: t.exposeString('description'),
    isStore: t.exposeBoolean('isStore', { description: 'Otherwise it is a feed or a source of discovery.' }),
    isFeed: t.boolean({ resolve: ({ isFeed = false }) => isFeed }),
    isOn: t.boolean({ resolve: (service, _, { platform }) => isOn(platform.config, service) }),
  }),
});

const MailType = builder.objectRef<ReturnType<typeof mailServerAt>>('MailServer').implement({
  fields: (t) => ({
    host: t.exposeString('host'),
    port: t.exposeInt('port'),
    security: t.expose('security', { type: SecurityType }),
    user: t.exposeString('user'),
    hasPassword: t.exposeBoolean('hasPassword'),
  }),
});

const ModelType = builder.objectRef<ModelSettings>('ModelSettings').implement({
  fields: (t) => ({
    provider: t.expose('provider', { type: ProviderType }),
    name: t.exposeString('name'),
    // A flag's address may hold a login or a token.
    url: t.string({ resolve: ({ url }) => new URL(url).origin + new URL(url).pathname }),
    hasKey: t.boolean({ resolve: ({ key }) => Boolean(key) }),
  }),
});

const LocksType = builder.objectRef<ReturnType<typeof locksOf>>('SettingLocks').implement({
  description: 'For each setting that cannot be changed here, the flag or variable that decides it.',
  fields: (t) => ({
    allowedRanges: t.exposeString('allowPrivate', { nullable: true }),
    services: t.exposeString('services', { nullable: true }),
    mailServer: t.exposeString('mail', { nullable: true }),
    mailSender: t.exposeString('mailFrom', { nullable: true }),
    model: t.exposeString('model', { nullable: true }),
    modelKey: t.exposeString('modelKey', { nullable: true }),
  }),
});

const SettingsType = builder.objectRef<Platform>('ServerSettings').implement({
  description: 'What is in force in the process that answers.',
  fields: (t) => ({
    isOffline: t.boolean({ resolve: ({ config }) => config.offline }),
    allowedRanges: t.stringList({ resolve: ({ config }) => config.allowPrivate }),
    services: t.field({ type: [ServiceType], resolve: () => OUTSIDE_SERVICES }),
    mailServer: t.field({
      type: MailType,
      nullable: true,
      resolve: ({ config }) => (config.smtpUrl ? mailServerAt(config.smtpUrl) : null),
    }),
    mailSender: t.string({ nullable: true, resolve: ({ config }) => config.mailFrom }),
    model: t.field({ type: ModelType, nullable: true, resolve: ({ config }) => config.model }),
    locks: t.field({ type: LocksType, resolve: ({ flags }) => locksOf(flags) }),
  }),
});

const SettingsResult = payloadType('ServerSettingsResult', 'settings', SettingsType);

const TrialType = builder.objectRef<Trial>('ConnectionTest').implement({
  fields: (t) => ({ isOk: t.exposeBoolean('isOk'), message: t.exposeString('message') }),
});

const SECRET = { description: 'Write-only. Leave it out to keep the stored one; empty text removes it.' };

const MailInput = builder.inputType('MailServerInput', {
  fields: (t) => ({
    host: t.string({ required: true }),
    port: t.int(),
    security: t.field({ type: SecurityType, required: true }),
    user: t.string(),
    password: t.string(SECRET),
  }),
});

const ModelInput = builder.inputType('ModelSettingsInput', {
  fields: (t) => ({
    provider: t.field({ type: ProviderType, required: true }),
    name: t.string({ required: true }),
    url: t.string({ description: "Defaults to the provider's." }),
    key: t.string(SECRET),
  }),
});

builder.queryField('serverSettings', (t) =>
  t.field({
    type: SettingsType,
    description: 'For staff.',
    async resolve(_root, _args, context) {
      await requireStaff(context);
      await refreshSettings(context.platform);
      return context.platform;
    },
  }),
);

const after = ({ platform }: Context, change: Promise<void>): Promise<Platform> =>
  change.then(() => platform);

builder.mutationFields((t) => ({
  updateAllowedRanges: t.field({
    type: SettingsResult,
    description: 'For staff: the private ranges that scans and webhooks may reach.',
    args: { ranges: t.arg.stringList({ required: true }) },
    resolve: (_root, { ranges }, context) => after(context, updateRanges(context, ranges)),
  }),
  updateOutsideServices: t.field({
    type: SettingsResult,
    description: 'For staff: switches these on, and the others off.',
    args: { names: t.arg.stringList({ required: true }) },
    resolve: (_root, { names }, context) => after(context, updateServices(context, names)),
  }),
  updateMailServer: t.field({
    type: SettingsResult,
    description: 'For staff. With no server, mail is off.',
    args: { server: t.arg({ type: MailInput }) },
    resolve: (_root, { server }, context) => after(context, updateMailServer(context, server)),
  }),
  updateMailSender: t.field({
    type: SettingsResult,
    description: 'For staff. Empty text restores the default.',
    args: { sender: t.arg.string({ required: true }) },
    resolve: (_root, { sender }, context) => after(context, updateMailSender(context, sender)),
  }),
  updateModelSettings: t.field({
    type: SettingsResult,
    description: 'For staff. With no model, the copilot understands only set questions.',
    args: { model: t.arg({ type: ModelInput }) },
    resolve: (_root, { model }, context) => after(context, updateModel(context, model)),
  }),
  sendTestMail: t.field({
    type: TrialType,
    description: "For staff: sends a message to the caller's own address.",
    resolve: (_root, _args, context) => tryMail(context),
  }),
  testModelConnection: t.field({
    type: TrialType,
    description: 'For staff: asks the model for one word.',
    resolve: (_root, _args, context) => tryModel(context),
  }),
}));
