import { type APIMessage, InteractionType, MessageFlags, MessageType } from 'discord.js';
import { blankMessage, compose, type Draft, hasFlag } from '../compose.js';
import { integrationOwners, type Interaction } from '../interactions.js';
import { mustAnswerPrivately } from '../permissions.js';
import { addPost } from '../posts.js';
import { reopenForBot } from '../threads.js';
import type { World } from '../world.js';

function blankAnswer(world: World, interaction: Interaction): APIMessage {
  const { id, type, user, room, name, source, originalId } = interaction;
  const metadata = {
    id,
    type,
    user,
    name,
    authorizing_integration_owners: integrationOwners(interaction),
    interacted_message_id: source?.message.id,
    original_response_message_id: originalId,
  };
  return {
    ...blankMessage(room, world.bot),
    type: type === InteractionType.ApplicationCommand ? MessageType.ChatInputCommand : MessageType.Default,
    webhook_id: world.bot.id,
    application_id: world.bot.id,
    interaction_metadata: metadata as APIMessage['interaction_metadata'],
  };
}

/** Posts a response or a follow-up, or the "is thinking…" message that stands for one. */
export function postAnswer(world: World, interaction: Interaction, draft: Draft, loading = false): APIMessage {
  const { room, user } = interaction;
  const ephemeral = hasFlag(draft.form, MessageFlags.Ephemeral) || mustAnswerPrivately(room, user.id);
  const flags = (ephemeral ? MessageFlags.Ephemeral : 0) | (loading ? MessageFlags.Loading : 0);
  const blank = { ...blankAnswer(world, interaction), flags };
  const message = loading ? blank : compose(world, blank, draft);
  if (!ephemeral) reopenForBot(world, room);
  return addPost(world, { message, room, viewerId: ephemeral ? user.id : undefined }).message;
}
