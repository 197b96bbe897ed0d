// The API of a Glacis agent. Import its types with `import type`.
// A module has standard JavaScript and this API: no files, timers, `fetch` or packages.

/** The values of the arguments that agent.yaml declares. */
export type Arguments = Record<string, string | number | boolean>;

/** What the module's default export is called with, once for each origin, host or app. */
export type Scan<Args = Arguments> = WebScan<Args> | NetworkScan<Args> | AndroidScan<Args> | IosScan<Args>;

interface Basics<Args, Where> {
  args: Args;
  /** Reports a finding. */
  report(finding: Finding & Where): void;
  /** Writes a line to the scan's agent log, as `console.log` does. */
  log(...values: unknown[]): void;
}

export interface Finding {
  /** The id of one of the checks in agent.yaml. */
  check: string;
  /** One sentence about this occurrence. */
  message: string;
  /** Tells apart findings of one check at one place. It is part of their identity: no date, version or secret. */
  item?: string;
  /** `certain` by default. A `tentative` finding is rated POTENTIALLY at most. */
  confidence?: 'certain' | 'firm' | 'tentative';
  /** Evidence: the exchange that shows the problem. */
  response?: Response;
  /** Evidence: some text. With `response`, the part of its body to show. */
  excerpt?: string;
}

export interface Request {
  /** `GET` by default. */
  method?: 'GET' | 'HEAD' | 'POST' | 'OPTIONS';
  headers?: Record<string, string>;
  body?: string;
  /** Leaves out the scan's cookies and login. */
  anonymous?: boolean;
}

export interface Response {
  url: string;
  status: number;
  /** With lower-case names. The values of a repeated header are joined by line breaks. */
  headers: Record<string, string | undefined>;
  body: string;
  /** Whether the body is longer than what was read. */
  truncated: boolean;
}

/**
 * Sends a request, and follows no redirect. It throws when the scan may not send it or no answer comes; the run then
 * verifies no fix, even if the module catches the error.
 */
export type Http = (url: string, request?: Request) => Promise<Response>;

export interface Technology {
  name: string;
  version?: string;
  /** Where it was seen. */
  port?: number;
}

export interface WebScan<Args = Arguments> extends Basics<Args, WebPlace> {
  kind: 'web';
  /** `origin` is like `https://shop.example.com`. */
  target: { host: string; origin: string };
  /** Takes a path such as `/health`, or a URL of the origin. */
  http: Http;
  facts: {
    /** The pages that the scan has read: `for await (const page of facts.pages())`. */
    pages(): AsyncIterable<Response>;
    /** The origin's own scripts that they load. */
    scripts(): AsyncIterable<Response>;
    /** What takes input. Only a Full Web Scan knows them. */
    endpoints(): Promise<WebEndpoint[]>;
    /** What the scan's first pages say that they are made with. */
    technologies(): Promise<Technology[]>;
  };
}

export interface WebPlace {
  /** A path or URL. It defaults to that of `response`. With neither, the finding is about the whole origin. */
  url?: string;
}

export interface WebEndpoint {
  method: 'GET' | 'POST';
  /** Without a query. A path parameter stands in it as `{name}`. */
  url: string;
  parameters: { name: string; in: 'query' | 'form' | 'json' | 'path' }[];
}

export interface NetworkScan<Args = Arguments> extends Basics<Args, NetworkPlace> {
  kind: 'network';
  /** `origins` are those of the host's web servers. */
  target: { host: string; origins: string[] };
  /** Takes a URL of one of `target.origins`. */
  http: Http;
  facts: {
    /** One for each open TCP port. */
    services(): Promise<Service[]>;
    technologies(): Promise<Technology[]>;
    /** None for an address. */
    dnsRecords(): Promise<{ type: string; value: string }[]>;
  };
}

export interface NetworkPlace {
  /** It defaults to that of `response`. With neither, the finding is about the host's DNS records. */
  port?: number;
}

export interface Service {
  port: number;
  /** Such as `ssh`, `http`, `https` or `unknown`. */
  protocol: string;
  product?: string;
  version?: string;
  /** The dates are ISO 8601. */
  certificate?: { subject: string; issuer: string; names: string[]; validFrom: string; validTo: string };
}

/** With none of these, the finding is about the whole app. */
export interface AppPlace {
  file?: string;
  component?: string;
  className?: string;
  /** With `className`. */
  method?: string;
}

interface AppFacts {
  /** On iOS, the keys of the usage descriptions. */
  permissions(): Promise<string[]>;
  libraries(): Promise<{ name: string; version?: string; purl?: string }[]>;
  /** The web addresses that the app names, without their queries. */
  urls(): Promise<{ url: string; host: string; foundIn: string }[]>;
  /** The paths of its files. */
  files(): Promise<string[]>;
}

export interface AndroidScan<Args = Arguments> extends Basics<Args, AppPlace> {
  kind: 'android';
  target: { id: string; version?: string };
  facts: AppFacts & {
    manifest(): Promise<XmlElement>;
    components(): Promise<AndroidComponent[]>;
    /** The calls to any of these, each like `android.webkit.WebView.loadUrl` or `java.io.File.*`. */
    calls(...methods: string[]): Promise<AndroidCall[]>;
    /** The string literals in the code that contain this text. */
    strings(containing: string): Promise<(CodePlace & { text: string })[]>;
  };
}

export interface XmlElement {
  name: string;
  /** With their prefixes, such as `android:name`. */
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
}

export interface AndroidComponent {
  kind: 'activity' | 'service' | 'receiver' | 'provider';
  name: string;
  exported: boolean;
}

/** The nearest names that obfuscation leaves alone. */
export interface CodePlace {
  className: string;
  method?: string;
  /** Absent in the app's own code. */
  library?: string;
}

export interface AndroidCall extends CodePlace {
  api: string;
  /** For each argument, the constants that it can be. Booleans are 0 and 1. */
  args: (string | number)[][];
}

export interface IosScan<Args = Arguments> extends Basics<Args, AppPlace> {
  kind: 'ios';
  target: { id: string; version?: string };
  facts: AppFacts & {
    infoPlist(): Promise<Record<string, unknown>>;
    /** Those of each program that has any. */
    entitlements(): Promise<{ file: string; granted: Record<string, unknown> }[]>;
    /** Each Mach-O file, with the symbols that it imports, such as `_strcpy`. */
    binaries(): Promise<{ file: string; imports: string[] }[]>;
  };
}
