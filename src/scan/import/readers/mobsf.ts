import { appAsset, type AssetRef } from '@/domain/asset';
import { has, isRecord, textOf } from '../fields';
import { WHOLE_ASSET, type Entry, type Reader } from '../reading';
import * as sections from './mobsf-sections';

const TELLING_SECTIONS = [
  'manifest_analysis',
  'certificate_analysis',
  'code_analysis',
  'binary_analysis',
  'ats_analysis',
];

function appOf(report: Record<string, unknown>): AssetRef | undefined {
  const [android, ios] = [textOf(report.package_name).trim(), textOf(report.bundle_id).trim()];
  if (ios) return appAsset('ios', ios);
  return android ? appAsset('android', android) : undefined;
}

function* entriesOf(report: Record<string, unknown>): Generator<Entry> {
  const asset = appOf(report);
  const binaries = report.binary_analysis;
  yield { target: { asset, within: WHOLE_ASSET } };
  for (const draft of [
    ...sections.manifestDrafts(report.manifest_analysis),
    ...sections.certificateDrafts(report.certificate_analysis),
    ...sections.networkDrafts(report.network_security),
    ...sections.transportDrafts(report.ats_analysis),
    ...sections.ruleDrafts(Array.isArray(report.code_analysis) ? {} : report.code_analysis),
    ...(Array.isArray(binaries) ? sections.protectionDrafts(binaries, 'elf') : sections.ruleDrafts(binaries)),
    ...[report.macho_analysis, report.dylib_analysis, report.framework_analysis].flatMap((section) =>
      sections.protectionDrafts(section, 'macho'),
    ),
    ...sections.firebaseDrafts(report.firebase_urls),
    ...sections.secretDrafts(report.secrets),
  ]) {
    yield { finding: { ...draft, asset } };
  }
}

/** mobsfscan runs MobSF's code rules on a source tree, which it does not name. */
function sourceEntries(results: unknown): Entry[] {
  return [
    { target: { within: WHOLE_ASSET } },
    ...sections.ruleDrafts(results).map((finding) => ({ finding })),
  ];
}

export const readMobsf: Reader = (document) => {
  if (has(document, 'mobsfscan_version', 'results'))
    return { format: 'mobsfscan', source: 'mobsfscan', entries: sourceEntries(document.results) };
  return isRecord(document) && TELLING_SECTIONS.some((section) => section in document)
    ? { format: 'MobSF', source: 'mobsf', entries: entriesOf(document) }
    : undefined;
};
