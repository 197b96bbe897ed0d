import { typeOf } from '@/domain/asset';
import { builder } from '../../graphql/builder';
import { payloadType } from '../../graphql/common';
import { displayName } from '../assets/names';
import { savePrompt, suggestSeeds, type Suggestion, type Suggestions } from './agent-service';
import { getSettings } from './settings-service';
import type { Settings } from './tables';

const ConfigType = builder.objectRef<Settings>('AttackSurfaceAgentConfig').implement({
  description: 'What the discovery agent is told before each prompt seed. An organisation has at most one.',
  fields: (t) => ({
    id: t.exposeInt('organisationId'),
    prompt: t.string({ resolve: ({ prompt }) => prompt ?? '' }),
  }),
});
const ConfigResult = payloadType('AttackSurfaceAgentConfigResult', 'config', ConfigType);

const SuccessType = builder.objectRef<object>('AttackSurfaceAgentConfigDeletion').implement({
  fields: (t) => ({ success: t.boolean({ resolve: () => true }) }),
});

const SuggestionType = builder.objectRef<Suggestion>('SeedSuggestion').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    label: t.string({
      resolve: ({ name, ref }) => (ref.kind === 'domain' ? name.replace(ref.key, displayName(ref)) : name),
    }),
    type: t.string({ resolve: ({ ref }) => typeOf(ref) }),
    verified: t.exposeBoolean('verified'),
    detail: t.exposeString('detail', { description: 'What DNS answered.' }),
  }),
});

const SuggestionsType = builder.objectRef<Suggestions>('SeedSuggestions').implement({
  fields: (t) => ({
    assets: t.expose('assets', {
      type: [SuggestionType],
      description: 'Names that DNS knows, addresses and ranges.',
    }),
    unverified: t.expose('unverified', {
      type: [SuggestionType],
      description: 'Names that DNS does not know, or gave no answer for.',
    }),
    exclusions: t.expose('exclusions', { type: [SuggestionType] }),
    usedModel: t.exposeBoolean('usedModel'),
    notes: t.exposeStringList('notes'),
  }),
});

builder.queryField('attackSurfaceAgentConfig', (t) =>
  t.field({
    type: ConfigType,
    nullable: true,
    async resolve(_root, _args, context) {
      const settings = await getSettings(context);
      return settings.prompt === null ? null : settings;
    },
  }),
);

builder.mutationFields((t) => ({
  createAttackSurfaceAgentConfig: t.field({
    type: ConfigResult,
    args: { prompt: t.arg.string({ required: true }) },
    resolve: (_root, { prompt }, context) => savePrompt(context, prompt, { exists: false }),
  }),
  updateAttackSurfaceAgentConfig: t.field({
    type: ConfigResult,
    args: { prompt: t.arg.string({ required: true }) },
    resolve: (_root, { prompt }, context) => savePrompt(context, prompt, { exists: true }),
  }),
  deleteAttackSurfaceAgentConfig: t.field({
    type: SuccessType,
    resolve: (_root, _args, context) => savePrompt(context, null, { exists: true }),
  }),
  seedAutodiscovery: t.field({
    type: SuggestionsType,
    description: 'Suggests seeds and exclusions, each checked in DNS. It adds nothing.',
    args: { promptSeed: t.arg.string({ required: true }) },
    resolve: (_root, { promptSeed }, context) => suggestSeeds(context, promptSeed),
  }),
}));
