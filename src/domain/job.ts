export const JOB_STATUSES = ['NOT_STARTED', 'IN_PROGRESS', 'SUCCESS', 'FAILURE', 'REVOKED'] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

export const RUNNING_STATUSES: readonly JobStatus[] = ['NOT_STARTED', 'IN_PROGRESS'];
