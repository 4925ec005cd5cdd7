import {
  Events,
  GatewayDispatchEvents,
  type Client,
  type GatewayMessageCreateDispatchData as RawMessage,
  type Message,
} from 'discord.js';

const raws = new WeakMap<Message, RawMessage>();

/** With its caches off, discord.js drops a message's member and the message that it replies to. */
export function keepRawMessages(client: Client): void {
  let last: RawMessage | undefined;
  client.ws.on(GatewayDispatchEvents.MessageCreate, (raw: RawMessage) => (last = raw));
  client.on(Events.MessageCreate, (message) => {
    if (last?.id === message.id) raws.set(message, last);
  });
}

/** Absent for a message that discord.js held back while it was connecting. */
export function rawOf(message: Message): RawMessage | undefined {
  return raws.get(message);
}
