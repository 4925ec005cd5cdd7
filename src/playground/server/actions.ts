import { randomUUID } from 'node:crypto';
import type { OptionValue, Outcome } from '../loopback/types.js';
import type { Action, Options, Result } from '../protocol.js';
import { describeForm } from './forms.js';
import { seatOf, skipDay, switchLanguage, type Room, type Visitor } from './room.js';

const DONE: Result = { kind: 'done' };

/** Performs a visitor's action from the page in the loopback Discord. */
export async function perform(room: Room, visitor: Visitor, action: Action): Promise<Result> {
  try {
    return await runAction(room, visitor, action);
  } catch (error) {
    // The loopback throws, with the reason, on whatever Discord's client would not send.
    return { kind: 'failed', reason: error instanceof Error ? error.message : String(error) };
  }
}

async function runAction(room: Room, visitor: Visitor, action: Action): Promise<Result> {
  const { loopback } = room;
  const seat = seatOf(room, visitor);
  switch (action.kind) {
    case 'sit':
      visitor.seat = action.seat;
      visitor.modal = undefined;
      return DONE;
    case 'speak':
      switchLanguage(room, seat.user, action.language);
      return DONE;
    case 'skip-day':
      skipDay(room);
      return DONE;
    case 'say':
      loopback.say(seat, action.content, { replyTo: action.replyTo });
      return DONE;
    case 'command':
      return report(visitor, await loopback.command(seat, action.name, decode(action.options)));
    case 'autocomplete':
      return report(visitor, await loopback.autocomplete(seat, action.name, action.focused, decode(action.options)));
    case 'submit':
      if (visitor.modal?.id !== action.formId) {
        return { kind: 'failed', reason: 'That form has expired. Open it again.' };
      }
      return report(visitor, await loopback.submit(seat, visitor.modal.open, action.values));
    case 'click':
    case 'dismiss': {
      const message = loopback.messages(seat).find(({ id }) => id === action.messageId);
      if (!message) return { kind: 'failed', reason: 'That message is gone.' };
      if (action.kind === 'click') {
        return report(visitor, await loopback.click(seat, message, action.customId, action.values));
      }
      // As on Discord, the bot is not told and may still edit the message.
      room.dismissed.add(message.id);
      return DONE;
    }
  }
}

function report(visitor: Visitor, outcome: Outcome): Result {
  switch (outcome.kind) {
    case 'silence':
      return { kind: 'failed', reason: 'The application did not respond' };
    case 'choices':
      return { kind: 'choices', choices: outcome.choices };
    case 'modal':
      visitor.modal = { id: randomUUID(), open: outcome.modal };
      return { kind: 'form', form: describeForm(visitor.modal.id, outcome.modal.form) };
    default:
      return DONE;
  }
}

function decode(options: Options): Record<string, OptionValue> {
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name,
      typeof value === 'object' ? { name: value.name, data: Buffer.from(value.base64, 'base64') } : value,
    ]),
  );
}
