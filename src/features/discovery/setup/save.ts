import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import type { Host } from '@/api/host';
import { type Draft, entriesOf } from './draft';

const ERRORS_NAMED = 3;

const SaveSettings = graphql(`
  mutation SaveDiscoverySettings($settings: DiscoverySettingsInput!) {
    updateDiscoverySettings(settings: $settings) {
      nextTime
    }
  }
`);

const AddSeeds = graphql(`
  mutation AddSeeds($assets: [NGAssetInput!]!, $ownerId: Int) {
    createNgAssets(assets: $assets, ownerId: $ownerId) {
      errors {
        message
      }
    }
  }
`);

const PromptQuery = graphql(`
  query AgentPrompt {
    attackSurfaceAgentConfig {
      prompt
    }
  }
`);

const WritePrompt = graphql(`
  mutation WriteAgentPrompt($prompt: String!, $create: Boolean!, $update: Boolean!, $delete: Boolean!) {
    createAttackSurfaceAgentConfig(prompt: $prompt) @include(if: $create) {
      config {
        id
      }
    }
    updateAttackSurfaceAgentConfig(prompt: $prompt) @include(if: $update) {
      config {
        id
      }
    }
    deleteAttackSurfaceAgentConfig @include(if: $delete) {
      success
    }
  }
`);

export async function savePrompt(host: Host, typed: string): Promise<void> {
  const prompt = typed.trim();
  const before = (await request(host, PromptQuery, {})).attackSurfaceAgentConfig?.prompt ?? '';
  if (prompt !== before)
    await request(host, WritePrompt, {
      prompt,
      create: !before,
      update: Boolean(before && prompt),
      delete: !prompt,
    });
}

/** Safe to repeat after a failure. The settings go first, so that no seed is in force without its exclusions. */
export async function saveSetup(host: Host, draft: Draft, { canScan }: { canScan: boolean }): Promise<void> {
  const { sources, exclusions, words, intervalHours, scanAfterwards, ownerId } = draft;
  // Someone who may not scan leaves a schedule that scans as it is.
  const schedule = canScan || !scanAfterwards ? { intervalHours, scanAfterwards } : {};
  await request(host, SaveSettings, {
    settings: { sources, exclusions: [exclusions], words: [words], ...schedule },
  });
  await savePrompt(host, draft.prompt);
  const assets = entriesOf(draft.seeds).map((text) => ({ text }));
  if (assets.length === 0) return;
  const { errors } = (await request(host, AddSeeds, { assets, ownerId })).createNgAssets;
  const messages = errors.slice(0, ERRORS_NAMED).map(({ message }) => message);
  if (errors.length > 0)
    throw new Error(`${errors.length} of the seeds could not be added. ${messages.join(' ')}`);
}
