import { PermissionFlagsBits as Can } from 'discord.js';
import type { Room } from './world.js';

export const INVITED =
  Can.ViewChannel |
  Can.SendMessages |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.SendMessagesInThreads |
  Can.CreatePublicThreads;

export const EVERYDAY = INVITED | Can.AddReactions | Can.UseApplicationCommands | Can.UseExternalApps;

/** What an interaction's answer may do where the bot has no role. */
const GUEST = Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone | Can.UseExternalEmojis;

export function allows(held: bigint, needed: bigint): boolean {
  return (held & Can.Administrator) !== 0n || (held & needed) === needed;
}

function botIsPresent(room: Room): boolean {
  return room.server?.botIsMember ?? true;
}

/** False where only a user's own install reaches. */
export function isInstalled(room: Room): boolean {
  return botIsPresent(room) || room.server?.commandsOnly === true;
}

export function botCanView(room: Room): boolean {
  const isShutOut = room.thread?.isPrivate && !room.thread.botHasJoined;
  const needed = Can.ViewChannel | (isShutOut ? Can.ManageThreads : 0n);
  return botIsPresent(room) && !room.server?.unavailable && allows(room.botPermissions, needed);
}

export function isLockedTo(room: Room, held: bigint): boolean {
  return room.thread?.locked === true && !allows(held, Can.ManageThreads);
}

export function sendPermission(room: Room): bigint {
  return room.kind === 'thread' ? Can.SendMessagesInThreads : Can.SendMessages;
}

export function appPermissions(room: Room): bigint {
  return room.server?.botIsMember ? room.botPermissions : GUEST;
}

export function userPermissions(room: Room, userId: string): bigint {
  return room.server?.permissions.get(userId) ?? EVERYDAY;
}

/** A user-installed app may speak in public only where its user could. */
export function mustAnswerPrivately(room: Room, userId: string): boolean {
  return !isInstalled(room) && !allows(userPermissions(room, userId), Can.UseExternalApps | sendPermission(room));
}
