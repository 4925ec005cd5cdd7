import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { SeenRequest } from '../../src/playground/loopback/types.js';

const SPEC = new URL('../../../shared/discord-openapi.json', import.meta.url);

export const hasOpenApi: boolean = existsSync(SPEC);

const OPERATIONS = [
  ['POST', '/interactions/{interaction_id}/{interaction_token}/callback'],
  ['POST', '/webhooks/{webhook_id}/{webhook_token}'],
  ['PATCH', '/webhooks/{webhook_id}/{webhook_token}/messages/@original'],
  ['PATCH', '/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}'],
  ['POST', '/channels/{channel_id}/messages'],
  ['PATCH', '/channels/{channel_id}/messages/{message_id}'],
  ['POST', '/channels/{channel_id}/messages/{message_id}/threads'],
  ['PATCH', '/channels/{channel_id}'],
  ['PUT', '/applications/{application_id}/commands'],
  ['PUT', '/applications/{application_id}/guilds/{guild_id}/commands'],
].map(([method, path]) => ({
  method,
  pattern: new RegExp(`^${path.replaceAll(/\{\w+\}/g, '[^/]+')}$`),
  pointer: ['paths', path, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema']
    .map((part) => encodeURIComponent(part.replaceAll('/', '~1')))
    .join('/'),
}));

let ajv: Ajv2020 | undefined;
// Most tests send the same large list of commands, which needs checking only once.
const valid = new Set<string>();

/** The spec wants these permissions as an integer, though the docs and discord.js use a string. */
function asTheSpecWants(body: unknown): unknown {
  if (!Array.isArray(body)) return body;
  return body.map((command) =>
    typeof command.default_member_permissions === 'string'
      ? { ...command, default_member_permissions: Number(command.default_member_permissions) }
      : command,
  );
}

/** How a request's body breaks Discord's OpenAPI spec. Empty for other routes, and when the spec is absent. */
export function openApiProblems({ method, path, body }: SeenRequest): string[] {
  const operation = OPERATIONS.find((one) => one.method === method && one.pattern.test(path));
  if (!hasOpenApi || !operation) return [];

  const key = operation.pointer + JSON.stringify(body);
  if (valid.has(key)) return [];

  ajv ??= new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    code: { optimize: false },
  }).addSchema(JSON.parse(readFileSync(SPEC, 'utf8')), 'discord');
  if (ajv.validate(`discord#/${operation.pointer}`, asTheSpecWants(body))) {
    valid.add(key);
    return [];
  }
  return [...new Set(ajv.errors?.map((error) => `${method} body${error.instancePath} ${error.message}`))];
}
