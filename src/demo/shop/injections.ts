import type { Department } from './route';

export function injections(): Department {
  return { links: [], answer: () => undefined };
}
