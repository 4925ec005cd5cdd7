import { InteractionResponseType as Response, InteractionType, MessageFlags } from 'discord.js';
import * as z from 'zod';
import type { Uploads } from '../attachments.js';
import { blankMessage, hasFlag } from '../compose.js';
import { invalidForm, parseForm, apiError } from '../errors.js';
import type { Interaction, Interactions } from '../interactions.js';
import { choices } from '../limits/commands.js';
import { messageForm } from '../limits/message.js';
import { modalForm } from '../limits/modal.js';
import { editPost } from '../posts.js';
import type { OpenModal, Outcome } from '../types.js';
import type { World } from '../world.js';
import { postAnswer } from './answers.js';
import type { Route } from './route.js';

const deferral = z.strictObject({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() });
const callback = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(Response.ChannelMessageWithSource), data: messageForm }),
  z.strictObject({ type: z.literal(Response.DeferredChannelMessageWithSource), data: deferral.optional() }),
  z.strictObject({ type: z.literal(Response.DeferredMessageUpdate), data: deferral.optional() }),
  z.strictObject({ type: z.literal(Response.UpdateMessage), data: messageForm.optional() }),
  z.strictObject({ type: z.literal(Response.ApplicationCommandAutocompleteResult), data: z.object({ choices }) }),
  z.strictObject({ type: z.literal(Response.Modal), data: modalForm }),
]);
type Callback = z.infer<typeof callback>;

function isAllowedResponse({ type, source }: Interaction, response: Callback['type']): boolean {
  const suggests = response === Response.ApplicationCommandAutocompleteResult;
  if (suggests || type === InteractionType.ApplicationCommandAutocomplete) {
    return suggests && type === InteractionType.ApplicationCommandAutocomplete;
  }
  if (response === Response.Modal) return type !== InteractionType.ModalSubmit;
  if (response === Response.DeferredMessageUpdate) return type !== InteractionType.ApplicationCommand;
  return response !== Response.UpdateMessage || source !== undefined;
}

function respond(world: World, interaction: Interaction, { type, data }: Callback, uploads: Uploads): Outcome {
  const { source } = interaction;
  switch (type) {
    case Response.ChannelMessageWithSource:
      return { kind: 'reply', message: postAnswer(world, interaction, { form: data, uploads }) };
    case Response.DeferredChannelMessageWithSource:
      return { kind: 'defer', message: postAnswer(world, interaction, { form: data ?? {}, uploads }, true) };
    case Response.DeferredMessageUpdate:
      // A modal that a command opened has no message, so a blank one is used and never posted.
      return { kind: 'defer', message: source?.message ?? blankMessage(interaction.room, world.bot) };
    case Response.UpdateMessage: {
      if (!source || !world.posts.has(source.message.id)) throw apiError('unknown-message');
      // Unlike an edit, an update with no list of attachments loses the old files.
      const attachments = data?.attachments ?? [...uploads.keys()].map((id) => ({ id }));
      return { kind: 'update', message: editPost(world, source, { form: { ...data, attachments }, uploads }) };
    }
    case Response.ApplicationCommandAutocompleteResult:
      return { kind: 'choices', choices: data.choices };
    case Response.Modal:
      return { kind: 'modal', modal: { form: data as OpenModal['form'], messageId: source?.message.id } };
  }
}

function callbackResponse({ id, type }: Interaction, response: Callback['type'], outcome: Outcome): object {
  const message = 'message' in outcome ? outcome.message : undefined;
  return {
    interaction: {
      id,
      type,
      response_message_id: message?.id,
      response_message_loading: message && hasFlag(message, MessageFlags.Loading),
      response_message_ephemeral: message && hasFlag(message, MessageFlags.Ephemeral),
    },
    resource: { type: response, message: outcome.kind === 'defer' ? undefined : message },
  };
}

export function callbackRoute(world: World, interactions: Interactions): Route {
  return {
    method: 'POST',
    path: /^\/interactions\/(\d+)\/([^/]+)\/callback$/,
    anonymous: true,
    handle({ body, uploads, query }, id, token) {
      const interaction = interactions.forCallback(id, token);
      const response = parseForm(callback, body);
      if (!isAllowedResponse(interaction, response.type))
        throw invalidForm(['type'], 'This interaction cannot be answered so.');

      const outcome = respond(world, interaction, response, uploads);
      if ('message' in outcome) interaction.originalId = outcome.message.id;
      interaction.settle?.(outcome);
      return query.get('with_response') === 'true' ? callbackResponse(interaction, response.type, outcome) : undefined;
    },
  };
}
