import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

/** The SDK would wait for minutes. Four tries of this long, with their pauses, fit inside the time for which a command retries. */
const TIME_OUTS = { requestTimeout: 2000, socketTimeout: 2000, throwOnRequestTimeout: true };

/** For a DynamoDB that checks no signature. */
export const NO_ACCOUNT = { region: 'local', credentials: { accessKeyId: 'local', secretAccessKey: 'local' } } as const;

export function createClient(config: DynamoDBClientConfig = {}): DynamoDBClient {
  silenceSdkWarning();
  // Without `cacheMiddleware`, the SDK sorts and links its middleware anew for each call. Add any before the first.
  return new DynamoDBClient({
    defaultsMode: 'standard',
    maxAttempts: 4,
    requestHandler: TIME_OUTS,
    cacheMiddleware: true,
    ...config,
  });
}

/** The SDK is pinned to a release that supports Node 20, so its warning about later ones is noise. */
export function silenceSdkWarning(): void {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
}
