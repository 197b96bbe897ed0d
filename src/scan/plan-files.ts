import type { ScanPlan, ScanTarget } from './plan';

type Move = (path: string) => string;

const moved = <File extends { path: string }>(file: File, move: Move): File => ({
  ...file,
  path: move(file.path),
});

function targetWithFiles(target: ScanTarget, move: Move): ScanTarget {
  if (target.kind === 'network') return target;
  if (target.kind === 'web') {
    const apiSchema = target.options?.apiSchema;
    return apiSchema
      ? { ...target, options: { ...target.options, apiSchema: moved(apiSchema, move) } }
      : target;
  }
  return {
    ...moved(target, move),
    mapping: target.mapping && moved(target.mapping, move),
    sboms: target.sboms?.map((sbom) => moved(sbom, move)),
  };
}

/**
 * The plan with each of its files at another path. A remote scanner downloads exactly the files that pass
 * through here, so every path in a plan must.
 */
export function mapPlanFiles(plan: ScanPlan, move: Move): ScanPlan {
  return {
    ...plan,
    target: targetWithFiles(plan.target, move),
    feeds: plan.feeds?.map((path) => move(path)),
    agents: plan.agents?.map((agent) => moved(agent, move)),
  };
}
