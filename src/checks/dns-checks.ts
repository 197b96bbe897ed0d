import type { Check } from './check';
import { cnameLoop } from './network/cname-loop';
import { danglingCname } from './network/dangling-cname';
import { danglingMailServer } from './network/dangling-mail-server';
import { danglingNameServer } from './network/dangling-name-server';
import { invalidDmarc } from './network/invalid-dmarc';
import { invalidSpf } from './network/invalid-spf';
import { missingCaa } from './network/missing-caa';
import { missingDmarc } from './network/missing-dmarc';
import { missingSpf } from './network/missing-spf';
import { openZoneTransfer } from './network/open-zone-transfer';
import { permissiveSpf } from './network/permissive-spf';
import { privateAddressInDns } from './network/private-address-in-dns';
import { singleNameServer } from './network/single-name-server';
import { subdomainTakeover } from './network/subdomain-takeover';
import { unenforcedDmarc } from './network/unenforced-dmarc';
import { unsignedZone } from './network/unsigned-zone';

export const dnsChecks: readonly Check[] = [
  openZoneTransfer,
  subdomainTakeover,
  danglingCname,
  cnameLoop,
  danglingNameServer,
  singleNameServer,
  danglingMailServer,
  missingSpf,
  permissiveSpf,
  invalidSpf,
  missingDmarc,
  unenforcedDmarc,
  invalidDmarc,
  missingCaa,
  privateAddressInDns,
  unsignedZone,
];
