import { Refusal } from '@/domain/errors';
import type { ScopeRules } from '@/domain/scope';
import type { PlannedUiRule, StepOutcome, TrialEnding } from '@/domain/ui-rule';
import { counted } from '@/domain/wording';
import { maskAddress } from '../crawl/masking';
import { parseTargets } from '../gather';
import { openWebScan, type WebSettings } from '../web-scan';
import { coveredPicture } from './covered-picture';
import type { AfterStep } from './run-steps';
import { walk } from './walks';

const MAX_PLACE_LENGTH = 500;

/** Does what a scan does before its crawl, and watches the last of the rules. */
export async function tryOnWeb(
  urls: string[],
  scope: ScopeRules,
  settings: Pick<WebSettings, 'options' | 'uiRules' | 'limits'>,
  onStep: (outcome: StepOutcome) => void,
): Promise<TrialEnding> {
  const { uiRules = [] } = settings;
  const tried = uiRules.at(-1);
  if (!tried) throw new Refusal('A trial needs a rule.');
  const watchRule: NonNullable<WebSettings['watchRule']> = (rule: PlannedUiRule, redactor) => {
    const watch: AfterStep = async (outcome, { page }, typed) => {
      const screenshot = await coveredPicture(page, redactor, typed);
      const place = /^https?:/.test(page.url())
        ? maskAddress(page.url(), redactor).slice(0, MAX_PLACE_LENGTH)
        : undefined;
      onStep({ ...outcome, place, screenshot });
    };
    return rule === tried ? watch : undefined;
  };
  const targets = parseTargets(urls);
  const scan = await openWebScan(targets, scope, { ...settings, watchRule });
  const ending = (passed: boolean, message: string): TrialEnding => ({
    passed,
    message: scan.redactor.text(message),
  });
  try {
    for (const rule of uiRules.filter(({ purpose }) => purpose === 'login')) {
      const { outcome, detail = '' } = scan.logins.ofRule(rule) ?? {};
      if (rule === tried)
        return ending(outcome === 'logged_in', outcome === 'logged_in' ? `Logged in: ${detail}` : detail);
      if (outcome !== 'logged_in') return ending(false, `"${rule.name}" runs first, and failed. ${detail}`);
    }
    const starts = targets.map(({ href }) => href);
    for (const rule of uiRules.filter((one) => one.purpose === 'walk' && one !== tried)) {
      const { failure } = await walk(rule, starts, scan);
      if (failure) return ending(false, `"${rule.name}" runs first, and failed. ${failure}`);
    }
    const { failure, pages } = await walk(tried, starts, scan, watchRule(tried, scan.redactor));
    const [seen, sent] = [
      new Set(pages.map(({ leads }) => leads.url)),
      pages.flatMap(({ requests }) => requests),
    ];
    return ending(
      !failure,
      failure ?? `A crawl would gain ${counted(seen.size, 'page')} and ${counted(sent.length, 'request')}.`,
    );
  } finally {
    await scan.close();
  }
}
