import type { Generated, Selectable } from 'kysely';
import type { DeliveryState, IntegrationKind } from '@/domain/integration';
import type { Json } from '../../db/json';

interface IntegrationTable {
  id: Generated<number>;
  organisationId: number;
  kind: IntegrationKind;
  name: string;
  /** False while it is paused: deliveries are queued, and none is sent. */
  enabled: Generated<boolean>;
  /** Where the secret was entered for. It is shown, so it holds no secret itself. */
  address: string | null;
  /** In the shape that the kind's own area gives it. Never a secret. */
  settings: Json<unknown>;
  /** Encrypted. Read it with `secretOf`. */
  secret: string | null;
  lastError: string | null;
  lastErrorTime: Date | null;
  lastSuccessTime: Date | null;
  /** Tries in a row that the vendor did not serve, and when the first was. */
  streak: Generated<number>;
  streakTime: Date | null;
  isFailing: Generated<boolean>;
  /** When staff were last told that it fails. */
  alertTime: Date | null;
  /** Nothing is sent before this. */
  holdTime: Date | null;
  /** The one job that sends its deliveries. It may have ended. */
  jobId: string | null;
  createdTime: Generated<Date>;
}

interface DeliveryTable {
  id: Generated<number>;
  organisationId: number;
  integrationId: number;
  kind: string;
  subject: string | null;
  key: string | null;
  data: Json<unknown>;
  title: string;
  path: string | null;
  state: Generated<DeliveryState>;
  /** Counted, and on disk, before each try begins. */
  attempts: Generated<number>;
  /** Tries spent since it was queued, or retried by hand. */
  failures: Generated<number>;
  answer: string | null;
  /** Out of the log. The row stays, since it tells a later delivery of its subject that the vendor may have acted. */
  isDismissed: Generated<boolean>;
  dueTime: Generated<Date>;
  tryTime: Date | null;
  createdTime: Generated<Date>;
}

declare module '../../db/tables' {
  interface Tables {
    integration: IntegrationTable;
    delivery: DeliveryTable;
  }
}

export type Integration<Settings = unknown> = Omit<Selectable<IntegrationTable>, 'settings'> & {
  settings: Settings;
};
export type Delivery = Selectable<DeliveryTable>;
