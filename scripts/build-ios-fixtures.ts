// Rebuilds tests/fixtures/ios from its source folder: `npx tsx scripts/build-ios-fixtures.ts`.
// It needs Debian's clang, lld-19, llvm and openssl. The results are committed, so the tests need none.
import { execFileSync } from 'node:child_process';
import { cpSync, createWriteStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { crc32, deflateRawSync } from 'node:zlib';
import { build, buildBinary, type PlistValue } from 'plist';
import yazl from 'yazl';
import { createKey, signBinary, signMessage } from './build-ios-fixtures.signing';

const FIXTURES = fileURLToPath(new URL('../tests/fixtures/ios', import.meta.url));
/** Made up, and joined here so that the source holds nothing shaped like a key. */
const PAYMENT_KEY = ['sk', 'live', '4Qm7Zt2Lw9Xc5Vb8Nr3Kd6Hy'].join('_');
const HARDENED = '-fobjc-arc -fstack-protector-strong';

const work = mkdtempSync(path.join(os.tmpdir(), 'glacis-ios-'));
const run = (command: string): Buffer => {
  const [program = '', ...flags] = command.split(/ +/);
  return execFileSync(program, flags, { cwd: work });
};

function compile(output: string, source: string, cpu: string, compiler: string, linker: string): Buffer {
  const suffix = cpu === 'arm64' && !output.includes('simulator') ? '' : '-simulator';
  const target = `-target ${cpu}-apple-ios15.0${suffix} -fdebug-compilation-dir=/build/shop`;
  run(`clang ${target} -fno-builtin -fno-stack-protector ${compiler} -c ${source} -o ${output}.o`);
  const platform = `-arch ${cpu} -platform_version ios${suffix} 15.0 17.0 -oso_prefix ${work}/`;
  run(`ld64.lld-19 ${platform} -undefined dynamic_lookup ${linker} ${output}.o system.tbd -o ${output}`);
  return readFileSync(path.join(work, output));
}

/** A teal square in the CgBI form that Xcode gives to icons. */
function icon(): Buffer {
  const chunk = (type: string, data: Buffer): Buffer => {
    const hex = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([hex(data.length), body, hex(crc32(body))]);
  };
  const row = Buffer.concat([Buffer.alloc(1), Buffer.alloc(120 * 4, '8c7803ff', 'hex')]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('CgBI', Buffer.from('50002006', 'hex')),
    chunk('IHDR', Buffer.from('00000078000000780806000000', 'hex')),
    chunk('IDAT', deflateRawSync(Buffer.alloc(row.length * 120, row))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

interface App {
  binary: Buffer;
  info: Record<string, PlistValue>;
  entitlements: Record<string, PlistValue>;
  profile: Record<string, PlistValue>;
  settings: Record<string, PlistValue>;
}

async function writeIpa(name: string, { binary, info, entitlements, profile, settings }: App): Promise<void> {
  const granted = { 'application-identifier': 'EXAMPLE123.com.example.shop', ...entitlements };
  const profileXml = build({ TeamName: 'Example', Entitlements: granted, ...profile });
  const files = {
    'Info.plist': buildBinary({
      CFBundleIdentifier: 'com.example.shop',
      CFBundleName: 'Shop',
      CFBundleExecutable: 'Shop',
      CFBundleIcons: { CFBundlePrimaryIcon: { CFBundleIconFiles: ['AppIcon60x60'] } },
      MinimumOSVersion: '15.0',
      DTSDKName: 'iphoneos17.0',
      UIRequiredDeviceCapabilities: ['arm64'],
      ...info,
    }),
    Shop: signBinary(work, binary, build(granted)),
    'embedded.mobileprovision': signMessage(work, Buffer.from(profileXml), '-nodetach'),
    'Settings.plist': build({ ApiUrl: 'https://config.shop.example.com/', ...settings }),
    'AppIcon60x60@2x.png': icon(),
  };
  const zip = new yazl.ZipFile();
  for (const [file, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), `Payload/Shop.app/${file}`, { mtime: new Date('2026-01-01') });
  }
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path.join(FIXTURES, name)));
}

function writeBinaries(): void {
  const library = '-dylib -no_adhoc_codesign -fixup_chains';
  compile('plain-library', 'library.c', 'arm64', '', library);
  compile('swift-library', 'library.c', 'arm64', '-DSWIFT', library);
  compile('dart-library', 'library.c', 'arm64', '-DDART', library);
  compile('ad-hoc', 'shop.m', 'arm64', HARDENED, '-adhoc_codesign -fixup_chains');
  compile('intel', 'shop.m', 'x86_64', HARDENED, '-adhoc_codesign -no_fixup_chains -no_pie');
  compile('arm-simulator', 'shop.m', 'arm64', HARDENED, '-adhoc_codesign -fixup_chains');
  run('llvm-lipo-14 -create intel arm-simulator -output fat-simulator');
  for (const name of ['plain-library', 'swift-library', 'dart-library', 'ad-hoc', 'fat-simulator']) {
    writeFileSync(path.join(FIXTURES, 'binaries', name), readFileSync(path.join(work, name)));
  }
}

try {
  cpSync(path.join(FIXTURES, 'source'), work, { recursive: true });
  createKey(work);
  writeBinaries();
  const careless = `-g -DVULNERABLE -DPAYMENT_KEY="${PAYMENT_KEY}"`;
  await writeIpa('shop-vulnerable.ipa', {
    binary: compile('vulnerable', 'shop.m', 'arm64', careless, '-adhoc_codesign -no_fixup_chains'),
    info: {
      CFBundleShortVersionString: '1.0',
      CFBundleVersion: '1',
      UIFileSharingEnabled: true,
      NSCameraUsageDescription: '',
      CFBundleURLTypes: [{ CFBundleURLSchemes: ['shop'] }],
      NSAppTransportSecurity: {
        NSAllowsArbitraryLoads: true,
        NSExceptionDomains: {
          'legacy.shop.example.com': {
            NSExceptionAllowsInsecureHTTPLoads: true,
            NSExceptionMinimumTLSVersion: 'TLSv1.0',
          },
        },
      },
    },
    entitlements: {
      'get-task-allow': true,
      'com.apple.developer.default-data-protection': 'NSFileProtectionNone',
    },
    profile: {
      Name: 'Shop Development',
      ExpirationDate: new Date('2024-01-01'),
      ProvisionedDevices: ['00000000-0000000000000001'],
    },
    settings: { Payments: { Key: PAYMENT_KEY } },
  });
  await writeIpa('shop-fixed.ipa', {
    binary: compile('fixed', 'shop.m', 'arm64', `-g ${HARDENED}`, '-adhoc_codesign -fixup_chains -S'),
    info: {
      CFBundleShortVersionString: '1.1',
      CFBundleVersion: '2',
      NSCameraUsageDescription: 'Shop uses the camera to read coupon codes.',
    },
    entitlements: {
      'get-task-allow': false,
      'com.apple.developer.default-data-protection': 'NSFileProtectionComplete',
      'com.apple.developer.associated-domains': ['applinks:shop.example.com'],
    },
    profile: { Name: 'Shop App Store', ExpirationDate: new Date('2099-01-01') },
    settings: {},
  });
} finally {
  rmSync(work, { recursive: true });
}
