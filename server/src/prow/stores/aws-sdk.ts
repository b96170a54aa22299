// The build makes this a bundle of its own, so that only a run in S3 pays for loading it.
export { GetObjectCommand, ListObjectsV2Command, S3Client } from '@aws-sdk/client-s3';
export { fromIni } from '@aws-sdk/credential-provider-ini';
