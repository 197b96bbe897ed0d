import { Refusal } from '@/domain/errors';

export interface BucketAddress {
  endPoint: string;
  region: string;
  bucket: string;
  /** Empty, or ending in a slash. */
  prefix: string;
}

const SHAPE =
  '--file-store must be s3://BUCKET/PREFIX or https://HOST/BUCKET/PREFIX. The prefix is optional.';

/** No message repeats the text, which may hold a credential by mistake. */
export function parseBucketAddress(text: string, env: NodeJS.ProcessEnv): BucketAddress {
  if (!/^(s3|https?):\/\//.test(text) || !URL.canParse(text)) throw new Refusal(SHAPE);
  const url = new URL(text);
  if (url.username || url.password)
    throw new Refusal('--file-store takes no credentials. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.');
  const isNamed = url.protocol === 's3:';
  const [bucket = '', ...folders] = `${isNamed ? url.host : ''}${url.pathname}`.split('/').filter(Boolean);
  if (url.search || url.hash || !/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/.test(bucket) || bucket.includes('..'))
    throw new Refusal(SHAPE);
  if (!folders.every((folder) => /^[\w.-]+$/.test(folder)))
    throw new Refusal('The prefix in --file-store may hold letters, digits, dots, dashes and underscores.');

  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
  const endPoint = isNamed
    ? env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || `https://s3.${region}.amazonaws.com`
    : url.origin;
  if (!/^https?:\/\//.test(endPoint) || !URL.canParse(endPoint))
    throw new Refusal('AWS_ENDPOINT_URL must be an http:// or https:// address, and AWS_REGION a region.');
  return { endPoint, region, bucket, prefix: folders.map((folder) => `${folder}/`).join('') };
}
