import { cvesOfFinding, flagsOf, statedFlags, THREAT_FLAGS } from '@/domain/threat';
import type { Context } from '../../context';
import { batchMany, batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { DetailType, VulnerabilityType } from '../scans/finding-graphql';
import type { Vulnerability } from '../scans/finding-service';
import { FindingThreatType } from './graphql';
import { describeThreats } from './service';
import { threatsOfFindings } from './store';
import type { Threat } from './tables';

const loadLinks = batchMany(threatsOfFindings, (link) => link.findingId);
const loadThreat = batchOne(describeThreats, (threat) => threat.id);

async function loadThreats(context: Context, finding: Vulnerability): Promise<Threat[]> {
  const links = await loadLinks(context, finding.id);
  const ids = new Set([...cvesOfFinding(finding), ...links.map(({ threatId }) => threatId)]);
  const threats = await Promise.all(Array.from(ids, (id) => loadThreat(context, id)));
  return threats
    .filter((threat) => threat !== undefined)
    .sort((a, b) => Number(!a.exploitation) - Number(!b.exploitation) || (b.epss ?? -1) - (a.epss ?? -1));
}

const loaded = new WeakMap<Vulnerability, Promise<Threat[]>>();

function threatsOf(context: Context, finding: Vulnerability): Promise<Threat[]> {
  const own = loaded.get(finding) ?? loadThreats(context, finding);
  loaded.set(finding, own);
  return own;
}

builder.objectField(VulnerabilityType, 'threats', (t) =>
  t.field({
    type: [FindingThreatType],
    description:
      'The CVEs that it names, and the flaws of the software that it is about. The exploited come first.',
    resolve: (finding, _, context) => threatsOf(context, finding),
  }),
);

for (const flag of THREAT_FLAGS)
  builder.objectField(DetailType, flag, (t) =>
    t.boolean({
      nullable: true,
      description: 'Null where no source says.',
      resolve: async (finding, _, context) =>
        flagsOf(await threatsOf(context, finding), statedFlags(finding))[flag],
    }),
  );
