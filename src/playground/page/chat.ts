import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action, Snapshot } from '../protocol.js';
import type { Send } from './connection.js';

/** What every part of the page may see and do. */
export interface Chat extends Snapshot {
  /** Sends an action, then shows the form or the failure that comes of it. */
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
