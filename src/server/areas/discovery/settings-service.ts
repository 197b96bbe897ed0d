import { OWN_SOURCES, type DiscoverySource } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { DISCOVERY_SOURCES, isOutsideSource } from '@/domain/potential-node';
import { parseExclusion } from '@/net/scope-guard';
import { HOUR_MS } from '@/domain/time-zone';
import { requireOverAllOwners, requirePermission, type Access } from '../../access';
import { audit } from '../../audit';
import type { ServerConfig } from '../../config';
import { transact, type Context } from '../../context';
import { batchesOf } from '../../db/batches';
import { exclusionTest } from './exclusions';
import { deleteUndecided, undecidedKeys } from './landing-store';
import { findSettings, lockSettings, patchSettings } from './settings-store';
import type { Settings } from './tables';

const MAX_EXCLUSIONS = 1000;
const MAX_WORDS = 50_000;
const MAX_INTERVAL_HOURS = 24 * 366;

export interface SettingsInput {
  sources?: string[] | null;
  exclusions?: string[] | null;
  words?: string[] | null;
  /** Null or 0 ends the schedule. */
  intervalHours?: number | null;
  scanAfterwards?: boolean | null;
}

/** Until an organisation chooses, it has Glacis's own sources and those that the operator switched on. */
export function sourcesOf({ offline, source = [] }: ServerConfig, { sources }: Settings): DiscoverySource[] {
  const chosen: readonly string[] = sources ?? [...OWN_SOURCES, ...source];
  return DISCOVERY_SOURCES.filter((one) => chosen.includes(one) && !(offline && isOutsideSource(one)));
}

export function getSettings(context: Context): Promise<Settings> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  return findSettings(context);
}

/** The settings hold for the whole organisation. */
export function requireSteward(access: Access): void {
  requireOverAllOwners(access, 'ATTACK_SURFACE_AUDIT');
}

/** An entry may itself be a pasted list, with comments. */
function entriesOf(typed: string[], noun: string, limit: number, check: (entry: string) => string): string[] {
  const entries = typed.flatMap((text) => text.replace(/#.*/g, '').split(/[\s,;]+/)).filter(Boolean);
  if (entries.length > limit) throw new Refusal(`Give at most ${limit.toLocaleString('en')} ${noun}.`);
  return [...new Set(entries.map(check))];
}

function checkedWord(typed: string): string {
  if (typed.length <= 200 && /^[\w-]{1,63}(\.[\w-]{1,63})*$/.test(typed)) return typed.toLowerCase();
  throw new Refusal(
    `"${typed.slice(0, 100)}" cannot be part of a host name. Use letters, digits and dashes.`,
  );
}

function checkedSource(typed: string): DiscoverySource {
  const source = DISCOVERY_SOURCES.find((one) => one === typed.trim().toLowerCase());
  if (!source) throw new Refusal(`"${typed}" is not a source. Use ${DISCOVERY_SOURCES.join(', ')}.`);
  return source;
}

/** Whoever changes the schedule becomes its author. */
function scheduleAfter({ access }: Context, before: Settings, input: SettingsInput): Partial<Settings> {
  const intervalHours =
    input.intervalHours === undefined ? before.intervalHours : input.intervalHours || null;
  const scanAfterwards = input.scanAfterwards ?? before.scanAfterwards;
  if (input.intervalHours === undefined && input.scanAfterwards == null) return {};
  if (intervalHours !== null && (intervalHours < 1 || intervalHours > MAX_INTERVAL_HOURS))
    throw new Refusal(`The interval must be from 1 to ${MAX_INTERVAL_HOURS} hours.`);
  if (scanAfterwards) requirePermission(access, 'WRITE');
  const next = intervalHours && new Date(Date.now() + intervalHours * HOUR_MS);
  const nextTime = intervalHours === before.intervalHours ? before.nextTime : next || null;
  return { intervalHours, scanAfterwards, nextTime, authorId: access.userId };
}

async function dropExcluded(context: Context, exclusions: string[]): Promise<void> {
  const isExcluded = exclusionTest(exclusions);
  const ids = (await undecidedKeys(context)).flatMap(([id, key]) => (isExcluded(key) ? [id] : []));
  for (const batch of batchesOf(ids, 1000)) await deleteUndecided(context, batch);
}

export async function updateSettings(outer: Context, input: SettingsInput): Promise<Settings> {
  requireSteward(outer.access);
  const sources = input.sources?.map(checkedSource);
  const exclusions = input.exclusions
    ? entriesOf(input.exclusions, 'exclusions', MAX_EXCLUSIONS, parseExclusion)
    : undefined;
  const words = input.words ? entriesOf(input.words, 'words', MAX_WORDS, checkedWord) : undefined;
  if (sources?.length === 0) throw new Refusal('Choose at least one source.');
  const saved = await transact(outer, async (context) => {
    const schedule = scheduleAfter(context, await lockSettings(context), input);
    await audit(context, 'discovery.settings', {
      sources,
      exclusions,
      wordCount: words?.length,
      ...schedule,
    });
    return patchSettings(context, { sources, exclusions, words, ...schedule });
  });
  if (exclusions?.length) await dropExcluded(outer, exclusions);
  return saved;
}
