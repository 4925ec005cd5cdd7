import {
  ApplicationFlags,
  ApplicationIntegrationType,
  PermissionFlagsBits,
  REST,
  Routes,
  type APIApplication,
  type RESTOptions,
} from 'discord.js';

export interface Credentials {
  token: string;
  apiUrl?: string | undefined;
}

/** How the app is set up in the Developer Portal. */
export interface Application {
  id: string;
  name: string;
  readsContent: boolean;
  allowsUserInstall: boolean;
  allowsGuildInstall: boolean;
  hasEndpointUrl: boolean;
  requiresCodeGrant: boolean;
}

const INVITE_PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.CreatePublicThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.ReadMessageHistory;

const THREAD_PATIENCE_MS = 3000;

export function restOptions({ apiUrl }: Credentials): Partial<RESTOptions> {
  return {
    ...(apiUrl && { api: apiUrl }),
    // A game that is played in place is better than one that waits minutes for its thread.
    rejectOnRateLimit: ({ route, retryAfter }) => route.endsWith('/threads') && retryAfter > THREAD_PATIENCE_MS,
  };
}

/** Asked before logging in, because requesting an intent that is switched off gets the socket closed. */
export async function fetchApplication(credentials: Credentials): Promise<Application> {
  const rest = new REST(restOptions(credentials)).setToken(credentials.token);
  const app = (await rest.get(Routes.currentApplication())) as APIApplication;
  const contentFlags = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
  return {
    id: app.id,
    name: app.name,
    readsContent: (app.flags & contentFlags) !== 0,
    allowsUserInstall: ApplicationIntegrationType.UserInstall in (app.integration_types_config ?? {}),
    allowsGuildInstall: ApplicationIntegrationType.GuildInstall in (app.integration_types_config ?? { 0: {} }),
    hasEndpointUrl: Boolean(app.interactions_endpoint_url),
    requiresCodeGrant: app.bot_require_code_grant,
  };
}

export function inviteLink({ id }: Pick<Application, 'id'>): string {
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

export function userInstallLink({ id }: Application): string {
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=applications.commands&integration_type=1`;
}
