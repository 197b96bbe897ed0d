// https://trivy.dev/latest/docs/configuration/reporting/
import { z } from 'zod';
import type { RiskRating } from '@/domain/risk';
import { many, part, required, text, texts } from '../fields';
import { details, excerpt } from '../proof';
import { paragraphs } from '../prose';
import { cwesOf, riskOfWord, scoreOf, vectorOf } from '../ratings';
import type { Draft } from '../reading';
import { inFile } from '../targets';

const code = part({ Lines: many(z.object({ Number: text, Content: text })) });
const described = { Title: text, Description: text, Severity: text, PrimaryURL: text, References: texts };

const vulnerability = z.object({
  ...described,
  VulnerabilityID: required,
  PkgName: text,
  PkgPath: text,
  InstalledVersion: text,
  FixedVersion: text,
  Status: text,
  SeveritySource: text,
  CweIDs: texts,
  CVSS: z.record(z.string(), z.object({ V3Vector: text, V3Score: text })).nullish(),
});

const misconfiguration = z.object({
  ...described,
  ID: text,
  AVDID: text,
  Message: text,
  Resolution: text,
  Status: text,
  CauseMetadata: part({ Resource: text, StartLine: text, Code: code }),
});

const secret = z.object({
  RuleID: required,
  Title: text,
  Severity: text,
  StartLine: text,
  Match: text,
  Code: code,
});
const licence = z.object({
  Name: text,
  Severity: text,
  Category: text,
  PkgName: text,
  FilePath: text,
  Link: text,
});

export const trivyResult = z.object({
  Target: text,
  Class: text,
  Vulnerabilities: many(vulnerability),
  Misconfigurations: many(misconfiguration),
  Secrets: many(secret),
  Licenses: many(licence),
});

const riskOf = (severity: string): RiskRating => riskOfWord(severity) ?? 'POTENTIALLY';

function codeExcerpt(path: string, { Lines: lines }: z.infer<typeof code>): Draft['evidence'][number] {
  return excerpt(path, lines.map((line) => line.Content).join('\n'), Number(lines[0]?.Number));
}

function vulnerabilityDraft(one: z.infer<typeof vulnerability>, target: string, isSystem: boolean): Draft {
  const {
    VulnerabilityID: id,
    PkgName: name,
    InstalledVersion: installed,
    FixedVersion: fixed,
    CVSS: scores,
  } = one;
  const rated = [scores?.[one.SeveritySource], scores?.nvd, ...Object.values(scores ?? {})].find(
    (by) => by?.V3Score,
  );
  return {
    rule: id,
    title: one.Title ? `${id}: ${one.Title}` : `${id} in ${name}`,
    risk: riskOf(one.Severity),
    // The target of system packages holds the image's tag and the system's version, which change with each build.
    place: isSystem ? { kind: 'component', name } : inFile(target, name),
    cwe: cwesOf(...one.CweIDs),
    cvss: vectorOf(rated?.V3Vector ?? ''),
    cvssScore: scoreOf(rated?.V3Score ?? ''),
    message: `${name} ${installed} is affected by ${id}.`,
    description: paragraphs(one.Description),
    recommendation: paragraphs(fixed && `Upgrade ${name} to ${fixed}.`),
    references: [one.PrimaryURL, ...one.References],
    evidence: [
      details('Package', {
        Package: name,
        Installed: installed,
        'Fixed in': fixed,
        Status: one.Status,
        Target: target,
        Path: one.PkgPath,
      }),
    ],
  };
}

function misconfigurationDraft(one: z.infer<typeof misconfiguration>, target: string): Draft {
  const { Resource: resource, StartLine: line, Code: lines } = one.CauseMetadata;
  return {
    rule: one.ID || one.AVDID || one.Title,
    title: one.Title,
    risk: riskOf(one.Severity),
    place: inFile(target, resource),
    occurrence: `${line} ${one.Message}`,
    message: one.Message,
    description: paragraphs(one.Description),
    recommendation: paragraphs(one.Resolution),
    references: [one.PrimaryURL, ...one.References],
    evidence: [
      codeExcerpt(target, lines) ?? details('Location', { File: target, Line: line, Resource: resource }),
    ],
  };
}

function secretDraft(one: z.infer<typeof secret>, target: string): Draft {
  return {
    rule: one.RuleID,
    title: one.Title,
    risk: riskOf(one.Severity),
    place: inFile(target),
    occurrence: one.StartLine,
    cwe: [798],
    message: `${target} holds a secret: ${one.Title || one.RuleID}.`,
    evidence: [codeExcerpt(target, one.Code) ?? excerpt(target, one.Match, Number(one.StartLine))],
  };
}

function licenceDraft(one: z.infer<typeof licence>): Draft {
  return {
    rule: `licence ${one.Name}`,
    title: `Licence ${one.Name} (${one.Category})`,
    risk: riskOf(one.Severity),
    place: one.PkgName ? { kind: 'component', name: one.PkgName } : inFile(one.FilePath),
    references: [one.Link],
    evidence: [details('Licence', { Licence: one.Name, Package: one.PkgName, File: one.FilePath })],
  };
}

export function* trivyDrafts(result: z.infer<typeof trivyResult>): Generator<Draft> {
  const { Target: target } = result;
  const isSystem = result.Class ? result.Class === 'os-pkgs' : target.endsWith(')');
  for (const one of result.Vulnerabilities) yield vulnerabilityDraft(one, target, isSystem);
  for (const one of result.Misconfigurations) {
    if (one.Status !== 'PASS' && one.Status !== 'EXCEPTION') yield misconfigurationDraft(one, target);
  }
  for (const one of result.Secrets) yield secretDraft(one, target);
  for (const one of result.Licenses) yield licenceDraft(one);
}
