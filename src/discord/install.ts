/** How the app came to be where it is used: invited, as commands alone, or on a user's account. */

import { ApplicationIntegrationType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import type { Say } from '../locales/index.js';
import { inviteLink } from './application.js';
import type { Answerable } from './components.js';
import { sayTo } from './language.js';
import { replyPrivately } from './respond.js';

/** Every server that the bot is a member of is cached, even during an outage. */
export function botIsPresent({ guildId, guild, context }: Answerable): boolean {
  return guildId ? guild !== null : context !== InteractionContextType.PrivateChannel;
}

/** For a server that added the app without the `bot` scope. It has no role there, so nobody can grant it a permission. */
export function askForInvite(interaction: Answerable, say: Say): string | undefined {
  if (!interaction.guildId || botIsPresent(interaction) || !isGuildInstall(interaction)) return undefined;
  return say('install-no-bot', { link: inviteLink({ id: interaction.applicationId }) });
}

/** Discord makes a user install's answers private where its user may not use external apps, or may not send. */
export function isForcedPrivate(interaction: Answerable): boolean {
  const { guildId, memberPermissions } = interaction;
  if (!guildId || botIsPresent(interaction) || isGuildInstall(interaction)) return false;
  if (!memberPermissions) return false;
  const { UseExternalApps, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  // discord.js keeps nothing of a foreign server's channel, so it may or may not be a thread.
  const maySend = memberPermissions.any(SendMessages | SendMessagesInThreads);
  return !maySend || !memberPermissions.has(UseExternalApps);
}

/** Answers in place of something that is of no use unless others see it. */
export function refuseUnseen(interaction: Answerable): Promise<void> {
  const link = inviteLink({ id: interaction.applicationId });
  return replyPrivately(interaction, sayTo(interaction)('install-forced-private', { link }));
}

function isGuildInstall({ authorizingIntegrationOwners }: Answerable): boolean {
  return Boolean(authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall]);
}
