import { InteractionContextType } from 'discord.js';
import { RAID_ID } from '../../games/raid/kind.js';
import type { Answerable, Bot } from '../command.js';
import { sayTo } from '../language.js';
import { replyPrivately } from '../respond.js';
import { openAndPlace } from './open.js';

/** The whole custom id of a button that does as `/raid` does. */
export const RAID_ROUTE = 'raid';

/** Opens a lobby, or brings back the card of the raid that they are in. */
export function openRaid(interaction: Answerable, bot: Bot): Promise<void> {
  if (interaction.context === InteractionContextType.BotDM)
    return replyPrivately(interaction, sayTo(interaction)('team-needs-company'));
  return openAndPlace(interaction, bot, { storyId: RAID_ID, mode: 'team' });
}
