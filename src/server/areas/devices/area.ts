import type { Area } from '../../area';
import './graphql';

export const devices: Area = {};
