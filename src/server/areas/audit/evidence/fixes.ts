import { nameOf } from '@/domain/asset';
import { covers, type Coverage } from '@/domain/coverage';
import { describePlace } from '@/domain/place';
import { counted } from '@/domain/wording';
import { withoutSecrets } from '../../../audit';
import { retestVerdict } from '../../tickets/pentest-service';
import {
  findingsAt,
  verifications,
  type FixedFinding,
  type Look,
  type Retest,
  type Verification,
} from './fix-store';
import { giveWay, inBatches, tableOf, type Sheet, type Survey } from './sheet';

export const PROOFS = [
  'scan',
  'retest',
  'recorded by another tracker',
  'dismissed',
  'not in the stored history',
] as const;

interface Fix {
  verification: Verification;
  proof: (typeof PROOFS)[number];
  finding?: FixedFinding;
  look?: Look;
  coverage?: Coverage;
  retest?: Retest;
}

function proofOf(finding: FixedFinding): Omit<Fix, 'verification'> {
  const { area, dna, checkId } = finding;
  for (const look of finding.looks ?? []) {
    const own = look.coverage.filter((entry) => entry.checkId === checkId);
    for (const coverage of own.length > 0 ? own : look.coverage) {
      if (covers(coverage, area, finding)) return { proof: 'scan', look, coverage };
      if (coverage.fixed?.includes(dna)) return { proof: 'recorded by another tracker', look };
    }
  }
  const retest = finding.retests?.find(({ message }) => message.includes(retestVerdict(finding, true)));
  if (retest) return { proof: 'retest', retest };
  return { proof: finding.wasDismissed ? 'dismissed' : 'not in the stored history' };
}

async function* fixesOf(survey: Survey, batch: Verification[]): AsyncGenerator<Fix> {
  const byId = new Map(batch.map((verification) => [verification.id, verification]));
  const bare = new Set(batch);
  let last: FixedFinding | undefined;
  do {
    await giveWay(survey);
    const { rows } = await findingsAt(survey, [...byId.keys()], last);
    for (const finding of rows) {
      const verification = byId.get(finding.verificationId);
      if (!verification) continue;
      bare.delete(verification);
      yield { verification, finding, ...proofOf(finding) };
    }
    last = rows.at(-1);
  } while (last);
  for (const verification of bare) yield { verification, proof: 'not in the stored history' };
}

async function* allFixes(survey: Survey): AsyncGenerator<Fix> {
  for await (const batch of inBatches(survey, (afterId) => verifications(survey, afterId))) {
    survey.tally.add('verifications', batch.length);
    for await (const fix of fixesOf(survey, batch)) {
      survey.tally.add(`proof ${fix.proof}`);
      yield fix;
    }
  }
}

function reachOf({ examined, within = [] }: Coverage): string {
  const targets = within.map((reach) =>
    reach.kind === 'asset'
      ? 'the asset'
      : reach.kind === 'origin'
        ? reach.origin
        : `${reach.ports}/${reach.transport}`,
  );
  return targets.length > 0
    ? `the report's targets: ${targets.join(', ')}`
    : `${counted(examined.length, 'area')} examined in full`;
}

export const fixes: Sheet = {
  file: 'fixes.csv',
  title: 'Proof of fixes',
  method:
    'Each finding of each ticket that became Fixed & Verified in the period. Its proof is the first scan after its ' +
    'last sighting in which its own check examined its area, under the same login, and did not report it. That is ' +
    'worked out again from each scan\'s stored coverage. The check\'s outcome is "found only others" when it reported something ' +
    'else on the asset. A finding that a person entered is proved by a retest, whose file is named with its SHA-256 ' +
    'sum. Where the scan has been deleted, the row says that no proof is stored.',
  ...tableOf(allFixes, {
    ticket: (row) => row.verification.key,
    verified: (row) => row.verification.createdTime,
    finding_id: (row) => row.finding?.id,
    finding: (row) => row.finding?.title,
    risk: (row) => row.finding?.risk,
    asset: ({ finding }) => finding && nameOf(finding),
    place: ({ finding }) => finding && String(withoutSecrets(describePlace(finding.place))),
    last_seen: (row) => row.finding?.lastSeenTime,
    last_seen_scan_id: (row) => row.finding?.lastScanId,
    proof: (row) => row.proof,
    scan_id: (row) => row.look?.scanId,
    scan_time: ({ look }) => look && new Date(look.sealedTime),
    scan_source: (row) => row.look?.source,
    scan_profile: (row) => row.look?.profile,
    build_sha256: (row) => row.look?.buildHash,
    check: (row) => row.finding?.checkId,
    check_outcome: ({ coverage }) =>
      coverage?.outcome === 'found' ? 'found only others' : coverage?.outcome,
    area_examined: ({ coverage, finding }) => coverage && finding?.area,
    coverage: ({ coverage }) => coverage && reachOf(coverage),
    login: (row) => row.coverage?.login,
    retest: (row) => row.retest?.message,
    retest_file: (row) => row.retest?.file,
    retest_file_sha256: (row) => row.retest?.hash,
  }),
};
