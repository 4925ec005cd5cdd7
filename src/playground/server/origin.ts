import type { IncomingHttpHeaders } from 'node:http';

// Any port is allowed, so that the page works through port forwarding.
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d{1,5})?$/;

/** A site that points its own name at 127.0.0.1 (DNS rebinding) still sends that name as the Host. */
export function isLocalRequest({ host = '', origin }: IncomingHttpHeaders): boolean {
  return LOCAL_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Any site may open a WebSocket to any address, but its browser always says which site it is. */
export function isFromLocalPage(headers: IncomingHttpHeaders): boolean {
  return headers.origin !== undefined && isLocalRequest(headers);
}
