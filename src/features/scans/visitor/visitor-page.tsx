import type { ReactNode } from 'react';
import { refusalOf } from '@/api/visitor';
import { parsePublicPath, parseSharePath, publicPath, type ReportPart, sharePath } from '@/domain/sharing';
import { ClosedLink } from '@/ui/closed-link';
import { Loaded } from '@/ui/states';
import { ReportPathsContext } from '../report-paths';
import { type Pass, useVisitedReport, type VisitedReport } from './queries';
import { VisitContext } from './visit';
import { VisitedFinding, VisitedSelection } from './visited-findings';
import { VisitedScanView } from './visited-scan';

const ALTERED = 'This link is not valid. Part of it may have been lost when it was copied.';
const NOT_PUBLIC = 'This scan is not public';

interface ReportProps {
  pass: Pass;
  /** As the address gives it. */
  scanId?: number;
  part: ReportPart;
  tab?: string;
}

function Part({
  report: { scan },
  part,
  tab,
}: Pick<ReportProps, 'part' | 'tab'> & { report: VisitedReport }): ReactNode {
  if (!scan || part.findingId || part.checkId) return <VisitedFinding part={part} />;
  return (part.risk ?? part.status) ? (
    <VisitedSelection part={part} />
  ) : (
    <VisitedScanView scan={scan} tab={tab} />
  );
}

function Report({ pass, scanId, part, tab }: ReportProps): ReactNode {
  const query = useVisitedReport(pass);
  const isLink = 'token' in pass;
  const refusal = refusalOf(query.error);
  if (refusal) return <ClosedLink title={isLink ? undefined : NOT_PUBLIC} reason={refusal} />;
  return (
    <Loaded query={query}>
      {(report) => {
        if (scanId !== undefined && scanId !== report.scanId) return <ClosedLink reason={ALTERED} />;
        const pathOf = (wanted?: ReportPart): string =>
          isLink ? sharePath(report.scanId, pass.token, wanted) : publicPath(report.scanId ?? 0, wanted);
        const paths = {
          problem: (checkId: string, risk?: ReportPart['risk']) => pathOf({ checkId, risk }),
          finding: (findingId: number) => pathOf({ findingId }),
          coverage: `${pathOf()}?tab=coverage`,
        };
        return (
          <VisitContext value={{ pass, report, pathOf }}>
            <ReportPathsContext value={paths}>
              <Part report={report} part={part} tab={tab} />
            </ReportPathsContext>
          </VisitContext>
        );
      }}
    </Loaded>
  );
}

/** The page of a share link or a public scan. `href` is the path and query, still encoded. */
export function VisitorPage({ href }: { href: string }): ReactNode {
  const { pathname, searchParams } = new URL(href, location.origin);
  const tab = searchParams.get('tab') ?? undefined;
  if (!pathname.startsWith('/public/')) {
    const address = parseSharePath(pathname);
    if (!address) return <ClosedLink reason={ALTERED} />;
    const { token, ...rest } = address;
    return <Report key={pathname} pass={{ token }} tab={tab} {...rest} />;
  }
  const address = parsePublicPath(pathname);
  const { scanId, part } = address ?? {};
  if (!part || !(scanId ?? part.findingId))
    return <ClosedLink title={NOT_PUBLIC} reason="There is no public scan at this address." />;
  return (
    <Report key={pathname} pass={scanId ? { scanId } : { findingId: part.findingId }} part={part} tab={tab} />
  );
}
