import { setImmediate } from 'node:timers/promises';
import { assetIdentity, nodeAsset, typeOf, type AssetRef } from '@/domain/asset';
import { EVERY_RULE, type Coverage, type Reach } from '@/domain/coverage';
import { Refusal } from '@/domain/errors';
import { MAX_IMPORT } from '@/domain/import';
import type { Observation } from '@/domain/observation';
import { MAIN_TRACK, type Track } from '@/domain/scan';
import { identify } from '../identity';
import type { AssetResult } from '../plan';
import { distinctFindings, type Repeats } from './distinct';
import type { Draft, Reading, Target } from './reading';
import { toFinding } from './to-finding';

const MAX_KEY_LENGTH = 500;
const ENTRIES_PER_TURN = 1000;

export interface ImportedReport extends Track {
  format: string;
  results: AssetResult[];
  /** Entries that were left out, by the reason. */
  skipped: { reason: string; count: number }[];
  warnings: string[];
  /** Whether some of it is about a target that neither the report nor the user named. */
  unnamed: boolean;
}

interface Gathered {
  asset: AssetRef;
  observation: Observation;
  coverage: Coverage[];
  within: Map<string, Reach>;
  findings: Map<string, Repeats>;
  /** By check. */
  fixed: Map<string, string[]>;
}

/** Many projects have an `sbom.json`, so a file's name does not say what was scanned. */
const isFile = (asset: AssetRef): boolean => typeOf(asset) === 'file';

function addFinding({ asset, findings }: Gathered, draft: Draft, source: string): void {
  const finding = identify(asset, toFinding(draft, source));
  const repeats: Repeats = findings.get(finding.dna) ?? new Map();
  const same = repeats.get(draft.occurrence ?? '');
  if (same) same.push(finding);
  else findings.set(finding.dna, repeats.set(draft.occurrence ?? '', [finding]));
}

function addFixed({ asset, fixed }: Gathered, draft: Draft, source: string): void {
  const { checkId, dna } = identify(asset, toFinding(draft, source));
  if (!fixed.get(checkId)?.push(dna)) fixed.set(checkId, [dna]);
}

function addTarget(gathered: Gathered, { within = [], coverage = [], observation }: Target): void {
  for (const reach of within) gathered.within.set(JSON.stringify(reach), reach);
  for (const entry of coverage) gathered.coverage.push(entry);
  const { services, fingerprints } = gathered.observation;
  Object.assign(gathered.observation, observation);
  if (services && observation?.services)
    gathered.observation.services = [...services, ...observation.services];
  if (services && fingerprints && observation?.fingerprints)
    gathered.observation.fingerprints = [...fingerprints, ...observation.fingerprints];
}

function toResult({ asset, observation, coverage, within, findings, fixed }: Gathered): AssetResult {
  for (const [checkId, dnas] of fixed)
    coverage.push({ checkId, outcome: 'passed', examined: [], fixed: dnas });
  const outcome = findings.size > 0 ? 'found' : 'passed';
  const ofTool: Coverage = { checkId: EVERY_RULE, outcome, examined: [], within: [...within.values()] };
  return {
    asset,
    observation,
    coverage: within.size > 0 ? [...coverage, ofTool] : coverage,
    findings: [...findings.values()].flatMap((repeats) => distinctFindings(asset, repeats)),
  };
}

/** Sorts a reading by asset. `named` stands for the target that the report does not name. */
export async function assemble(
  { format, source, branch = MAIN_TRACK.branch, entries }: Reading,
  named?: AssetRef,
): Promise<ImportedReport> {
  const fallback = named ?? nodeAsset('repository', `Unnamed (${source})`);
  const assets = new Map<string, Gathered>();
  const skipped = new Map<string, number>();
  const warnings = new Set<string>();

  function gathered(stated = fallback): Gathered {
    const asset = named && isFile(stated) ? named : stated;
    const identity = assetIdentity(asset);
    const known = assets.get(identity);
    if (known) return known;
    if (asset.key.length > MAX_KEY_LENGTH)
      throw new Refusal(`The name of a target is longer than ${MAX_KEY_LENGTH} characters.`);
    if (assets.size === MAX_IMPORT.assets)
      throw new Refusal(`The report lists more than ${MAX_IMPORT.assets} targets. Split it.`);
    const fresh = {
      asset,
      observation: { live: true },
      coverage: [],
      within: new Map(),
      findings: new Map(),
      fixed: new Map(),
    };
    assets.set(identity, fresh);
    return fresh;
  }

  let seen = 0;
  let findings = 0;
  for (const entry of entries) {
    if (++seen % ENTRIES_PER_TURN === 0) await setImmediate();
    if ('warning' in entry) warnings.add(entry.warning);
    else if ('skipped' in entry) skipped.set(entry.skipped, (skipped.get(entry.skipped) ?? 0) + 1);
    else if ('target' in entry) addTarget(gathered(entry.target.asset), entry.target);
    else if ('fixed' in entry) addFixed(gathered(entry.fixed.asset), entry.fixed, source);
    else if (++findings <= MAX_IMPORT.findings)
      addFinding(gathered(entry.finding.asset), entry.finding, source);
    else throw new Refusal(`The report holds more than ${MAX_IMPORT.findings} findings. Split it.`);
  }

  const nameless = named ? undefined : assets.get(assetIdentity(fallback));
  // With neither a name nor a finding, nothing shows what the report is about, so it must verify nothing.
  if (nameless?.findings.size === 0 && nameless.fixed.size === 0) assets.delete(assetIdentity(fallback));
  return {
    format,
    source,
    branch,
    results: [...assets.values()].map(toResult),
    skipped: Array.from(skipped, ([reason, count]) => ({ reason, count })),
    warnings: [...warnings],
    unnamed: nameless !== undefined || (!named && [...assets.values()].some(({ asset }) => isFile(asset))),
  };
}
