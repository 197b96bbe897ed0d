/** The numbers of RFC 5246 and RFC 8446. */
export const SSL3 = 0x0300;
export const TLS10 = 0x0301;
export const TLS11 = 0x0302;
export const TLS12 = 0x0303;
export const TLS13 = 0x0304;

export const RECORD = { alert: 21, handshake: 22 };
export const MESSAGE = { clientHello: 1, serverHello: 2, certificate: 11, keyExchange: 12, helloDone: 14 };
export const EXTENSION = {
  serverName: 0,
  groups: 10,
  pointFormats: 11,
  signatures: 13,
  padding: 21,
  extendedMasterSecret: 23,
  versions: 43,
  keyShare: 51,
  renegotiation: 0xff01,
};

/** The size in bits of each curve of RFC 4492 that is under 224 bits, by its code. */
export const SMALL_CURVES = new Map([
  [1, 163],
  [2, 163],
  [3, 163],
  [4, 193],
  [5, 193],
  [15, 160],
  [16, 160],
  [17, 160],
  [18, 192],
  [19, 192],
]);
