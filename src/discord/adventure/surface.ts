import {
  ApplicationIntegrationType,
  GuildMember,
  InteractionContextType,
  MessageFlags,
  PermissionFlagsBits,
  type BaseInteraction,
  type Channel,
} from 'discord.js';
import type { Person } from '../../storage/parties.js';
import { DM } from '../../storage/sessions.js';
import type { Answerable, Bot, Press } from '../command.js';

/** Who a card is for, and what works where it is shown. */
export interface Surface {
  playerName: string;
  /** Whether the text of a reply to the card reaches the bot. */
  replies: boolean;
  /** Permissions whose lack is the reason that replies are not offered. */
  missing: string[];
}

/** For a card that is not placed yet. With `post`, it must be an ordinary message for replies to be readable. */
export function surfaceForNewCard(interaction: Answerable, bot: Bot, isPrivate: boolean): Surface & { post: boolean } {
  const surface = surfaceOf(interaction, isPrivate);
  return { ...surface, post: surface.replies && !readsAnyReply(interaction, bot) };
}

/** For the card that was pressed. */
export function surfaceForPress(interaction: Press, bot: Bot): Surface {
  const surface = surfaceOf(interaction, isOnPrivateMessage(interaction));
  const isOrdinaryMessage = !interaction.message.webhookId && !interaction.message.interactionMetadata;
  return { ...surface, replies: surface.replies && (isOrdinaryMessage || readsAnyReply(interaction, bot)) };
}

export function isOnPrivateMessage(interaction: Press): boolean {
  return interaction.message.flags.has(MessageFlags.Ephemeral);
}

/** Games are kept per server; all DMs count as one place. */
export function placeOf({ guildId }: { guildId: string | null }): string {
  return guildId ?? DM;
}

export function displayName({ member, user }: Pick<BaseInteraction, 'member' | 'user'>): string {
  return (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
}

export function personOf(interaction: Answerable): Person {
  return { id: interaction.user.id, name: displayName(interaction) };
}

export function sendPermission(channel: Channel | null): [name: string, bit: bigint] {
  return channel?.isThread()
    ? ['Send Messages in Threads', PermissionFlagsBits.SendMessagesInThreads]
    : ['Send Messages', PermissionFlagsBits.SendMessages];
}

function surfaceOf(interaction: Answerable, isPrivate: boolean): Surface {
  const playerName = displayName(interaction);
  if (isPrivate || !botIsPresent(interaction)) return { playerName, replies: false, missing: [] };
  const missing = interaction.guildId ? missingPermissions(interaction) : [];
  return { playerName, replies: missing.length === 0, missing };
}

function readsAnyReply(interaction: Answerable, bot: Bot): boolean {
  return bot.readsContent || !interaction.guildId;
}

function botIsPresent(interaction: Answerable): boolean {
  if (!interaction.guildId) return interaction.context !== InteractionContextType.PrivateChannel;
  return Boolean(
    interaction.guild ?? interaction.authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall],
  );
}

function missingPermissions({ appPermissions, channel }: Answerable): string[] {
  const needed: [string, bigint][] = [
    ['View Channel', PermissionFlagsBits.ViewChannel],
    sendPermission(channel),
    ['Embed Links', PermissionFlagsBits.EmbedLinks],
    ['Read Message History', PermissionFlagsBits.ReadMessageHistory],
  ];
  return needed.filter(([, bit]) => !appPermissions.has(bit)).map(([name]) => name);
}
