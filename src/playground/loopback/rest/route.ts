import type { Uploads } from '../attachments.js';

export interface RestRequest {
  query: URLSearchParams;
  body: unknown;
  uploads: Uploads;
}

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: RegExp;
  /** Set where the token in the path stands in for the bot's. */
  anonymous?: boolean;
  /** Gets the path's groups. Returns the JSON answer, or nothing for a 204; throws an `ApiError` to refuse. */
  handle: (request: RestRequest, ...groups: string[]) => object | void;
}
