import { showCard } from '../../discord/card/show.js';
import type { Press } from '../../discord/components.js';
import type { Bot, Card } from '../../discord/contracts.js';
import { file } from '../../discord/files.js';
import { sayTo } from '../../discord/language.js';
import { beforeReply, replyPrivately } from '../../discord/respond.js';
import type { Chart } from '../../engine/chart.js';
import { chartOfSave, MANOR_ID, manorRecord } from '../../games/manor/index.js';
import type { Say } from '../../locales/index.js';
import { canDraw, legendOf, writeLegend } from '../../pictures/legend.js';
import { isSecret } from '../../sessions/modes.js';
import type { Session } from '../../storage/sessions.js';
import { listOf } from '../../text/list.js';
import { toPlain } from '../../text/shield.js';

/** The Map button. The picture is private, so that the card stays in view and the channel stays quiet. */
export async function showMap(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const chart = await chartFor(bot, session);
  if (!chart) return showCard(interaction, bot, session);
  const say = sayTo(interaction);
  const map = await beforeReply(interaction, drawMap(bot, chart, say, interaction.user.id), { isPrivate: true });
  await replyPrivately(interaction, map ? { content: map.caption, files: [map.file] } : say('busy'));
}

/** A finished game has the whole house. While others can still play that house, it shows only what the player saw. */
async function chartFor(bot: Bot, session: Session): Promise<Chart | undefined> {
  const { storyId, scene, state, editionHash } = session;
  if (storyId !== MANOR_ID || scene.score === undefined) return undefined;
  if (!scene.ending) return chartOfSave(String((await bot.catalog.edition(editionHash)).content), JSON.parse(state));
  const { chart } = manorRecord(scene);
  return chart && isSecret(bot, session) ? asSeen(chart) : chart;
}

/** The rooms entered, and unnamed, those that their doors showed. */
function asSeen({ title, rooms, doors, route }: Chart): Chart {
  const seenDoors = doors.filter(({ from, to }) => route.includes(from) || route.includes(to));
  const known = [...new Set([...route, ...seenDoors.flatMap(({ from, to }) => [from, to])])];
  return {
    title,
    rooms: known.flatMap((index) => {
      const room = rooms[index];
      return !room ? [] : route.includes(index) ? room : { x: room.x, y: room.y };
    }),
    doors: seenDoors.map((door) => ({ ...door, from: known.indexOf(door.from), to: known.indexOf(door.to) })),
    route: route.map((index) => known.indexOf(index)),
  };
}

async function drawMap(bot: Bot, chart: Chart, say: Say, askerId: string): Promise<Card['picture']> {
  const legend = legendOf(chart, say);
  const isDrawn = canDraw(legend);
  const png = await bot.workers.run('chart', { chart, legend: isDrawn ? legend : [] }, askerId);
  if (png === 'busy') return undefined;
  return {
    file: file('map.png', png, describe(chart, say)),
    caption: isDrawn ? undefined : `-# ${writeLegend(legend)}`,
  };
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
