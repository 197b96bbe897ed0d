import type { SiteProbe } from '../site';

export const surveySite: SiteProbe = async () => ({ subjects: [] });
