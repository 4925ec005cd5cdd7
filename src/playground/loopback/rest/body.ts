import type { IncomingMessage } from 'node:http';
import { apiError } from '../errors.js';
import type { Upload } from '../types.js';
import type { RestRequest } from './route.js';

type Body = Pick<RestRequest, 'body' | 'uploads'>;
type Received = Buffer | 'too-large';

export const NO_BODY: Body = { body: undefined, uploads: new Map() };

export function receive(request: IncomingMessage, maxBytes: number): Promise<Received | 'cut-off'> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    // An oversized request is still read to its end, or the client would see a reset and not the refusal.
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
    });
    request.on('end', () => resolve(size > maxBytes ? 'too-large' : Buffer.concat(chunks)));
    request.on('error', () => resolve('cut-off'));
  });
}

async function parseMultipart(bytes: Buffer, contentType: string): Promise<Body> {
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
  const uploads = new Map<string, Upload>();
  for (const [field, value] of form) {
    if (typeof value === 'string') continue;
    uploads.set(field.replaceAll(/\D/g, ''), { name: value.name, data: new Uint8Array(await value.arrayBuffer()) });
  }
  const json = form.get('payload_json');
  return { body: typeof json === 'string' ? JSON.parse(json) : {}, uploads };
}

export async function parseBody(bytes: Received, contentType: string = ''): Promise<Body> {
  if (bytes === 'too-large') throw apiError('request-too-large');
  if (bytes.length === 0) return NO_BODY;
  try {
    if (contentType.startsWith('multipart/')) return await parseMultipart(bytes, contentType);
    return { ...NO_BODY, body: JSON.parse(bytes.toString()) };
  } catch {
    throw apiError('invalid-json');
  }
}
