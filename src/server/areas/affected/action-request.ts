import { affectedPath, MAX_ACTED_ON, type Question } from '@/domain/affected';
import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import type { Job } from '../../queue/tables';
import type { Coded } from './answer-store';
import { subjectsOf, type Scope, type Survey } from './service';

export interface ActionRequest extends Scope {
  question: Question;
}

export interface Acted {
  /** How many were taken on. Those that an earlier request covers are not. */
  count: number;
  job: Job | null;
}

/** The subjects that one click acts on: the affected, unless it asks for others. */
export async function subjectsToActOn(
  context: Context,
  { question, verdicts, search }: ActionRequest,
): Promise<{ survey: Survey; subjects: Coded[]; path: string }> {
  requirePermission(context.access, 'WRITE');
  const found = await subjectsOf(
    context,
    question,
    { verdicts: verdicts?.length ? verdicts : ['AFFECTED'], search },
    MAX_ACTED_ON + 1,
  );
  if (found.subjects.length > MAX_ACTED_ON)
    throw new Refusal(
      `One request takes at most ${MAX_ACTED_ON.toLocaleString('en')} assets and builds. Narrow them down by name.`,
    );
  return { ...found, path: affectedPath(question) };
}
