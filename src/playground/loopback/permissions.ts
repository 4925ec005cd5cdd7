import { PermissionFlagsBits as Can } from 'discord.js';
import type { ChannelState } from './world.js';

export const INVITE_PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.SendMessagesInThreads |
  Can.CreatePublicThreads;

export const MEMBER_PERMISSIONS =
  INVITE_PERMISSIONS | Can.AddReactions | Can.UseApplicationCommands | Can.UseExternalApps;

/** The permissions of an interaction's response where the bot is not a member. */
const USER_INSTALL_PERMISSIONS = Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone | Can.UseExternalEmojis;

export function allows(held: bigint, needed: bigint): boolean {
  return (held & Can.Administrator) !== 0n || (held & needed) === needed;
}

function botIsPresent(room: ChannelState): boolean {
  return room.server?.botIsMember ?? true;
}

/** False in a channel where the app is available only as a user install. */
export function isInstalled(room: ChannelState): boolean {
  return botIsPresent(room) || room.server?.commandsOnly === true;
}

export function botCanView(room: ChannelState): boolean {
  const isShutOut = room.thread?.isPrivate && !room.thread.botHasJoined;
  const needed = Can.ViewChannel | (isShutOut ? Can.ManageThreads : 0n);
  return botIsPresent(room) && !room.server?.unavailable && allows(room.botPermissions, needed);
}

export function isLockedTo(room: ChannelState, held: bigint): boolean {
  return room.thread?.locked === true && !allows(held, Can.ManageThreads);
}

export function sendPermission(room: ChannelState): bigint {
  return room.kind === 'thread' ? Can.SendMessagesInThreads : Can.SendMessages;
}

export function appPermissions(room: ChannelState): bigint {
  return room.server?.botIsMember ? room.botPermissions : USER_INSTALL_PERMISSIONS;
}

export function userPermissions(room: ChannelState, userId: string): bigint {
  return room.server?.permissions.get(userId) ?? MEMBER_PERMISSIONS;
}

/** A user-installed app may speak in public only where its user could. */
export function mustAnswerPrivately(room: ChannelState, userId: string): boolean {
  return !isInstalled(room) && !allows(userPermissions(room, userId), Can.UseExternalApps | sendPermission(room));
}
