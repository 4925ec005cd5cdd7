import { PermissionFlagsBits as Can, Routes, type Client } from 'discord.js';
import { findLiveCard, retireCards, saveCard, type CardRecord } from '../../storage/cards.js';
import { groupCommit } from '../../storage/group-commit.js';
import type { Session } from '../../storage/sessions.js';
import type { Bot } from '../command.js';
import { botMay } from '../permissions.js';
import { rawBody, type Content } from '../respond.js';
import { paintByEdit, type Draw } from './paint.js';
import { withoutFiles } from './picture.js';

/** The channel that something happened in. */
export interface Spot {
  client: Client;
  channelId: string | null;
}

type Address = Pick<CardRecord, 'messageId' | 'channelId'>;

// People can see a message before its id has come back to the bot.
const unrecorded = new Map<string | null, Promise<unknown>>();

/** For work that follows a card. The player has the card, and an apology would have them make their move again. */
export function afterCard<T>(bot: Bot, work: Promise<T>): Promise<T | undefined> {
  return work.catch((err: unknown) => (bot.log.warn({ err }, 'could not tidy up after a card'), undefined));
}

/** Makes the message that `posting` gives the session's one live card, and takes the buttons off the one before. */
export async function makeLive(spot: Spot, bot: Bot, session: Session, posting: Promise<string>): Promise<void> {
  await strip(spot, bot, await record(spot, bot, session, 'live', posting));
}

/** A reply to a hint counts as one to the card. */
export async function recordHint(spot: Spot, bot: Bot, session: Session, posting: Promise<string>): Promise<void> {
  await record(spot, bot, session, 'hint', posting);
}

/** In a DM, what is typed under a private card must not reach an older game. */
export async function recordPrivate(spot: Spot, bot: Bot, session: Session, posting: Promise<string>): Promise<void> {
  await record(spot, bot, session, 'retired', posting);
}

/** Leaves a session with no public card. */
export async function retireAll(spot: Spot, bot: Bot, session: Session): Promise<void> {
  await strip(spot, bot, await retireCards(bot.db, session.id));
}

/**
 * A press redraws its card, which another may have replaced meanwhile. Of the two, the lower in the channel stays live
 * if it can be edited, and otherwise the pressed one.
 */
export async function keepOneLive(
  spot: Spot,
  bot: Bot,
  session: Session,
  pressedId: string,
  draw: Draw,
): Promise<void> {
  await allRecorded(spot);
  const live = await findLiveCard(bot.db, session.id);
  if (live?.messageId === pressedId) return;
  const pressed = { messageId: pressedId, channelId: spot.channelId ?? '' };
  const isBelow = live?.channelId === pressed.channelId && BigInt(live.messageId) > BigInt(pressedId);
  if (isBelow && (await editCard(spot, bot, live, draw))) return strip(spot, bot, [pressed]);
  await makeLive(spot, bot, session, Promise.resolve(pressedId));
  // The edit that retired it may have landed after the press's answer.
  if (live) await editCard(spot, bot, pressed, draw);
}

/** Waits until the messages that are being posted in a channel are recorded. */
export async function allRecorded({ channelId }: Spot): Promise<void> {
  await unrecorded.get(channelId);
}

/** Redraws the live card where it is. False if there is none, or Discord does not let the bot edit it. */
export async function editLive(spot: Spot, bot: Bot, session: Session, draw: Draw): Promise<boolean> {
  const live = await findLiveCard(bot.db, session.id);
  return live !== undefined && editCard(spot, bot, live, draw);
}

export function editCard(
  { client, ...spot }: Spot,
  bot: Bot,
  { channelId, messageId }: Address,
  draw: Draw,
): Promise<boolean> {
  const where = channelId || (spot.channelId ?? '');
  const channel = client.channels.cache.get(where);
  const patch = ({ files = [], ...content }: Content): Promise<unknown> =>
    client.rest.patch(Routes.channelMessage(where, messageId), {
      // A new embed replaces the files that the old one showed.
      body: {
        ...rawBody(content),
        ...(content.embeds && { attachments: files.map(({ description }, id) => ({ id: String(id), description })) }),
      },
      files: files.map(({ name = '', attachment }) => ({ name, data: attachment as Buffer })),
    });
  async function edit(content: Content): Promise<unknown> {
    if (!botMay(channel, content.embeds ? Can.EmbedLinks : 0n)) throw new Error('The bot may not edit cards there.');
    return patch(content.files && !botMay(channel, Can.AttachFiles) ? withoutFiles(content) : content);
  }
  return paintByEdit(messageId, draw, edit).then(
    () => true,
    (err: unknown) => (bot.log.debug({ err }, 'could not edit a card'), false),
  );
}

function record(
  { channelId }: Spot,
  bot: Bot,
  { id, turn }: Session,
  role: CardRecord['role'],
  posting: Promise<string>,
): Promise<Address[]> {
  const recording = posting.then(async (messageId) => {
    const saving = groupCommit(bot.db, async (tx) => {
      await saveCard(tx, { messageId, channelId: channelId ?? '', sessionId: id, turn, role });
      return role === 'live' ? retireCards(tx, id, messageId) : [];
    });
    return (await afterCard(bot, saving)) ?? [];
  });
  const all: Promise<unknown> = Promise.allSettled([unrecorded.get(channelId), recording]).then(
    () => unrecorded.get(channelId) === all && unrecorded.delete(channelId),
  );
  unrecorded.set(channelId, all);
  return recording;
}

// Best effort: old buttons only ever lead to the current scene.
async function strip(spot: Spot, bot: Bot, cards: Address[]): Promise<void> {
  await Promise.all(cards.map((card) => editCard(spot, bot, card, () => ({ components: [] }))));
}
