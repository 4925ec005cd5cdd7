import { type APIMessage, MessageFlags } from 'discord.js';
import { type Draft, hasFlag } from '../compose.js';
import { parseForm, apiError } from '../errors.js';
import type { Interaction, Interactions } from '../interactions.js';
import { messageForm } from '../limits/message.js';
import { isInstalled } from '../permissions.js';
import { deletePost, editPost } from '../posts.js';
import type { Post, World } from '../world.js';
import { postAnswer } from './answers.js';
import type { RestRequest, Route } from './route.js';

const MAX_USER_INSTALL_FOLLOW_UPS = 5;

function followUp(world: World, interaction: Interaction, draft: Draft): APIMessage {
  const original = world.posts.get(interaction.originalId ?? '');
  if (original && hasFlag(original.message, MessageFlags.Loading)) return editPost(world, original, draft);

  const sent = (interaction.followUpIds ??= []);
  if (!isInstalled(interaction.room) && sent.length >= MAX_USER_INSTALL_FOLLOW_UPS)
    throw apiError('too-many-follow-ups');
  const message = postAnswer(world, interaction, draft);
  sent.push(message.id);
  return message;
}

/** The routes for follow-ups and edits, which use an interaction's token. */
export function webhookRoutes(world: World, interactions: Interactions): Route[] {
  function interactionOf(appId: string, token: string): Interaction {
    if (appId !== world.bot.id) throw apiError('unknown-webhook');
    return interactions.forWebhook(token);
  }

  const draftOf = ({ body, uploads }: RestRequest): Draft => ({ form: parseForm(messageForm, body), uploads });

  const onMessage = (method: Route['method'], act: (post: Post, request: RestRequest) => object | void): Route => ({
    method,
    path: /^\/webhooks\/(\d+)\/([^/]+)\/messages\/(@original|\d+)$/,
    anonymous: true,
    handle(request, appId, token, target) {
      const { originalId = '', followUpIds } = interactionOf(appId, token);
      const id = target === '@original' ? originalId : target;
      const post = id === originalId || followUpIds?.includes(id) ? world.posts.get(id) : undefined;
      if (!post) throw apiError('unknown-message');
      return act(post, request);
    },
  });

  return [
    {
      method: 'POST',
      path: /^\/webhooks\/(\d+)\/([^/]+)$/,
      anonymous: true,
      handle: (request, appId, token) => followUp(world, interactionOf(appId, token), draftOf(request)),
    },
    onMessage('GET', (post) => post.message),
    onMessage('PATCH', (post, request) => editPost(world, post, draftOf(request))),
    onMessage('DELETE', (post) => deletePost(world, post)),
  ];
}
