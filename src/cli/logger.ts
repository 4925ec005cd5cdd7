import { pino, type DestinationStream, type Logger } from 'pino';

/** The log's destination: formatted lines on a terminal, and JSON elsewhere. */
export async function terminalOrJson(): Promise<DestinationStream> {
  if (!process.stdout.isTTY) return pino.destination({ sync: true });
  const { default: pretty } = await import('pino-pretty');
  return pretty({ sync: true, ignore: 'pid,hostname', singleLine: true });
}

export function createLogger(level: string, destination: DestinationStream): Logger {
  return pino({ level, serializers: { err: describeError } }, destination);
}

/** Logs only safe fields, because discord.js errors hold the interaction token in `url` and users' text in `requestBody`. */
function describeError(error: unknown, depth = 0): Record<string, unknown> {
  if (!(error instanceof Error)) return { message: withoutTokens(String(error)) };
  const { code, status, method } = error as Error & Record<string, unknown>;
  return {
    type: error.name,
    message: withoutTokens(error.message),
    code,
    status,
    method,
    stack: withoutTokens(error.stack ?? ''),
    cause: error.cause && depth < 3 ? describeError(error.cause, depth + 1) : undefined,
  };
}

function withoutTokens(text: string): string {
  return text
    .replace(/(\/(?:interactions|webhooks)\/\d+\/)[^/\s?]+/g, '$1[token]')
    .replace(/\bBot \S{20,}/g, 'Bot [token]');
}
