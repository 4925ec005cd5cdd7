import { randomBytes } from 'node:crypto';
import { type APIUser, InteractionContextType, type InteractionType } from 'discord.js';
import { apiError } from './errors.js';
import { channelPayload, memberPayload } from './payloads.js';
import { appPermissions, isInstalled, userPermissions } from './permissions.js';
import { newId, timeOf } from './snowflakes.js';
import type { Outcome } from './types.js';
import { DEFAULT_LOCALE, type Post, type ChannelState, type World } from './world.js';

const TOKEN_LIFE_MS = 15 * 60_000;

/** What a user did. */
export interface Action {
  type: InteractionType;
  user: APIUser;
  room: ChannelState;
  /** The message whose component was used. */
  source?: Post;
  /** The command's full name. */
  name?: string;
}

export interface Interaction extends Action {
  id: string;
  /** Present until the first response, or the deadline. */
  settle?: (outcome: Outcome) => void;
  acknowledged: boolean;
  /** The message that `@original` refers to. */
  originalId?: string;
  followUpIds?: string[];
}

export interface Interactions {
  /** Sends an interaction to the bot and waits for its first response. */
  open(action: Action, data: object): Promise<Outcome>;
  forCallback(id: string, token: string): Interaction;
  forWebhook(token: string): Interaction;
  close(): void;
}

/** Whose installation the interaction goes through: the server's (0) or the user's (1). */
export function integrationOwners({ room, user }: Action): Record<number, string> {
  return isInstalled(room) ? { 0: room.guildId ?? '0' } : { 1: user.id };
}

function payload(world: World, interaction: Interaction, token: string, data: object): object {
  const { id, type, user, room } = interaction;
  const guildLocale = room.server?.locale ?? DEFAULT_LOCALE;
  const place = room.guildId
    ? {
        context: InteractionContextType.Guild,
        guild_id: room.guildId,
        guild: { id: room.guildId, locale: guildLocale, features: [] },
        guild_locale: guildLocale,
        member: { ...memberPayload(room, user.id), user, permissions: String(userPermissions(room, user.id)) },
      }
    : { context: InteractionContextType.BotDM, user };
  return {
    id,
    type,
    token,
    data,
    version: 1,
    application_id: world.bot.id,
    channel_id: room.id,
    channel: channelPayload(world, room),
    message: interaction.source?.message,
    locale: world.locales.get(user.id) ?? DEFAULT_LOCALE,
    entitlements: [],
    app_permissions: String(appPermissions(room)),
    attachment_size_limit: world.settings.attachmentSizeLimit,
    authorizing_integration_owners: integrationOwners(interaction),
    ...place,
  };
}

export function createInteractions(world: World): Interactions {
  const tokenPrefix = `${randomBytes(24).toString('base64url')}-`;
  // Two maps are rotated once per token lifetime, so expired interactions are dropped with no timer or scan.
  let recent = new Map<string, Interaction>();
  let old = new Map<string, Interaction>();
  let recentSince = Date.now();

  const find = (id: string): Interaction | undefined => recent.get(id) ?? old.get(id);

  function remember(interaction: Interaction): void {
    if (Date.now() - recentSince > TOKEN_LIFE_MS) [old, recent, recentSince] = [recent, new Map(), Date.now()];
    recent.set(interaction.id, interaction);
  }

  return {
    open: (action, data) =>
      new Promise((resolve) => {
        const interaction: Interaction = { ...action, id: newId(), acknowledged: false };
        const deadline = setTimeout(() => interaction.settle?.({ kind: 'silence' }), world.settings.ackDeadlineMs);
        interaction.settle = (outcome) => {
          clearTimeout(deadline);
          interaction.settle = undefined;
          interaction.acknowledged = outcome.kind !== 'silence';
          resolve(outcome);
        };
        remember(interaction);
        if (world.settings.endpointUrl) return;
        world.lastUserEvent = {
          name: 'INTERACTION_CREATE',
          guildId: action.room.guildId,
          data: payload(world, interaction, tokenPrefix + interaction.id, data),
        };
        world.dispatch(world.lastUserEvent);
      }),

    forCallback(id, token) {
      const interaction = token === tokenPrefix + id ? find(id) : undefined;
      if (interaction?.acknowledged) throw apiError('already-acknowledged');
      if (!interaction?.settle) throw apiError('unknown-interaction');
      return interaction;
    },

    forWebhook(token) {
      const id = token.startsWith(tokenPrefix) ? token.slice(tokenPrefix.length) : '';
      if (!/^\d+$/.test(id) || Date.now() - timeOf(id) > TOKEN_LIFE_MS) throw apiError('expired-token');
      const interaction = find(id);
      if (!interaction?.acknowledged) throw apiError('unknown-webhook');
      return interaction;
    },

    close() {
      for (const interaction of [...old.values(), ...recent.values()]) interaction.settle?.({ kind: 'silence' });
    },
  };
}
