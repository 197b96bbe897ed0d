// The discovery agent turns a description into seeds and exclusions. It only suggests: the user confirms.
import { isIP } from 'node:net';
import { getDomain } from 'tldts';
import { z } from 'zod';
import { nameOf, type AssetRef } from '@/domain/asset';
import { parseAsset } from '@/domain/asset-input';
import { messageOf, Refusal } from '@/domain/errors';
import type { ModelSettings } from '@/domain/model-settings';
import { readSeedPrompt, type Reading } from '@/domain/seed-prompt';
import { parseExclusion } from '@/net/scope-guard';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { modelOf } from '../../entitlement';
import { limitedText, requiredText } from '../../text-input';
import { checkInDns, type DnsCheck } from './dns-check';
import { exclusionTest } from './exclusions';
import { requireSteward } from './settings-service';
import { findSettings, lockSettings, patchSettings } from './settings-store';
import type { Settings } from './tables';

const MAX_PROMPT_LENGTH = 10_000;
const MAX_SUGGESTIONS = 100;
const MODEL_TIMEOUT_MS = 60_000;

const INSTRUCTIONS = `You help a security team say where the discovery of its attack surface starts.
From the description, list the domain names, IP addresses and CIDR ranges that belong to the organisation, and those that it rules out.
Add domains that you know the organisation to own, and none that you are unsure of.
Answer with one JSON object and nothing else: {"seeds": ["example.com"], "exclusions": ["legacy.example.com"]}`;

const ModelReading = z.object({ seeds: z.array(z.string()), exclusions: z.array(z.string()).default([]) });

export type Suggestion = DnsCheck & { ref: AssetRef; name: string };

export interface Suggestions {
  /** Those that DNS knows. A range or an address needs no name. */
  assets: Suggestion[];
  unverified: Suggestion[];
  exclusions: Suggestion[];
  usedModel: boolean;
  notes: string[];
}

async function askModel(settings: ModelSettings, content: string): Promise<Reading> {
  const { converse } = await import('@/integrations/model/converse');
  const signal = AbortSignal.timeout(MODEL_TIMEOUT_MS);
  let reply = '';
  for await (const text of converse(settings, {
    instructions: INSTRUCTIONS,
    messages: [{ role: 'user', content }],
    tools: [],
    signal,
  }))
    reply += text;
  try {
    return ModelReading.parse(JSON.parse(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1)));
  } catch {
    throw new Refusal('The model did not answer with lists of names.');
  }
}

/** A public suffix such as `co.uk` is nobody's seed. */
function refOf(text: string): AssetRef | undefined {
  try {
    const ref = parseAsset(text.replace(/^\*\./, ''));
    if (ref.kind === 'domain') return getDomain(ref.key, { allowPrivateDomains: true }) ? ref : undefined;
    return isIP(nameOf(ref).split('/')[0] ?? '') ? ref : undefined;
  } catch {
    return undefined;
  }
}

/** To rule out a name is to rule out the names below it too. */
function exclusionsOf(typed: string[]): Map<string, AssetRef> {
  return new Map(
    typed.flatMap((text) => {
      const ref = refOf(text);
      if (!ref) return [];
      const name = nameOf(ref);
      const entries =
        ref.kind !== 'domain' ? [name] : text.startsWith('*.') ? [`*.${name}`] : [name, `*.${name}`];
      return entries.map((entry) => [parseExclusion(entry), ref] as const);
    }),
  );
}

export async function suggestSeeds(context: Context, promptSeed: string): Promise<Suggestions> {
  requirePermission(context.access, 'ATTACK_SURFACE_AUDIT');
  const model = await modelOf(context);
  const settings = await findSettings(context);
  const parts = new Set([settings.prompt, limitedText('The prompt', promptSeed, MAX_PROMPT_LENGTH)]);
  const prompt = [...parts].filter(Boolean).join('\n\n');
  if (!prompt)
    throw new Refusal('Describe what is yours, as in: We run example.com, except legacy.example.com.');

  const notes: string[] = [];
  const plain = readSeedPrompt(prompt);
  const answer = await (model &&
    askModel(model, prompt).catch((error: unknown) => {
      notes.push(`${messageOf(error)} These are the names and ranges in the text.`);
      return undefined;
    }));
  const reading = answer ?? plain;
  const exclusions = exclusionsOf(reading.exclusions);
  const isExcluded = exclusionTest([...exclusions.keys(), ...settings.exclusions]);
  const seeds = new Map(reading.seeds.flatMap((text) => refOf(text) ?? []).map((ref) => [nameOf(ref), ref]));
  const checked = async (entries: [string, AssetRef][], noun: string): Promise<Suggestion[]> => {
    if (entries.length > MAX_SUGGESTIONS)
      notes.push(`These are the first ${MAX_SUGGESTIONS} of ${entries.length} ${noun}.`);
    return Promise.all(
      entries
        .slice(0, MAX_SUGGESTIONS)
        .map(async ([name, ref]) => ({ name, ref, ...(await checkInDns(context.platform.config, ref)) })),
    );
  };
  const suggested = await checked(
    [...seeds].filter(([name]) => !isExcluded(name)),
    'seeds',
  );
  await audit(context, 'discovery.suggest', { usedModel: answer !== undefined, count: suggested.length });
  return {
    assets: suggested.filter(({ verified }) => verified),
    unverified: suggested.filter(({ verified }) => !verified),
    exclusions: await checked([...exclusions], 'exclusions'),
    usedModel: answer !== undefined,
    notes,
  };
}

/** Sets the standing prompt, or with null deletes it. `exists` says whether there must be one already. */
export function savePrompt(
  outer: Context,
  typed: string | null,
  { exists }: { exists: boolean },
): Promise<Settings> {
  requireSteward(outer.access);
  const prompt = typed === null ? null : requiredText('The prompt', typed, MAX_PROMPT_LENGTH);
  return transact(outer, async (context) => {
    const had = (await lockSettings(context)).prompt !== null;
    if (had && !exists) throw new Refusal('The agent has a prompt already. Update it.', 'CONFLICT');
    if (exists && !had) throw new Refusal('Agent config not found', 'NOT_FOUND');
    await audit(context, 'discovery.prompt', { prompt });
    return patchSettings(context, { prompt });
  });
}
