import type { Department } from './route';

export function exposures(): Department {
  return { links: [], answer: () => undefined };
}
