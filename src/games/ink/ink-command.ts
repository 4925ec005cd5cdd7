import { ControlCommand } from 'inkjs/engine/ControlCommand';
import type { InkObject } from 'inkjs/engine/Object';

export function isCommand(item: InkObject | undefined, ...types: ControlCommand.CommandType[]): boolean {
  return item instanceof ControlCommand && types.includes(item.commandType);
}
