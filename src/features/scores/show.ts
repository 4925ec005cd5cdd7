// A board is shown at once, and drawn again if it turns out to name someone who has left.
import type { Answerable, Content, Press } from '../../discord/components.js';
import type { Bot } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import { turnPage } from '../../discord/paging.js';
import { reply } from '../../discord/respond.js';
import { dropDeparted, type Named } from './departed.js';
import type { BoardPage, Viewer } from './leaderboard.js';

type Draw = (viewer: Viewer) => Promise<BoardPage>;

/** By server and viewer, while it is being checked. A late edit of an earlier one would turn their page back. */
const latest = new Map<string, Answerable>();

export function showBoard(interaction: Answerable, bot: Bot, draw: Draw): Promise<void> {
  return showChecked(interaction, bot, draw, async (drawing) => reply(interaction, await drawing));
}

export function turnBoard(interaction: Press, bot: Bot, ownerId: string | undefined, draw: Draw): Promise<void> {
  return showChecked(interaction, bot, draw, (drawing) => turnPage(interaction, ownerId, () => drawing));
}

async function showChecked(
  interaction: Answerable,
  bot: Bot,
  draw: Draw,
  answer: (drawing: Promise<Content>) => Promise<void>,
): Promise<void> {
  const { guild, guildId, user } = interaction;
  const viewer = { place: guildId ?? '', userId: user.id, say: sayTo(interaction) };
  const key = `${guildId} ${user.id}`;
  latest.set(key, interaction);
  try {
    const first = draw(viewer);
    await answer(first.then(({ content }) => content));
    const unchecked = [await first];
    const listOthers = async (): Promise<Named> => {
      const { userIds, onLeft } = unchecked.pop() ?? (await draw(viewer));
      return { userIds: userIds.filter((id) => id !== user.id), onLeft };
    };
    if (!guild?.available || !(await dropDeparted(bot, guild, listOthers))) return;
    const { content } = await draw(viewer);
    if (latest.get(key) !== interaction) return;
    await interaction.editReply(content).catch((err: unknown) => bot.log.warn({ err }, 'could not redraw a board'));
  } finally {
    if (latest.get(key) === interaction) latest.delete(key);
  }
}
