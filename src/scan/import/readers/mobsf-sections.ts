// The JSON report of https://github.com/MobSF/Mobile-Security-Framework-MobSF, from version 3.1 on.
import { z } from 'zod';
import type { RiskRating } from '@/domain/risk';
import { has, isRecord, many, part, text, textOf, texts } from '../fields';
import { details, rowsOf } from '../proof';
import { linksIn, paragraphs, textOfHtml } from '../prose';
import { cwesOf, riskOfWord, scoreOf } from '../ratings';
import type { Draft } from '../reading';
import { inFile, wholeAsset } from '../targets';

const ATS_RULES: [RegExp, string][] = [
  [/AllowsArbitraryLoads is allowed/, 'ats-arbitrary-loads'],
  [/^Insecure (media|WebView) load/, 'ats-content-loads'],
  [/^Insecure communication to (?<domain>\S+)/, 'ats-insecure-domain'],
  [/^NSExceptionMinimumTLSVersion set to TLSv1\.[01] on (?<domain>\S+)/, 'ats-weak-tls'],
];

const ATS_DOMAIN = / (?:for|on|to) (\S+\.\S+)(?: is allowed)?$/;

const riskOf = (word: string): RiskRating =>
  word === 'insecure' ? 'HIGH' : (riskOfWord(word) ?? 'POTENTIALLY');
const firstSentence = (prose: string): string => prose.trim().split(/\.\s/)[0] ?? '';

/** Later versions put a section's findings under a key, beside a summary. */
function inside(section: unknown, key: string): unknown {
  return has(section, key) ? section[key] : section;
}

function listed<Item>(section: unknown, key: string, item: z.ZodType<Item>): Item[] {
  return many(item).parse(isRecord(section) ? section[key] : section);
}

/** One rule serves every kind of exported component, and old reports name no rule. */
function manifestRule(rule: string, message: string): string {
  const exported = /(activity|service|receiver|provider)\S* \(\S+\) is not protected/i.exec(message)?.[1];
  if (exported) return `exported-${exported.toLowerCase()}`;
  return rule || (message.includes('android:debuggable=true') ? 'app_is_debuggable' : '');
}

