import type { AppLibrary } from '@/domain/observation';
import { packageOf } from '@/domain/package-url';
import { appLibraries } from '@/facts/mobile';
import { Incomplete, type Answerer } from '@/facts/query';
import type { Gathered } from '@/facts/subject';
import { openFeeds } from './lookup';

/** Kotlin Multiplatform publishes one library as `okio` and `okio-jvm`, and an advisory may name either. */
export function packagesOf({ purl, version = '' }: Pick<AppLibrary, 'purl' | 'version'>): string[] {
  if (!purl || !/^v?\d/.test(version)) return [];
  const id = packageOf(purl);
  const common = id.replace(/-jvm$/, '');
  return id.startsWith('maven/') ? [common, `${common}-jvm`] : [id];
}

/** Gives each of the app's libraries the flaws that the feeds know of it. */
export async function withFeeds<App extends Gathered>(app: App, feeds: string[]): Promise<App> {
  const findFlaws = await openFeeds(feeds, (app.observation.app?.libraries ?? []).flatMap(packagesOf));
  const informed = (libraries: unknown): unknown =>
    (libraries as AppLibrary[]).map((library) => ({
      ...library,
      importedFlaws: packagesOf(library).flatMap((id) => findFlaws(id, library.version ?? '')),
    }));
  const replaced = (own: Answerer): Answerer => {
    if (own.name !== appLibraries.factName) return own;
    return {
      ...own,
      async reply(args) {
        const reply = await own.reply(args);
        return reply instanceof Incomplete
          ? new Incomplete(informed(reply.value), reply.reason)
          : informed(reply);
      },
    };
  };
  return {
    ...app,
    subjects: app.subjects.map((subject) => ({ ...subject, answerers: subject.answerers.map(replaced) })),
  };
}
