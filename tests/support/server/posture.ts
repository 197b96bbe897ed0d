const figures = (names) =>
  names
    .split(' ')
    .map((name) => `${name} { count path }`)
    .join(' ');

const ASSET = 'asset { ... on NGDomainAssetType { name } }';
const RATING = `riskRating sloCompliance medianDaysToFix meanDaysToFix
  ${figures('open openWithinSlo overdue dueSoon unassigned fixed fixedOnTime fixedLate')}`;

/** The whole dashboard. */
export const POSTURE = `query ($from: String, $to: String) { posture(from: $from, to: $to) {
  step
  remediation { all { ${RATING} } byRating { ${RATING} } ${figures('exceptions reopened')} reopenRate }
  trend { ${figures('openAtStart')} points { ${figures('opened fixed open')} openByRating { ${figures('open')} } } }
  scanCalendar { day riskRating ${figures('scans failedScans')} }
  thisWeek { ${figures('opened openedCriticalOrHigh fixed verified dismissed reopened becameOverdue scans failedScans')} }
  riskiestAssets { ${ASSET} ${figures('open critical high medium overdue')} }
  staleAssets { ${figures('stale')} oldest { ${ASSET} } }
} }`;
