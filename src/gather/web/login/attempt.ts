import type { Credential } from '@/domain/credential';
import type { GateRequest } from '@/net/relay';
import type { Browser } from '../browser';
import type { WebLimits } from '../limits';
import type { Redactor } from '../redactor';
import type { Session } from '../session';
import type { UrlRules } from '../url-rules';
import type { Reply } from '../wire';
import type { Witness } from './witness';

export interface LoginTools {
  session: Session;
  rules: UrlRules;
  redactor: Redactor;
  browser: Browser;
  limits: WebLimits;
  credentials: readonly Credential[];
  /** The scan's URLs. */
  starts: string[];
}

/** What an attempt to log in did. Whether it worked is for a witness to say. */
export interface Attempt {
  /** What it did, in words that hold no typed value. */
  steps: string[];
  /** The pages that it passed, the last first. */
  visited: string[];
  /** The answers that set cookies. */
  cookieReplies: Reply[];
  /** What its tab sent, if it used Chromium. */
  sent?: GateRequest[];
  /** The action and the password field of the form that it used. */
  form?: string;
  /** For a site on which only a browser can see the difference. */
  witness?: Witness;
}
