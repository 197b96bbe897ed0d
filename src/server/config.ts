import type { Demo } from '@/domain/demo';
import type { ModelSettings } from '@/domain/model-settings';
import type { VantaPartner } from '@/domain/vanta';

export interface ServerConfig {
  host: string;
  port: number;
  /** The address in links. Defaults to the one listened on. */
  publicUrl?: string;
  /** The proxies (CIDR) whose X-Forwarded-For is believed. */
  trustProxy?: string[];
  dataFolder: string;
  /** Without it, the database is embedded in the data folder. */
  databaseUrl?: string;
  /** Defaults to one in the data folder. */
  secretKeyFile?: string;
  /** The address of a bucket, with no credentials. Without it, files are kept in the data folder. */
  fileStore?: string;
  /** Accept a key under which the stored secrets cannot be read. */
  replaceSecretKey?: boolean;
  /** The loopback, private and link-local ranges (CIDR) that scans may reach. */
  allowPrivate: string[];
  dnsServer?: string;
  /** `HOST:PORT` of an adb server. Without it, no app is run. */
  adb?: string;
  /** Without it, no mail is sent. */
  smtpUrl?: string;
  mailFrom?: string;
  /** Without it, the copilot understands only set questions. */
  model?: ModelSettings;
  /** From the environment. It also serves a model that staff have set. */
  modelKey?: string;
  openRegistration: boolean;
  /** No third-party service is contacted. */
  offline: boolean;
  /** The outside services that are switched on. */
  source?: string[];
  /** MMDB files that give an address's network and place. */
  geoFile?: string[];
  /** Where an outside source of discovery or an app store is asked, in place of its public address. */
  sourceUrl?: Record<string, string>;
  /** Without it, an organisation connects to Vanta with a private application of its own. */
  vantaPartner?: VantaPartner;
  demo?: Demo;
  /** Whether this process runs jobs. */
  worker: boolean;
  /** Requests a minute from one user, key or guest address. Without it there is no limit. */
  rateLimit?: number;
  /** From the environment. It switches `/metrics` on. */
  metricsToken?: string;
  logLevel: string;
  /** Where the portal's help links lead, in place of the bundled manual. */
  docsUrl?: string;
  faqUrl?: string;
  websiteUrl?: string;
  socialUrl?: string[];
}
