/** The practice zone and servers that `--demo` started. */
export interface Demo {
  zone: string;
  dnsServer: string;
  address: string;
  /** All that a scan of the zone may reach. */
  ports: number[];
  /** Discovery visits these in place of 80 and 443. */
  webPorts: number[];
  /** Signed the practice certificates. As PEM. */
  ca: string;
  /** The shop at an address that needs neither the zone nor the authority. */
  browserUrl: string;
  shop: { url: string; account: { login: string; password: string; url: string } };
  /** The names share one address, so each is scanned on the ports that stand for its machine. */
  machines: { title: string; hosts: string[]; ports: number[] }[];
}
