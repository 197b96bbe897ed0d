import type { Area } from '../../area';
import './graphql';

export const support: Area = {};
