// The things that probes are aimed at.
import type { Parameter, Site, SiteReply } from '../site';
import type { Form } from './form';
import type { Send } from './sender';

/** One parameter of one endpoint. */
export interface Input {
  /** Where its findings lie. */
  at: { url: string; item: string };
  parameter: Parameter;
  /** Whether the request may change data. */
  writes: boolean;
  /** The answer to the values that the crawl found. */
  baseline: SiteReply;
  /** A plain word, and the answer with that as the value. */
  marker: string;
  echo: SiteReply;
  submit(value: string, operator?: string): Promise<SiteReply>;
  /** The page that holds the form or link. */
  foundOn?: string;
}

/** One URL of a pattern that answers a GET. */
export interface Resource {
  site: Site;
  page: SiteReply;
  send: Send;
}

export interface Submission {
  site: Site;
  form: Form;
  url: string;
  send: Send;
}

export const NO_INPUTS = 'The crawl found no parameters to probe.';
export const NO_PAGES = 'The crawl found no pages to probe.';
