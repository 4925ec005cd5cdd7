import type { Chart } from '../../engine/game.js';
import type { Say } from '../../locales/index.js';
import { canDraw, legendOf, writeLegend } from '../../pictures/legend.js';
import { listOf } from '../../text/list.js';
import { toPlain } from '../../text/shield.js';
import type { Bot, Press } from '../command.js';
import { file } from '../files.js';
import { sayTo } from '../language.js';
import { beforeReply, replyPrivately, type Content } from '../respond.js';

const NAME = 'map.png';

/** The Map button. The picture is private, so that the card stays in view and the channel stays quiet. */
export async function showMap(interaction: Press, bot: Bot, chart: Chart): Promise<void> {
  const say = sayTo(interaction);
  const picture = await beforeReply(interaction, drawMap(bot, chart, say, interaction.user.id), { isPrivate: true });
  await replyPrivately(interaction, picture ?? say('busy'));
}

/** Puts the map on a last card. If it cannot be drawn now, the ending goes out without it, and Map still works. */
export async function withMap(card: Content, bot: Bot, chart: Chart, say: Say, sessionId: string): Promise<Content> {
  // Queued as the game's own job, so that an ending never waits behind its player's downloads.
  const picture = await drawMap(bot, chart, say, sessionId).catch((err: unknown) =>
    bot.log.error({ err }, 'could not draw a map'),
  );
  if (!picture) return card;
  const embeds = card.embeds?.map((embed) => ({ ...embed, image: { url: `attachment://${NAME}` } }));
  const content = [card.content, picture.content].filter(Boolean).join('\n');
  return { ...card, ...picture, content, embeds };
}

async function drawMap(bot: Bot, chart: Chart, say: Say, askerId: string): Promise<Content | undefined> {
  const legend = legendOf(chart, say);
  const isDrawn = canDraw(legend);
  const png = await bot.workers.run('chart', { chart, legend: isDrawn ? legend : [] }, askerId);
  if (png === 'busy') return undefined;
  return { files: [file(NAME, png, describe(chart, say))], ...(!isDrawn && { content: `-# ${writeLegend(legend)}` }) };
}

function describe({ title, rooms, route }: Chart, say: Say): string {
  const nameOf = (index: number): string => rooms[index]?.name ?? say('map-text-unknown-room');
  const entered = [...new Set(route)];
  const others = rooms.flatMap(({ name }, index) => (name && !entered.includes(index) ? [name] : []));
  const sentences = [
    say('map-text-title', { title }),
    say('map-text-here', { room: nameOf(route.at(-1) ?? 0) }),
    say('map-text-entered', { rooms: listOf(say, entered.map(nameOf)) }),
    others.length > 0 && say('map-text-not-entered', { rooms: listOf(say, others) }),
  ];
  return toPlain(sentences.filter(Boolean).join(' '));
}
