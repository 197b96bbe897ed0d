// An app on a device of its own, behind the proxy, from the claim to the removal.
import { isCredentialFor } from '@/domain/credential';
import { DEVICE_LIMITS, type AndroidDevice, type DeviceLimits } from '@/domain/device';
import { messageOf, Refusal } from '@/domain/errors';
import type { RecordedExchange } from '@/domain/exchange';
import type { ScopeRules } from '@/domain/scope';
import type { BoundCredential } from '@/domain/ui-rule';
import { openAdbServer, type DeviceShell } from '@/net/adb';
import type { NamedFile } from '../archive';
import { hideCredentials } from '../web/login/secrets';
import { createRedactor, type Redactor } from '../web/redactor';
import { claimDevice, type Claim } from './claim';
import { createDriver, type Driver } from './driver';
import { hasApp, install, openInstallable, type Installable } from './install';
import * as journal from './journal';
import { Traffic } from './traffic';

export interface SessionPlan {
  adb: string;
  app: NamedFile;
  scope: ScopeRules;
  hosts: string[];
  namedHosts?: string[];
  /** All that may be typed, by the scan or by its rules. */
  credentials: BoundCredential[];
  limits?: Partial<DeviceLimits>;
}

export interface SessionListener {
  step(text: string): void;
  warn(text: string): void;
  record(exchange: RecordedExchange): void;
}

export interface Session {
  device: AndroidDevice;
  shell: DeviceShell;
  app: { id: string; uid: string };
  driver: Driver;
  traffic: Traffic;
  redactor: Redactor;
  limits: DeviceLimits;
}

/** An app passes on what is typed into it, so bound credentials must be for it and for every host that it reaches. */
function requireBoundTo(credentials: BoundCredential[], places: string[]): void {
  for (const { label, hosts = [] } of credentials) {
    const stranger = places.find((place) => !isCredentialFor(hosts, place));
    if (stranger)
      throw new Refusal(
        `The test credentials "${label}" are only for ${hosts.join(', ')}, not for ${stranger}.`,
      );
  }
}

async function setUp({ shell, device }: Claim, app: Installable, traffic: Traffic): Promise<string> {
  let changes: journal.Journal = {};
  const note = (change: journal.Journal): Promise<void> =>
    journal.writeJournal(shell, (changes = { ...changes, ...change }));
  const before = await journal.proxySetting(shell);
  const port = await shell.reverse(traffic.target);
  await note({ proxy: { port, before } });
  await journal.setProxy(shell, `127.0.0.1:${port}`);
  traffic.isInstalled = !!device.rooted;
  if (device.rooted) {
    const { fileName, pem } = traffic.authority;
    const path = `${journal.AUTHORITIES}/${fileName}`;
    await note({ authority: fileName });
    await journal.must(shell, ['mkdir', '-p', '-m', '755', journal.AUTHORITIES]);
    await journal.writeFile(shell, path, pem);
    await journal.must(shell, ['chmod', '644', path]);
    // Android's own settings must still be able to add certificates there.
    await journal.must(shell, ['chown', 'system:system', journal.AUTHORITIES, path]);
  }
  return install(shell, app, note);
}

/** Refuses, with the reason, if the app cannot be put on a device. Whatever `work` does, the device is put back. */
export async function withAppOnDevice<Result>(
  plan: SessionPlan,
  { step, warn, record }: SessionListener,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const { scope, hosts, namedHosts = [], credentials } = plan;
  const limits = { ...DEVICE_LIMITS, ...plan.limits };
  const redactor = createRedactor();
  hideCredentials(credentials, redactor);
  const app = await openInstallable(plan.app);
  const server = openAdbServer(plan.adb);
  let traffic: Traffic | undefined;
  let uid = '';

  async function putBack({ shell }: Claim): Promise<void> {
    await journal.undoChanges(shell).catch((error: unknown) => {
      warn(
        `The device could not be put back as it was, and the next scan will try again. ${messageOf(error)}`,
      );
    });
  }

  async function prepare(claim: Claim, proxy: Traffic): Promise<string | undefined> {
    const { shell } = claim;
    if (await journal.undoChanges(shell)) step('Removing what an interrupted scan left on the device');
    if (await hasApp(shell, app.id))
      return `The device ${shell.serial} has ${app.id} already, and Glacis leaves it alone.`;
    step('Installing the app');
    try {
      uid = await setUp(claim, app, proxy);
      return undefined;
    } catch (error) {
      await putBack(claim);
      throw error;
    }
  }

  try {
    requireBoundTo(credentials, [app.id, ...hosts]);
    const trafficPlan = { scope, hosts, namedHosts, redactor, record, maxRequests: limits.requests };
    const proxy = (traffic = await Traffic.open(trafficPlan, await server.addresses()));
    const claim = await claimDevice(server, {
      waitSeconds: limits.waitSeconds,
      prepare: (one) => prepare(one, proxy),
      onWait: () => step('Waiting for a free device'),
    });
    try {
      const { shell, device } = claim;
      const driver = createDriver(shell, app, () => proxy.settled());
      return await work({ device, shell, app: { id: app.id, uid }, driver, traffic, redactor, limits });
    } finally {
      step('Removing the app');
      await putBack(claim);
      await claim.release();
    }
  } finally {
    await traffic?.close();
    server.close();
    app.close();
  }
}
