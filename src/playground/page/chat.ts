import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action, Snapshot } from '../protocol.js';
import type { Send } from './connection.js';

/** The state and actions that every component shares. */
export interface Chat extends Snapshot {
  /** Sends an action, then shows the resulting form or error. */
  act: (action: Action) => Promise<void>;
  /** Sends an action, and shows nothing of its result. */
  send: Send;
  /** Puts a line in the composer. */
  compose: (line: string) => void;
  replyTo: (messageId: string | undefined) => void;
}

export const ChatContext = createContext<Chat | undefined>(undefined);

export function useChat(): Chat {
  const chat = useContext(ChatContext);
  if (!chat) throw new Error('useChat was called outside the app');
  return chat;
}
