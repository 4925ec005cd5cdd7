import { PermissionFlagsBits } from 'discord.js';
import { MEMBER_PERMISSIONS } from '../../src/playground/loopback/permissions.js';
import { startParlor } from './parlor.js';
import { CHEST } from './stories.js';

export const MANAGER = MEMBER_PERMISSIONS | PermissionFlagsBits.ManageGuild;

/** A server that offers CHEST, where Mo has Manage Server. `elsewhere` seats someone in a second server. */
export async function startManaged(options: Parameters<typeof startParlor>[0] = {}) {
  const clock = { now: Date.parse('2027-03-01T12:00:00Z') };
  const parlor = await startParlor({ stories: { 'chest.ink': CHEST }, now: () => clock.now, ...options });
  const { discord, guild } = parlor;
  const mo = parlor.join('Mo');
  discord.setPermissions(guild, mo.seat.user, MANAGER);
  const other = discord.addChannel(discord.addGuild('Twin Pines'), 'chat');
  return {
    ...parlor,
    clock,
    mo,
    elsewhere: (player) => parlor.move(player, other),
    db: () => parlor.running.bot.db,
    actions: () => parlor.logs.filter(({ msg }) => msg === 'a manager acted'),
  };
}
