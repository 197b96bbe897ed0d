import type { LoginReport } from '@/domain/observation';
import { areaOf } from '@/domain/place';
import type { PlannedUiRule } from '@/domain/ui-rule';
import { maskUrl } from '@/facts/web-masking';
import type { Attempt } from './attempt';
import type { Witness } from './witness';

/** One way of being known to a site, and what has become of it. */
export interface Login {
  labels: string[];
  origins: Set<string>;
  outcome: LoginReport['outcome'];
  detail: string;
  /** The rule that it logs in by, if any. */
  rule?: PlannedUiRule;
  attempt?: Attempt;
  witness?: Witness;
  /** Absent for credentials that cannot be renewed. Throws the reason why it failed. */
  enter?(): Promise<void>;
  /** For credentials that are still sent, though no page has yet shown that they work. */
  prove?(candidates: string[]): Promise<void>;
  renewals: number;
  /** The areas that were looked at since the witness was last asked. */
  unconfirmed: string[];
  /** The areas that may have been looked at while logged out. */
  doubted: Set<string>;
  checking?: Promise<void>;
}

export function newLogin(labels: string[], origin: string, detail: string): Login {
  return {
    labels,
    origins: new Set([origin]),
    outcome: 'failed',
    detail,
    renewals: 0,
    unconfirmed: [],
    doubted: new Set(),
  };
}

export function areaOfUrl(url: string): string {
  return areaOf({ kind: 'url', url: maskUrl(url) });
}

async function renew(login: Login, maxRenewals: number): Promise<void> {
  const lose = (why: string): void =>
    void Object.assign(login, {
      outcome: 'lost',
      detail: `The login worked at first, and then ended. ${why}`,
    });
  if (!login.enter) return lose('The site no longer accepts the credential.');
  if (login.renewals >= maxRenewals) return lose(`It had already been renewed ${maxRenewals} times.`);
  await login.enter().catch((error: Error) => lose(error.message));
  login.renewals++;
}

/** Asks the witness, and logs in again if need be. Requests that doubt the login at the same time share one check. */
export function checkLogin(login: Login, maxRenewals: number): Promise<void> {
  async function check(): Promise<void> {
    const looked = login.unconfirmed.splice(0);
    const holds = await login.witness?.holds();
    if (holds) return;
    if (holds === undefined) {
      login.unconfirmed = [...new Set([...looked, ...login.unconfirmed])];
      return;
    }
    await renew(login, maxRenewals);
    for (const area of [...looked, ...login.unconfirmed.splice(0)]) login.doubted.add(area);
  }
  return (login.checking ??= check().finally(() => (login.checking = undefined)));
}
