import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Message,
  MessageComponentInteraction,
  ModalMessageModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Services } from '../sessions/services.js';
import type { Workers } from '../workers/index.js';
import type { RateLimit } from './rate-limit.js';

/** A button, a select menu, or a modal that one of them opened. */
export type Press = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

export type Answerable = ChatInputCommandInteraction | Press;

/** `args` are the parts of the custom id after its route. */
export type PressHandler = (interaction: Press, args: string[], bot: Bot) => Promise<void>;

export interface Command {
  data: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** Shown by `/help`. */
  example: string;
  execute(interaction: ChatInputCommandInteraction, bot: Bot): Promise<void>;
  autocomplete?(interaction: AutocompleteInteraction, bot: Bot): Promise<void>;
  /** By route. Posted buttons outlive releases, so a route is never renamed or removed. */
  presses?: Record<string, PressHandler>;
  /** The command's name and the routes that count for more against the rate limit. */
  heavy?: string[];
  /** It and its presses work for a member whom the server has barred. */
  isForBarred?: boolean;
  /** Called when a person replies to one of the bot's messages. */
  onReply?(message: Message, repliedToId: string, bot: Bot): Promise<void>;
  /** Called when a person writes to the bot in a DM, without replying. */
  onDirectMessage?(message: Message, bot: Bot): Promise<void>;
  /** Called when a person writes in a thread that the bot started, without replying. */
  onThreadMessage?(message: Message, bot: Bot): Promise<void>;
}

/** What a handler may use. */
export interface Bot extends Services {
  workers: Workers;
  commands: Command[];
  /** Whether the Message Content intent is on. */
  readsContent: boolean;
  allowsUploads: boolean;
  rateLimit: RateLimit;
  /** Absent if games are kept for ever. */
  expiryDays?: number | undefined;
}
