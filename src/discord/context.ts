import { GuildMember, type BaseInteraction, type Message } from 'discord.js';
import { languageOf } from '../locales/index.js';
import type { Context } from '../sessions/contracts.js';
import { DM } from '../storage/sessions.js';
import { rawOf } from './raw-messages.js';

/** An interaction, or the same parts of a message. */
interface Origin {
  guildId: string | null;
  member: BaseInteraction['member'] | { nick?: string | null };
  user: BaseInteraction['user'];
  locale?: string;
}

/** Games are kept per server; all DMs count as one place. */
export function contextOf(origin: Origin): Context {
  return {
    place: origin.guildId ?? DM,
    member: { id: origin.user.id, name: displayName(origin) },
    language: origin.locale && languageOf(origin.locale),
  };
}

export function displayName({ member, user }: Origin): string {
  return (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
}

export function contextOfMessage(message: Message): Context {
  return contextOf({ guildId: message.guildId, user: message.author, member: rawOf(message)?.member ?? null });
}
