import { hex } from '@/code/native/image';
import { USE_KINDS } from '@/code/native/usages';
import { Refusal } from '@/domain/errors';
import type { Listing } from '@/domain/listing';
import type { NativeBinary, NativeSlice } from '@/explore/native/binaries';
import { nodeKeyOf } from '@/explore/native/call-graph';
import type { FunctionRecord, SliceSummary, StringRecord } from '@/explore/native/records';
import { MATCH_KINDS, type NativeMatch } from '@/explore/native/search';
import type { NativeUsage } from '@/explore/native/usages';
import type { Context } from '../../context';
import { builder } from '../../graphql/builder';
import type { Scan } from '../scans/tables';
import { askApp } from './explorer-service';
import { ListingType } from './graphql-types';

const MAX_LISTINGS_IN_PAGE = 100;

type Of<Record> = Record & { scan: Scan };

/** `among` is the number of functions in its page. */
type ListedFunction = Of<FunctionRecord> & { among: number };

const hasSource = ({ cpu }: NativeSlice): boolean => cpu.startsWith('arm64');

function listingOf(
  context: Context,
  { scan, slice, address, among }: ListedFunction,
  language: 'assembly' | 'c',
): Promise<Listing> {
  if (among > MAX_LISTINGS_IN_PAGE)
    throw new Refusal(`Ask for the code of at most ${MAX_LISTINGS_IN_PAGE} functions at a time.`);
  return askApp(context, scan, 'nativeListing', { ...slice, symbol: hex(address), language });
}

const FormatType = builder.enumType('NativeFormat', { values: ['macho', 'elf'] as const });

const SummaryType = builder.objectRef<SliceSummary>('NativeSliceSummary').implement({
  fields: (t) => ({
    functionCount: t.exposeInt('functionCount'),
    importCount: t.exposeInt('importCount'),
    stringCount: t.exposeInt('stringCount'),
    isEncrypted: t.exposeBoolean('isEncrypted'),
    isStripped: t.exposeBoolean('isStripped'),
    notes: t.exposeStringList('notes', {
      description: 'Says if it is encrypted, stripped, damaged or for an unknown CPU.',
    }),
  }),
});

/** What each record tells of its slice. */
const InSliceType = builder.interfaceRef<{ slice: NativeSlice }>('InNativeSlice').implement({
  fields: (t) => ({
    path: t.string({ resolve: ({ slice }) => slice.path }),
    cpu: t.string({ description: 'Names the slice, such as arm64.', resolve: ({ slice }) => slice.cpu }),
    cpuType: t.int({
      description: "Mach-O's number, or ELF's machine.",
      resolve: ({ slice }) => slice.cpuType,
    }),
    cpuSubtype: t.int({
      nullable: true,
      description: 'Only Mach-O has one.',
      resolve: ({ slice }) => slice.cpuSubtype,
    }),
  }),
});

const SliceType = builder.objectRef<Of<{ slice: NativeSlice }>>('NativeSlice').implement({
  interfaces: [InSliceType],
  fields: (t) => ({
    hasSource: t.boolean({
      description: 'Whether its functions have pseudo-code.',
      resolve: ({ slice }) => hasSource(slice),
    }),
    summary: t.field({
      type: SummaryType,
      description: 'Reads the whole slice, which the other fields do not.',
      resolve: ({ scan, slice }, _, context) => askApp(context, scan, 'nativeSummary', slice),
    }),
  }),
});

export const BinaryType = builder.objectRef<Of<NativeBinary>>('NativeBinary').implement({
  fields: (t) => ({
    path: t.exposeString('path'),
    size: t.exposeFloat('size'),
    format: t.expose('format', { type: FormatType }),
    slices: t.field({
      type: [SliceType],
      description: 'arm64 comes first. An ELF file has one.',
      resolve: ({ scan, slices }) => slices.map((slice) => ({ scan, slice })),
    }),
  }),
});

export const FunctionType = builder.objectRef<ListedFunction>('NativeFunction').implement({
  interfaces: [InSliceType],
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Without a symbol, sub_ and its address.' }),
    mangledName: t.exposeString('mangledName', { nullable: true }),
    address: t.exposeFloat('address'),
    symbol: t.string({ description: 'Its address, such as 0x1f40.', resolve: ({ address }) => hex(address) }),
    nodeKey: t.string({
      description: 'For functionCalls.',
      resolve: ({ slice, address }) => nodeKeyOf(slice, address),
    }),
    size: t.exposeFloat('size'),
    isImport: t.exposeBoolean('isImport', {
      description: 'An import has no code, and the address of its slot.',
    }),
    disassembly: t.field({
      type: ListingType,
      resolve: (code, _, context) => listingOf(context, code, 'assembly'),
    }),
    source: t.field({
      type: ListingType,
      nullable: true,
      description: 'Pseudo-code, for arm64 only.',
      resolve: (code, _, context) => (hasSource(code.slice) ? listingOf(context, code, 'c') : null),
    }),
    formattedDisassembly: t.string({
      resolve: async (code, _, context) => (await listingOf(context, code, 'assembly')).text,
    }),
    formattedSourceCode: t.string({
      nullable: true,
      resolve: async (code, _, context) =>
        hasSource(code.slice) ? (await listingOf(context, code, 'c')).text : null,
    }),
  }),
});

export const StringType = builder.objectRef<StringRecord>('NativeString').implement({
  interfaces: [InSliceType],
  fields: (t) => ({
    value: t.exposeString('value'),
    section: t.exposeString('section'),
    type: t.exposeString('type', { description: 'ascii, utf8 or utf16.' }),
    physicalAddress: t.exposeFloat('offset', { description: 'From the start of the file.' }),
    address: t.exposeFloat('address'),
    symbol: t.string({
      description: 'Its address, for nativeUsages.',
      resolve: ({ address }) => hex(address),
    }),
  }),
});

export const UsageType = builder
  .objectRef<NativeUsage & { within: ListedFunction }>('NativeUsage')
  .implement({
    fields: (t) => ({
      function: t.expose('within', { type: FunctionType }),
      address: t.exposeFloat('address', { description: 'Of the instruction.' }),
      kind: t.expose('kind', {
        type: builder.enumType('NativeUsageKind', { values: USE_KINDS }),
        description: 'A message has the same selector, and its receiver may be of another class.',
      }),
    }),
  });

const MatchType = builder.objectRef<NativeMatch>('NativeMatch').implement({
  interfaces: [InSliceType],
  fields: (t) => ({
    kind: t.expose('kind', { type: builder.enumType('NativeMatchKind', { values: MATCH_KINDS }) }),
    text: t.exposeString('text', { description: 'The name, or the start of the string.' }),
    symbol: t.string({ resolve: ({ address }) => hex(address) }),
  }),
});

export const SearchType = builder
  .objectRef<{ matches: NativeMatch[]; notes: string[] }>('NativeSearch')
  .implement({
    fields: (t) => ({
      matches: t.expose('matches', { type: [MatchType] }),
      notes: t.exposeStringList('notes', { description: 'What was not searched.' }),
    }),
  });
