export interface NetworkTarget {
  kind: 'network';
  /** Names, addresses and CIDR ranges. */
  networks: string[];
  /** A list such as `22,80-90`, in place of the profile's ports. */
  ports?: string;
  /** Names and addresses that a CDN or hosted service runs. Their ports are not swept. */
  thirdParty?: string[];
}
