import type { Uploads } from '../attachments.js';

export interface RestRequest {
  query: URLSearchParams;
  body: unknown;
  uploads: Uploads;
}

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: RegExp;
  /** Set on routes that are authorised by an interaction token in the path, instead of the bot's token. */
  anonymous?: boolean;
  /** Gets the path's groups. Returns the JSON answer, or nothing for a 204; throws an `ApiError` to refuse. */
  handle: (request: RestRequest, ...groups: string[]) => object | void;
}
