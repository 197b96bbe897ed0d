import type { FindingHistory } from '@/domain/finding';
import type { RiskRating } from '@/domain/risk';
import { textOf } from '../fields';
import { shortHash } from '../names';
import { oneLine, paragraphs } from '../prose';
import { confidenceOf, cwesOf, riskOfScore, riskOfWord, scoreOf } from '../ratings';
import type { Draft } from '../reading';
import { atAddress, inFile, isWebUrl, wholeAsset, type Located } from '../targets';
import { inFull, logicalNameOf, sarifEvidence, uriOf } from './sarif-evidence';
import type { SarifResult, SarifRule, SarifRun } from './sarif-schema';

const BY_LEVEL: Record<string, RiskRating> = { error: 'HIGH', warning: 'MEDIUM', note: 'LOW', none: 'INFO' };

/** 3.11.5 and 3.11.7: a message may be a template, and may be kept with the rule. */
function messageOf(run: SarifRun, { message }: SarifResult, rule?: SarifRule): string {
  const id = message.id ?? '';
  const stored = rule?.messageStrings?.[id] ?? run.tool.driver.globalMessageStrings?.[id];
  const template = message.text ?? stored?.text ?? message.markdown ?? '';
  if (!message.arguments) return template;
  return template.replace(/\{\{|\}\}|\{(\d+)\}/g, (match, index?: string) =>
    index === undefined ? match.charAt(0) : (message.arguments?.[Number(index)] ?? match),
  );
}

/** 3.27.9 and 3.27.10. */
function riskOfLevel({ kind, level }: SarifResult, rule?: SarifRule): RiskRating {
  if (kind === 'informational') return 'INFO';
  if (kind === 'review' || kind === 'open') return 'POTENTIALLY';
  const word = (level ?? rule?.defaultConfiguration?.level ?? '').toLowerCase();
  return (Object.hasOwn(BY_LEVEL, word) ? BY_LEVEL[word] : undefined) ?? 'MEDIUM';
}

/** What tells this result from others of its rule in the file, when lines move. */
function markOf(run: SarifRun, { partialFingerprints, fingerprints, locations }: SarifResult): string {
  const prints = Object.entries({ ...fingerprints, ...partialFingerprints }).sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  const print = prints
    // A hash of the whole file changes with every edit to it.
    .filter(([name]) => !/filehash/i.test(name))
    .map(([, value]) => textOf(value))
    // Semgrep writes this in place of every fingerprint unless its user has an account.
    .filter((value) => value !== 'requires login')
    .join('');
  const mark = print || locations?.[0]?.physicalLocation?.region?.snippet?.text?.replace(/\s+/g, '');
  return mark ? shortHash(mark) : logicalNameOf(run, locations?.[0]);
}

function locate(run: SarifRun, result: SarifResult): Located {
  const uri = uriOf(run, result.locations?.[0]) || (inFull(result.webRequest, run.webRequests)?.target ?? '');
  if (isWebUrl(uri)) return atAddress(uri);
  const mark = markOf(run, result);
  return { place: uri ? inFile(uri.replace(/^\.\//, ''), mark) : wholeAsset(mark) };
}

function historyOf({ suppressions }: SarifResult): FindingHistory | undefined {
  const accepted = suppressions?.find(({ status, state }) => (status ?? state ?? 'accepted') === 'accepted');
  if (!accepted) return undefined;
  return {
    dismissal: { kind: 'EXCEPTION', reason: accepted.justification || 'Suppressed in the SARIF report.' },
  };
}

export function sarifDraft(run: SarifRun, result: SarifResult, rule?: SarifRule): Draft {
  const property = (name: string): string => textOf(result.properties?.[name] ?? rule?.properties?.[name]);
  const message = messageOf(run, result, rule);
  const ruleId = result.ruleId ?? result.rule?.id ?? rule?.id;
  const severity = property('security-severity');
  const cvssScore = scoreOf(severity);
  const { startLine, startColumn } = result.locations?.[0]?.physicalLocation?.region ?? {};
  const weaknesses = (rule?.relationships ?? []).map(
    ({ target }) => `${target.toolComponent?.name} ${target.id}`,
  );
  const fixes = (result.fixes ?? []).map((fix) => fix.description?.text ?? '');
  return {
    ...locate(run, result),
    rule: ruleId || oneLine(message, 200) || 'result',
    title: rule?.shortDescription?.text || rule?.name || message,
    occurrence: `${startLine ?? 0} ${startColumn ?? 0} ${message}`,
    risk: riskOfScore(cvssScore) ?? riskOfWord(severity) ?? riskOfLevel(result, rule),
    confidence: confidenceOf(property('precision')),
    cwe: cwesOf(property('cwe'), `tags ${property('tags')}`, ...weaknesses),
    cvssScore,
    message,
    description: paragraphs(rule?.fullDescription?.text ?? ''),
    recommendation: rule?.help?.markdown ?? paragraphs(rule?.help?.text ?? '', ...fixes),
    references: [rule?.helpUri ?? ''],
    evidence: sarifEvidence(run, result),
    history: historyOf(result),
  };
}
