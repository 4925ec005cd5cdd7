import { ControlCommand } from 'inkjs/engine/ControlCommand';
import type { InkObject } from 'inkjs/engine/Object';

export function isCommand(item: InkObject | undefined, ...types: ControlCommand.CommandType[]): boolean {
  return item instanceof ControlCommand && types.includes(item.commandType);
}

/** Where an instruction was written. A story loaded from JSON does not know. */
export function placeOf({ debugMetadata: where }: InkObject): { file?: string; line?: number } {
  return where?.fileName ? { file: where.fileName, line: where.startLineNumber } : {};
}
