import { Refusal } from '@/domain/errors';
import { PROFILES_OF } from '@/domain/scan';
import { unattended } from '../../accounts/acting';
import { latestDistributed } from '../../distribution/service';
import { findIntegration, integrationsOf } from '../../integrations/service';
import { rescan } from '../../scans/create-service';
import type { ActionDefinition } from './action';
import { RECORDS_PER_HOUR, startWithinLimit } from './start-scan';

const NAME = 'scan_distributed_build';

export const scanDistributedBuild: ActionDefinition = {
  name: NAME,
  label: 'Scan the latest distributed build',
  description: `Scans again the last build that app distribution delivered for each app, up to ${RECORDS_PER_HOUR} an hour. Other assets are passed over.`,
  contexts: ['Inventory'],
  permission: 'WRITE',
  args: [
    {
      name: 'profile',
      label: 'Profile',
      kind: 'CHOICE',
      options: () => PROFILES_OF.app.map((value) => ({ value, label: value })),
    },
    {
      name: 'integration',
      label: 'From',
      kind: 'CHOICE',
      optional: true,
      description: 'Any integration, unless you choose one.',
      options: async (context) =>
        (await integrationsOf(context, 'APP_DISTRIBUTION')).map(({ id, name }) => ({
          value: String(id),
          label: name,
        })),
    },
  ],
  async act(outer, { rule, ids, kwargs: { profile, integration } }) {
    const context = unattended(outer);
    const sourceId = integration ? Number(integration) : undefined;
    if (sourceId && !(await findIntegration(context, sourceId)))
      throw new Refusal('Its app distribution integration has been deleted. Edit the rule.');
    return startWithinLimit(context, rule.id, NAME, async () =>
      (await latestDistributed(context, ids, sourceId)).map(({ name, scanId }) => ({
        name,
        start: () => rescan(context, scanId, { scanProfile: profile }),
      })),
    );
  },
  done: (records) => `Scanned the latest distributed build of ${records}.`,
};