export function manifestDrafts(section: unknown): Draft[] {
  const entry = z.object({
    rule: text,
    title: text,
    name: text,
    severity: text,
    stat: text,
    description: text,
    desc: text,
    component: texts,
  });
  return listed(section, 'manifest_findings', entry).map((one) => {
    const message = textOfHtml(one.title || one.name).replace(/\s+/g, ' ');
    const name = one.component.find((value) => /^[\w$]*\.[a-z_][\w.$]*$/i.test(value));
    const title = (name ? message.replace(`(${name})`, '') : message).replace(/\[.*/, '');
    return {
      rule: manifestRule(one.rule, message) || title,
      title,
      risk: riskOf(one.severity || one.stat),
      place: name ? { kind: 'component', name } : wholeAsset(),
      message,
      description: paragraphs(one.description || one.desc),
      evidence: [details('Manifest', { Finding: message, Values: one.component.join(', ') })],
    };
  });
}

export function certificateDrafts(section: unknown): Draft[] {
  const { certificate_info: info } = part({ certificate_info: text }).parse(section);
  return listed(section, 'certificate_findings', z.array(text)).map(
    ([severity = '', description = '', title]) => ({
      rule: title ?? firstSentence(description),
      title: title ?? firstSentence(description),
      risk: riskOf(severity),
      place: wholeAsset(),
      message: description,
      evidence: [details('Signature', { Certificate: info })],
    }),
  );
}

export function networkDrafts(section: unknown): Draft[] {
  const entry = z.object({ scope: texts, description: text, severity: text });
  return listed(section, 'network_findings', entry).map(({ scope, description, severity }) => ({
    rule: firstSentence(description).replace(/\[.*|\d{4}-\d\d-\d\d/g, ''),
    title: firstSentence(description),
    risk: riskOf(severity),
    place: wholeAsset(scope.toSorted().join(', ')),
    message: description,
    evidence: [details('Network security configuration', { Scope: scope.join(', ') })],
  }));
}

export function transportDrafts(section: unknown): Draft[] {
  const entry = z.object({ issue: text, severity: text, status: text, description: text });
  return listed(section, 'ats_findings', entry).map(({ issue, severity, status, description }) => {
    const title = issue.replace(ATS_DOMAIN, ' for a domain');
    const [pattern, rule = title] = ATS_RULES.find(([one]) => one.test(issue)) ?? [];
    return {
      rule,
      title,
      risk: riskOf(severity || status),
      place: wholeAsset(pattern?.exec(issue)?.groups?.domain ?? ATS_DOMAIN.exec(issue)?.[1]),
      message: issue,
      evidence: [details('App Transport Security', { Issue: issue, Detail: description })],
    };
  });
}

const about = {
  description: text,
  detailed_desc: text,
  severity: text,
  cwe: text,
  cvss: text,
  ref: text,
  reference: text,
  masvs: text,
};
const ruleMatch = z.object({ ...about, metadata: z.object(about).optional(), files: z.unknown().optional() });

/** MobSF maps each file to its lines, and mobsfscan lists the matches. */
function filesEvidence(files: unknown): Draft['evidence'][number] {
  if (isRecord(files)) {
    const rows = Object.entries(files).map(([path, lines]) => [path, textOf(lines)]);
    return rowsOf('Files', ['File', 'Lines'], rows);
  }
  const rows = many(z.object({ file_path: text, match_lines: texts, match_string: text }))
    .parse(files)
    .map((match) => [match.file_path, [...new Set(match.match_lines)].join('-'), match.match_string]);
  return rowsOf('Files', ['File', 'Lines', 'Match'], rows);
}

/** The code analysis, and the binary analysis of an iOS app. */
export function ruleDrafts(section: unknown): Draft[] {
  const matches = z.record(z.string(), ruleMatch).parse(inside(section, 'findings') || {});
  return Object.entries(matches).flatMap(([rule, { metadata, files, ...flat }]) => {
    const one = metadata ?? flat;
    if (!one.severity) return [];
    return {
      rule,
      title: firstSentence(one.description) || rule,
      risk: riskOf(one.severity),
      place: wholeAsset(),
      cwe: cwesOf(one.cwe),
      cvssScore: scoreOf(one.cvss) || undefined,
      message: one.detailed_desc || one.description,
      references: linksIn(one.ref || one.reference),
      evidence: [filesEvidence(files), details('Rule', { Rule: rule, MASVS: one.masvs })],
    };
  });
}

/** Each binary lists its protections. Those that only inform are the ones that it has. */
export function protectionDrafts(section: unknown, format: 'elf' | 'macho'): Draft[] {
  return many(z.record(z.string(), z.unknown()))
    .parse(section)
    .flatMap((binary) =>
      Object.entries(binary).flatMap(([protection, verdict]) => {
        if (!has(verdict, 'severity') || !/^(high|warning)$/.test(textOf(verdict.severity))) return [];
        const [path, message] = [textOf(binary.name), textOf(verdict.description)];
        return {
          rule: `${format}-${protection}`,
          title: firstSentence(message),
          risk: riskOf(textOf(verdict.severity)),
          place: inFile(path),
          message,
          evidence: [details('Binary', { File: path, Protection: protection })],
        };
      }),
    );
}

export function firebaseDrafts(section: unknown): Draft[] {
  const entry = z.object({ url: text, open: text, title: text, severity: text, description: text });
  return many(entry)
    .parse(section)
    .filter(({ open, severity }) => open === 'true' || /^(high|warning)$/.test(severity))
    .map(({ url, title, severity, description }) => ({
      rule: title || 'open-firebase-database',
      title: title || 'Firebase database is open to anyone',
      risk: riskOf(severity || 'high'),
      place: wholeAsset(url),
      message: description,
      evidence: [details('Firebase', { URL: url })],
    }));
}

export function secretDrafts(section: unknown): Draft[] {
  const evidence = rowsOf(
    'Possible secrets',
    ['Text'],
    texts.parse(section).map((secret) => [secret]),
  );
  const title = 'App may hold hard-coded secrets';
  return evidence
    ? [{ rule: 'secrets', title, risk: 'POTENTIALLY', place: wholeAsset(), cwe: [798], evidence: [evidence] }]
    : [];
}
