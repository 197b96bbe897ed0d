import type { SiteProbe } from '../site';

export const probeSite: SiteProbe = async () => ({ subjects: [] });
