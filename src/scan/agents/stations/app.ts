import { z } from 'zod';
import type { AppSummary } from '@/domain/observation';
import { WHOLE_APP } from '@/domain/place';
import { androidManifest } from '@/facts/android';
import {
  androidCalls,
  androidLiterals,
  UNKNOWN_PART,
  type CodeSite,
  type Values,
} from '@/facts/android-code';
import { androidFiles } from '@/facts/android-files';
import type { XmlElement } from '@/facts/android-xml';
import { iosBinaries, iosBundles, iosEntitlements, iosFiles } from '@/facts/ios';
import { Incomplete, type FactQuery } from '@/facts/query';
import type { Gathered } from '@/facts/subject';
import { createRedactor } from '@/gather/web/redactor';
import { checkedValue } from '../module-calls';
import type * as Api from '../starters/module/glacis';
import type { Facts, Reading, Station } from './station';

type Read = <Value, Shown>(query: FactQuery<Value>, show: (value: Value) => Shown) => Promise<Reading<Shown>>;

const METHODS = z
  .array(z.string().regex(/^\S{1,300}\.\S{1,200}$/, 'must be like android.util.Log.d'))
  .min(1)
  .max(100);
const TEXT = z.tuple([z.string().min(3, 'must have three characters or more').max(200)]);

function readerOf({ subjects }: Gathered): Read {
  const answerers = subjects.flatMap((subject) => subject.answerers);
  return async ({ name, args }, show) => {
    const answerer = answerers.find((one) => one.name === name);
    if (!answerer) throw new Error(`This scan does not gather ${name}.`);
    const reply = await answerer.reply(args);
    const isPartial = reply instanceof Incomplete;
    const value = show((isPartial ? reply.value : reply) as Parameters<typeof show>[0]);
    return { value, gap: isPartial ? reply.reason : answerer.lateGap?.() };
  };
}

function commonFacts(
  app: AppSummary,
): Facts<Pick<Api.IosScan['facts'], 'permissions' | 'libraries' | 'urls'>> {
  const { permissions, libraries = [], endpoints = [], unread } = app;
  const gap = unread ?? (app.encrypted && 'The app is encrypted, so its code was not read.');
  return {
    permissions: () => ({ value: permissions }),
    libraries: () => ({ value: libraries.map(({ name, version, purl }) => ({ name, version, purl })), gap }),
    urls: () => ({
      value: endpoints.map(({ scheme, host, port, path, foundIn }) => ({
        url: `${scheme}://${host}${port ? `:${port}` : ''}${path}`,
        host,
        foundIn,
      })),
      gap,
    }),
  };
}

const placeOf = ({ stable, library }: CodeSite): Api.CodePlace => ({ ...stable, library });

function constantsOf(values: Values): (string | number)[] {
  return values.flatMap((one) =>
    one.kind === 'number' || (one.kind === 'string' && !one.value.includes(UNKNOWN_PART)) ? one.value : [],
  );
}

function elementOf({ name, attributes, children }: XmlElement): Api.XmlElement {
  return { name, attributes, children: children.map(elementOf) };
}

function androidFacts(app: AppSummary, read: Read): Facts<Api.AndroidScan['facts']> {
  return {
    ...commonFacts(app),
    files: () => read(androidFiles(), (files) => files.map(({ path }) => path)),
    manifest: () => read(androidManifest(), ({ root }) => elementOf(root)),
    components: () => ({
      value: app.components.map(({ kind, name, exported }) => ({ kind, name, exported })),
    }),
    calls: (methods) =>
      read(androidCalls(checkedValue('calls', METHODS, methods)), (calls) =>
        calls.map(({ api, args, site }) => ({ api, args: args.map(constantsOf), ...placeOf(site) })),
      ),
    strings(given) {
      const pattern = checkedValue('strings', TEXT, given)[0].replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      return read(androidLiterals({ pattern }), (uses) =>
        uses.map(({ text, site }) => ({ text, ...placeOf(site) })),
      );
    },
  };
}

function iosFacts(app: AppSummary, read: Read): Facts<Api.IosScan['facts']> {
  return {
    ...commonFacts(app),
    files: () => read(iosFiles(), (files) => files),
    infoPlist: () =>
      read(iosBundles(), (bundles) => bundles.find(({ path }) => path === 'Info.plist')?.info ?? {}),
    entitlements: () =>
      read(iosEntitlements(), (all) => all.map(({ path, granted }) => ({ file: path, granted }))),
    binaries: () =>
      read(iosBinaries(), (binaries) =>
        binaries.map(({ path, slices }) => ({
          file: path,
          imports: [...new Set(slices.flatMap((one) => one.imports))],
        })),
      ),
  };
}

export function appStation(kind: 'android' | 'ios', gathered: Gathered, app: AppSummary): Station {
  const redactor = createRedactor();
  return {
    kind,
    name: app.id,
    target: { id: app.id, version: app.version },
    facts: (kind === 'android' ? androidFacts : iosFacts)(app, readerOf(gathered)),
    areas: [WHOLE_APP],
    mask: redactor.body,
    hide: redactor.keep,
  };
}
