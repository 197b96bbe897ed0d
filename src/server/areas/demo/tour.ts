// What a new user would do in the first hour, done for them through the same services. It stores no result itself.
import { createReadStream } from 'node:fs';
import path from 'node:path';
import type { Demo } from '@/domain/demo';
import { Refusal } from '@/domain/errors';
import { isUnfinished } from '@/domain/scan';
import type { Context } from '../../context';
import { Upload } from '../../files/files';
import { builtFolder } from '../../http/portal';
import { reactTo, type JobDefinition } from '../../queue/definition';
import { enqueue } from '../../queue/jobs';
import { actingFor, unattended } from '../accounts/acting';
import { newcomerRegistered } from '../accounts/events';
import { createAssets } from '../assets/create-service';
import { createCredential } from '../credentials/service';
import { listRuns, startDiscovery } from '../discovery/run-service';
import { confirmCandidates } from '../discovery/verdict-service';
import { createMobileScan, createNetworkScan, createWebScan } from '../scans/create-service';
import { listScans } from '../scans/scan-service';

function demoOf({ platform }: Context): Demo {
  if (!platform.config.demo) throw new Refusal('The server was started again without --demo.');
  return platform.config.demo;
}

async function sampleApp({ platform }: Context, name: string): Promise<Upload> {
  return new Upload(
    name,
    await platform.files.receive(createReadStream(path.join(builtFolder('samples'), name))),
  );
}

export const beginTour = reactTo(newcomerRegistered, {
  name: 'demo.begin',
  wanted: async ({ platform }) => platform.config.demo !== undefined,
  async run(run, { userId }) {
    const { zone } = demoOf(run.context);
    const android = await sampleApp(run.context, 'shop-vulnerable.apk');
    const ios = await sampleApp(run.context, 'shop-vulnerable.ipa');
    await run.finish(async (system) => {
      const user = await actingFor(system, userId, [beginTour.name]);
      const context = unattended(user);
      await createAssets(context, [{ text: zone }]);
      await startDiscovery(context);
      await createMobileScan(context, {
        title: 'Shop for Android',
        assetType: 'android',
        application: android,
      });
      await createMobileScan(context, { title: 'Shop for iOS', assetType: 'ios', application: ios });
      await enqueue(context, continueTour, {});
    });
  },
});

async function isBusy(context: Context): Promise<boolean> {
  const runs = await listRuns(context, {});
  const scans = await listScans(context, {});
  return (
    runs.rows.some(({ endTime }) => !endTime) || scans.rows.some(({ progress }) => isUnfinished(progress))
  );
}

/** Confirms some of the candidates and scans them. The rest are left for the user to review. */
export const continueTour: JobDefinition<Record<string, never>> = {
  name: 'demo.continue',
  lane: 'tasks',
  async run(run) {
    const { zone, shop, machines } = demoOf(run.context);
    if (await isBusy(run.context)) return run.postpone(1, 'Waiting for discovery', async () => undefined);
    const fixedApp = await sampleApp(run.context, 'shop-fixed.ipa');
    await run.finish(async (context) => {
      const shopHost = new URL(shop.url).hostname;
      await confirmCandidates(context, { nodeKeys: [shopHost, ...machines.flatMap(({ hosts }) => hosts)] });
      const { id } = await createCredential(context, {
        name: 'Shop customer',
        hosts: [`*.${zone}`],
        values: { kind: 'loginPassword', ...shop.account },
      });
      await createWebScan(context, {
        title: 'Practice shop',
        scanProfile: 'Full Web Scan',
        urls: [shop.url],
        credentialIds: [id],
      });
      for (const { title, hosts, ports } of machines)
        await createNetworkScan(context, {
          title,
          scanProfile: 'Full Scan',
          networks: hosts,
          ports: ports.join(),
        });
      // The next build of the same app, so that some tickets end in a verified fix.
      await createMobileScan(context, {
        title: 'Shop for iOS, fixed',
        assetType: 'ios',
        application: fixedApp,
      });
    });
  },
};
