// The role that the daily post pings. A server's @everyone is a role too, with the server's own id.
import {
  AllowedMentionsTypes,
  PermissionFlagsBits,
  roleMention,
  type APIAllowedMentions,
  type Guild,
} from 'discord.js';
import type { DailyPost } from '../../storage/server-settings.js';

export function mentionOf(guildId: string, roleId: string): string {
  return roleId === guildId ? '@everyone' : roleMention(roleId);
}

export function allowOnly(guildId: string, roleId: string): APIAllowedMentions {
  return roleId === guildId ? { parse: [AllowedMentionsTypes.Everyone] } : { parse: [], roles: [roleId] };
}

/** Why the ping would reach nobody. Discord takes such a post all the same, and says nothing. */
export function pingTrouble(guild: Guild, { channelId, roleId }: DailyPost): 'gone' | 'silent' | undefined {
  if (!roleId) return undefined;
  const role = guild.roles.cache.get(roleId);
  if (!role) return 'gone';
  if (role.mentionable && roleId !== guild.id) return undefined;
  const { me } = guild.members;
  const permissions = me && guild.channels.cache.get(channelId)?.permissionsFor(me);
  return permissions && !permissions.has(PermissionFlagsBits.MentionEveryone) ? 'silent' : undefined;
}
