/** Discord bans an address after 10,000 refused requests in ten minutes, so the cache is asked before Discord is. */

import { PermissionFlagsBits as Can, type Channel, type Message } from 'discord.js';
import type { Content } from './components.js';

/** For requests with the bot's own token. Of a channel that is not cached, only Discord can tell. */
export function botMay(channel: Channel | undefined, needed: bigint = 0n): boolean {
  if (!channel || channel.isDMBased()) return true;
  const toUnlock = channel.isThread() && channel.locked ? Can.ManageThreads : 0n;
  return channel.permissionsFor(channel.client.user)?.has(Can.ViewChannel | toUnlock | needed) ?? true;
}

export function botMayPost(channel: Channel): boolean {
  const isTimedOut = !channel.isDMBased() && channel.guild.members.me?.isCommunicationDisabled();
  return !isTimedOut && botMay(channel, channel.isThread() ? Can.SendMessagesInThreads : Can.SendMessages);
}

/** Posts under a message and gives the post's id. Quoting the message takes Read Message History. */
export async function postUnder(message: Message, content: Content): Promise<string> {
  const { channel } = message;
  const isUnquoted = channel.isSendable() && !botMay(channel, Can.ReadMessageHistory);
  return (await (isUnquoted ? channel.send(content) : message.reply(content))).id;
}
