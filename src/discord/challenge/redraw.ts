import { RESTJSONErrorCodes, Routes, type Client } from 'discord.js';
import { sayIn, type Say } from '../../locales/index.js';
import type { Challenge } from '../../storage/challenges.js';
import { paintByEdit } from '../adventure/paint.js';
import type { Bot } from '../command.js';
import { isDiscordError, rawBody } from '../respond.js';
import { composePost } from './post.js';

/** Redraws the posts of challenges that have lost a name. Gives a line that tells of those it could not, or none. */
export async function redrawPosts(client: Client, bot: Bot, challenges: Challenge[], say: Say): Promise<string[]> {
  const refusing = new Set<string>();
  let count = 0;
  for (const challenge of challenges.filter(({ message_id }) => message_id)) {
    // A channel that refused one edit would refuse the rest, and Discord counts refusals against the host.
    if (!refusing.has(challenge.channel_id) && (await redraw(client, bot, challenge))) continue;
    refusing.add(challenge.channel_id);
    count++;
  }
  return count > 0 ? [say('challenge-not-redrawn', { count })] : [];
}

async function redraw(client: Client, bot: Bot, { id, channel_id, message_id, language }: Challenge): Promise<boolean> {
  try {
    await paintByEdit(
      message_id,
      () => composePost(bot, id, sayIn(language)),
      (post) => client.rest.patch(Routes.channelMessage(channel_id, message_id), { body: rawBody(post) }),
    );
    return true;
  } catch (err) {
    bot.log.debug({ err }, 'could not redraw a challenge');
    const { UnknownMessage, UnknownChannel } = RESTJSONErrorCodes;
    // A post that is gone shows no name.
    return isDiscordError(err, UnknownMessage) || isDiscordError(err, UnknownChannel);
  }
}
