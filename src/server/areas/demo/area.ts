import type { Area } from '../../area';
import './graphql';
import { beginTour, continueTour } from './tour';

export const demo: Area = { jobs: [beginTour, continueTour] };
