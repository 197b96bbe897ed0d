import type { AssetRef } from '@/domain/asset';
import type { Observation } from '@/domain/observation';
import type { Answerer } from './query';

/** One thing that the checks judge: an app, a page, a port. A check passes over those that have none of its facts. */
export interface Subject {
  /** The areas (see `areaOf`) in which its findings lie. A check that runs on it in full has examined them. */
  areas: string[];
  answerers: Answerer[];
}

/** What a gatherer hands over for each asset that it reached. */
export interface Gathered {
  asset: AssetRef;
  subjects: Subject[];
  observation: Observation;
  /** The label of the login under which the subjects were seen. */
  login?: string;
}

/** `fraction` runs from 0 to 1; `step` says in a few words what is going on. */
export type ReportProgress = (fraction: number, step: string) => void;
