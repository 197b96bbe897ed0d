import type { Judgement } from '@/checks/judge';
import type { Gathered } from '@/facts/subject';
import type { Crew } from './crew';
import { appStation } from './stations/app';

export async function judgeApp(crew: Crew, gathered: Gathered): Promise<Judgement> {
  const { app } = gathered.observation;
  const kind = gathered.asset.kind === 'ios' ? 'ios' : 'android';
  return app
    ? crew.judge([await crew.visit(appStation(kind, gathered, app))])
    : crew.judge([], 'The app was not read.');
}
