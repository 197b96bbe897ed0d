const each = (exchanges: string, ciphers: string): string[] =>
  exchanges
    .split(' ')
    .flatMap((exchange) => ciphers.split(' ').map((cipher) => `${exchange}_WITH_${cipher}`));

const CLASSIC = 'RSA DH_DSS DH_RSA DHE_DSS DHE_RSA DH_anon';
const CLASSIC_AEAD = 'RSA DHE_RSA DH_RSA DHE_DSS DH_DSS DH_anon';
const CURVES = 'ECDHE_ECDSA ECDH_ECDSA ECDHE_RSA ECDH_RSA';
const pair = (cipher: string, mode: string): string =>
  `${cipher}_128_${mode}_SHA256 ${cipher}_256_${mode}_SHA384`;
const desFamily = (exchange: string): string[] => [
  `${exchange}_EXPORT_WITH_DES40_CBC_SHA`,
  ...each(exchange, 'DES_CBC_SHA 3DES_EDE_CBC_SHA'),
];

/**
 * IANA's TLS cipher suites, as runs of consecutive codes, with the 56-bit export suites that were only ever a draft.
 * Left out are those that need a secret shared beforehand (PSK, SRP, Kerberos), and national profiles.
 */
const RUNS: [firstCode: number, names: string[]][] = [
  [0x0001, [...each('RSA', 'NULL_MD5 NULL_SHA'), 'RSA_EXPORT_WITH_RC4_40_MD5']],
  [
    0x0004,
    [...each('RSA', 'RC4_128_MD5 RC4_128_SHA'), 'RSA_EXPORT_WITH_RC2_CBC_40_MD5', 'RSA_WITH_IDEA_CBC_SHA'],
  ],
  [0x0008, ['RSA', 'DH_DSS', 'DH_RSA', 'DHE_DSS', 'DHE_RSA'].flatMap(desFamily)],
  [0x0017, ['DH_anon_EXPORT_WITH_RC4_40_MD5', 'DH_anon_WITH_RC4_128_MD5', ...desFamily('DH_anon')]],
  [0x002f, [...each(CLASSIC, 'AES_128_CBC_SHA'), ...each(CLASSIC, 'AES_256_CBC_SHA')]],
  [0x003b, each('RSA', 'NULL_SHA256 AES_128_CBC_SHA256 AES_256_CBC_SHA256')],
  [
    0x003e,
    [...each('DH_DSS DH_RSA DHE_DSS', 'AES_128_CBC_SHA256'), ...each(CLASSIC, 'CAMELLIA_128_CBC_SHA')],
  ],
  [0x0060, each('RSA_EXPORT1024', 'RC4_56_MD5 RC2_CBC_56_MD5 DES_CBC_SHA')],
  [
    0x0063,
    ['DHE_DSS_EXPORT1024_WITH_DES_CBC_SHA', ...each('RSA_EXPORT1024 DHE_DSS_EXPORT1024', 'RC4_56_SHA')],
  ],
  [0x0066, ['DHE_DSS_WITH_RC4_128_SHA', 'DHE_RSA_WITH_AES_128_CBC_SHA256']],
  [0x0068, each('DH_DSS DH_RSA DHE_DSS DHE_RSA', 'AES_256_CBC_SHA256')],
  [0x006c, each('DH_anon', 'AES_128_CBC_SHA256 AES_256_CBC_SHA256')],
  [0x0084, each(CLASSIC, 'CAMELLIA_256_CBC_SHA')],
  [0x0096, each(CLASSIC, 'SEED_CBC_SHA')],
  [0x009c, each(CLASSIC_AEAD, pair('AES', 'GCM'))],
  [0x00ba, [...each(CLASSIC, 'CAMELLIA_128_CBC_SHA256'), ...each(CLASSIC, 'CAMELLIA_256_CBC_SHA256')]],
  [0x1301, ['AES_128_GCM_SHA256', 'AES_256_GCM_SHA384', 'CHACHA20_POLY1305_SHA256']],
  [0x1304, ['AES_128_CCM_SHA256', 'AES_128_CCM_8_SHA256']],
  [
    0xc001,
    each(
      'ECDH_ECDSA ECDHE_ECDSA ECDH_RSA ECDHE_RSA ECDH_anon',
      'NULL_SHA RC4_128_SHA 3DES_EDE_CBC_SHA AES_128_CBC_SHA AES_256_CBC_SHA',
    ),
  ],
  [0xc023, [...each(CURVES, pair('AES', 'CBC')), ...each(CURVES, pair('AES', 'GCM'))]],
  [0xc03c, each(`${CLASSIC} ${CURVES}`, pair('ARIA', 'CBC'))],
  [0xc050, each(`${CLASSIC_AEAD} ${CURVES}`, pair('ARIA', 'GCM'))],
  [0xc072, each(CURVES, pair('CAMELLIA', 'CBC'))],
  [0xc07a, each(`${CLASSIC_AEAD} ${CURVES}`, pair('CAMELLIA', 'GCM'))],
  [0xc09c, each('RSA DHE_RSA', 'AES_128_CCM AES_256_CCM')],
  [0xc0a0, each('RSA DHE_RSA', 'AES_128_CCM_8 AES_256_CCM_8')],
  [0xc0ac, each('ECDHE_ECDSA', 'AES_128_CCM AES_256_CCM AES_128_CCM_8 AES_256_CCM_8')],
  [0xcca8, each('ECDHE_RSA ECDHE_ECDSA DHE_RSA', 'CHACHA20_POLY1305_SHA256')],
];

const NAMES = new Map(
  RUNS.flatMap(([first, names]) => names.map((name, index) => [first + index, `TLS_${name}`] as const)),
);

export function suiteName(code: number): string {
  return NAMES.get(code) ?? `0x${code.toString(16).padStart(4, '0')}`;
}

const isTls13 = (code: number): boolean => code >> 8 === 0x13;
export const TLS13_SUITES = [...NAMES.keys()].filter(isTls13);
/** The suites of SSL 3.0 to TLS 1.2. */
export const EARLIER_SUITES = [...NAMES.keys()].filter((code) => !isTls13(code));
