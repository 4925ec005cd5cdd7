import type { AttachmentPayload } from 'discord.js';
import type { Chart } from '../../adventure/game.js';
import { literal, toPlain } from '../../text/shield.js';
import type { Bot, Press } from '../command.js';
import { canAttach, file } from '../files.js';
import { sayTo } from '../language.js';
import { beforeReply, replyPrivately, type Content } from '../respond.js';

const NAME = 'map.png';

/** The Map button. The picture is private, so that the card stays in view and the channel stays quiet. */
export async function showMap(interaction: Press, bot: Bot, chart: Chart): Promise<void> {
  if (!canAttach(interaction))
    return replyPrivately(interaction, `${sayTo(interaction)('cannot-attach')}\n${literal(describe(chart))}`);
  const picture = await beforeReply(interaction, drawMap(bot, chart), { isPrivate: true });
  await replyPrivately(interaction, picture ? { files: [picture] } : sayTo(interaction)('busy'));
}

/** Puts the map on a last card. If it cannot be drawn now, the ending goes out without it, and Map still works. */
export async function withMap(card: Content, bot: Bot, chart: Chart): Promise<Content> {
  const picture = await drawMap(bot, chart).catch((err: unknown) => bot.log.error({ err }, 'could not draw a map'));
  if (!picture) return card;
  const embeds = card.embeds?.map((embed) => ({ ...embed, image: { url: `attachment://${NAME}` } }));
  return { ...card, embeds, files: [picture] };
}

async function drawMap(bot: Bot, chart: Chart): Promise<AttachmentPayload | undefined> {
  const png = await bot.workers.run('chart', chart);
  return png === 'busy' ? undefined : file(NAME, png, describe(chart));
}

function describe({ title, rooms, route }: Chart): string {
  const nameOf = (index: number): string => rooms[index]?.name ?? 'an unknown room';
  const entered = [...new Set(route)];
  const others = rooms.flatMap(({ name }, index) => (name && !entered.includes(index) ? [name] : []));
  const sentences = [
    `Floor plan: ${title}.`,
    `You are in: ${nameOf(route.at(-1) ?? 0)}.`,
    `Rooms in the order entered: ${entered.map(nameOf).join(', ')}.`,
    others.length > 0 && `Not entered: ${others.join(', ')}.`,
  ];
  return toPlain(sentences.filter(Boolean).join(' '));
}
