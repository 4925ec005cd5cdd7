import { InteractionContextType } from 'discord.js';
import { openAndPlace } from '../../discord/card/open.js';
import { onCard } from '../../discord/card/presses.js';
import type { Answerable } from '../../discord/components.js';
import type { Bot, Feature } from '../../discord/contracts.js';
import { contextOf } from '../../discord/context.js';
import { sayTo } from '../../discord/language.js';
import { replyPrivately } from '../../discord/respond.js';
import { RAID_ID } from '../../games/raid/kind.js';
import { difficultyName } from '../../games/raid/view.js';
import { findRunning } from '../../sessions/start.js';
import { findParty, listParties, unseat } from '../party/index.js';
import { addStanding, storyBoard } from '../scores/index.js';
import { showTeam } from './card.js';
import { raidMode } from './mode.js';

/** Its mode is called `team`. */
export const raid: Feature = {
  modes: { team: raidMode },
  routes: { raid: (interaction, _, bot) => openRaid(interaction, bot), goon: onCard('goon') },
  async editCard(card, bot) {
    const { mode, storyId, scene } = card.session;
    if (mode !== 'team') return;
    showTeam(card, await findParty(bot.db, card.session));
    await addStanding(card, bot, storyBoard(storyId, scene.season), { command: '/leaderboard story:raid' });
  },
  // A barred member would otherwise rank when their team finished.
  async onBar(services, place, userId) {
    for (const { id } of await listParties(services.db, userId, place, 'team')) await unseat(services, id, userId);
  },
  offer: {
    company: 'together',
    blurb: 'ways-raid',
    start: {
      command: 'raid',
      route: 'raid',
      label: 'ways-raid-button',
      storyId: RAID_ID,
      howToRank: 'board-enter-team',
    },
  },
};

/** Opens a lobby, or brings back the card of the raid that they are in. */
export async function openRaid(interaction: Answerable, bot: Bot, level?: number): Promise<void> {
  if (interaction.context === InteractionContextType.BotDM)
    return replyPrivately(interaction, sayTo(interaction)('team-needs-company'));
  const options = { storyId: RAID_ID, mode: 'team', level };
  const running = level === undefined ? undefined : await findRunning(bot, contextOf(interaction), options);
  const say = sayTo(interaction);
  const [asked, difficulty] = [difficultyName(level, say), difficultyName(running?.scene.level, say)];
  await openAndPlace(interaction, bot, options);
  if (running && asked !== difficulty) await replyPrivately(interaction, say('team-other-difficulty', { difficulty }));
}
