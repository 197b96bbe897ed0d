import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

export interface WatchedJob {
  /** The job was asked for here, so its result is saved when it ends. */
  download: boolean;
  /** The user took it off the list. It runs on, and its end passes in silence. */
  dismissed?: boolean;
}

type Watched = Record<string, WatchedJob>;

/** By job id. Kept for each tab, so that a reload resumes the watch and no other tab saves the same file. */
export const useWatchedJobs = create<Watched>()(
  persist((): Watched => ({}), { name: 'glacis.jobs', storage: createJSONStorage(() => sessionStorage) }),
);

/** Hands a job to the job monitor, which announces its end and saves its result, if it has one. */
export function watchJob(id: string, watch: WatchedJob = { download: true }): void {
  useWatchedJobs.setState({ [id]: watch });
}

export function forgetJob(id: string): void {
  useWatchedJobs.setState(({ [id]: _forgotten, ...rest }) => rest, true);
}
