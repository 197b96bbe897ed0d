import { subjectOf, type Inspection } from '@/facts/web-inspection';
import { judge, type Judgement } from './judge';
import { webChecks } from './web-checks';

/** Runs the web checks whose facts a browser can give. The side panel and the server reach the same verdict. */
export function judgeInspection(inspection: Inspection): Promise<Judgement> {
  const subject = subjectOf(inspection);
  const known = subject.answerers.map(({ name }) => name);
  const checks = webChecks.filter(({ needs }) =>
    Object.values(needs).every(({ name }) => known.includes(name)),
  );
  return judge(checks, [subject]);
}
