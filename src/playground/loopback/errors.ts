import type { ZodType } from 'zod';

/** An API error, with the status and the body that Discord would send. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    readonly errors?: object,
  ) {
    super(message);
  }
}

const API_ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  'not-found': [404, 0, '404: Not Found'],
  'unknown-application': [404, 10002, 'Unknown Application'],
  'unknown-channel': [404, 10003, 'Unknown Channel'],
  'unknown-guild': [404, 10004, 'Unknown Guild'],
  'unknown-member': [404, 10007, 'Unknown Member'],
  'unknown-message': [404, 10008, 'Unknown Message'],
  'unknown-user': [404, 10013, 'Unknown User'],
  'unknown-webhook': [404, 10015, 'Unknown Webhook'],
  'unknown-interaction': [404, 10062, 'Unknown interaction'],
  'request-too-large': [413, 40005, 'Request entity too large'],
  'already-acknowledged': [400, 40060, 'Interaction has already been acknowledged.'],
  'too-many-follow-ups': [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  'missing-access': [403, 50001, 'Missing Access'],
  'not-the-author': [403, 50005, 'Cannot edit a message authored by another user'],
  'empty-message': [400, 50006, 'Cannot send an empty message'],
  'missing-permissions': [403, 50013, 'Missing Permissions'],
  'wrong-channel-type': [400, 50024, 'Cannot execute action on this channel type'],
  'expired-token': [401, 50027, 'Invalid Webhook Token'],
  'file-too-large': [400, 50045, 'File uploaded exceeds the maximum size'],
  'thread-archived': [400, 50083, 'Thread is archived'],
  'invalid-json': [400, 50109, 'The request body contains invalid JSON.'],
  'reply-needs-history': [400, 160002, 'Cannot reply without permission to read message history'],
  'thread-exists': [400, 160004, 'A thread has already been created for this message'],
  'thread-locked': [403, 160005, 'Thread is locked'],
  'too-many-threads': [400, 160006, 'Maximum number of active threads reached'],
} as const;

export function apiError(reason: keyof typeof API_ERRORS): ApiError {
  const [status, code, message] = API_ERRORS[reason];
  return new ApiError(status, code, message);
}

/** Error 50035, whose body nests the message under the path of the invalid field. */
export function invalidForm(path: PropertyKey[], message: string): ApiError {
  const leaf = { _errors: [{ code: 'BASE_TYPE_INVALID', message }] };
  const errors = path.reduceRight<object>((inner, key) => ({ [key]: inner }), leaf);
  return new ApiError(400, 50035, 'Invalid Form Body', errors);
}

export function parseForm<T>(schema: ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw invalidForm(issue?.path ?? [], issue?.message ?? 'Invalid value');
}
