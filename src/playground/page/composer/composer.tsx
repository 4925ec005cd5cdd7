import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseCommand } from '../../composer/parse.js';
import type { Suggestion } from '../../composer/suggest.js';
import { MAX_MESSAGE_LENGTH, MAX_UPLOAD_BYTES, MAX_UPLOAD_MIB } from '../../limits.js';
import type { Action, PageMessage } from '../../protocol.js';
import { useChat } from '../chat.js';
import type { Send } from '../connection.js';
import { Icon } from '../icon.js';
import { Suggestions, useCompletions } from './suggestions.js';
import { readUpload, totalBytes, type Upload } from './uploads.js';

interface Props {
  line: string;
  input: RefObject<HTMLInputElement | null>;
  title: string;
  /** The message being replied to. */
  parent?: PageMessage;
  waiting: boolean;
  send: Send;
}

/** The state of the suggestion list and the error for one line. It resets when the line changes. */
interface LineState {
  line: string;
  highlighted?: number;
  closed?: boolean;
  error?: string;
}

export function Composer({ line, input, title, parent, waiting, send }: Props): VNode {
  const { seat, users, commands, forbidden, act, compose, replyTo } = useChat();
  const [lastLineState, setLineState] = useState<LineState>({ line });
  const [uploads, setUploads] = useState<Upload[]>([]);
  const lastSent = useRef({ line: '', uploads });
  const picker = useRef<HTMLInputElement>(null);
  const completions = useCompletions(line, send);
  const lineState = lastLineState.line === line ? lastLineState : { line };
  const count = lineState.closed ? 0 : completions.suggestions.length;
  const open = count > 0 || (!lineState.closed && completions.command !== undefined);
  const active = count === 0 ? -1 : (lineState.highlighted ?? (completions.unfinished ? 0 : -1));
  const refuse = (error: string): void => setLineState({ line, error });
  useLayoutEffect(() => input.current?.focus(), []);

  function write(text: string): void {
    setLineState({ line: text });
    compose(text);
  }

  function dispatch(action: Action): void {
    lastSent.current = { line, uploads };
    write('');
    setUploads([]);
    replyTo(undefined);
    void act(action);
  }

  function submit(): void {
    const text = line.trim();
    const denied = forbidden.find((name) => `${text} `.toLowerCase().startsWith(`/${name} `));
    if (denied) {
      refuse(`/${denied} is for whoever manages the server. Switch to ${users[0]?.name} to use it.`);
    } else if (/^\/(?!\/)/.test(text)) {
      const parsed = parseCommand(
        text,
        commands,
        uploads.map(({ name, base64 }) => ({ name, base64 })),
      );
      if (parsed.ok) dispatch({ kind: 'command', name: parsed.name, options: parsed.options });
      else refuse(parsed.reason);
    } else if (text.length > MAX_MESSAGE_LENGTH) {
      refuse(`A message holds ${MAX_MESSAGE_LENGTH} characters. Remove ${text.length - MAX_MESSAGE_LENGTH}.`);
    } else if (text) {
      dispatch({ kind: 'say', content: text, replyTo: parent?.id });
    }
  }

  /** A browser refuses to read a file that has changed since it was chosen, and its old text must not be sent. */
  async function recall(): Promise<void> {
    const last = lastSent.current;
    write(last.line);
    setUploads(last.uploads);
    for (const { name, file } of last.uploads) {
      if (await readUpload(file).catch(() => undefined)) continue;
      setUploads([]);
      setLineState({ line: last.line, error: `${name} has changed since you chose it. Choose it again.` });
    }
  }

  function take(suggestion: Suggestion): void {
    write(suggestion.line);
    if (suggestion.picksFile) picker.current?.click();
  }

  async function attach(element: HTMLInputElement): Promise<void> {
    const file = element.files?.[0];
    element.value = '';
    if (!file) return;
    const kept = uploads.filter(({ name }) => name !== file.name && line.includes(name));
    if (totalBytes(kept) + file.size > MAX_UPLOAD_BYTES) {
      return refuse(`The playground takes files up to ${MAX_UPLOAD_MIB} MiB. Choose a smaller one.`);
    }
    const upload = await readUpload(file).catch(() => undefined);
    if (!upload) return refuse(`${file.name} could not be read. Choose it again.`);
    setUploads([...kept, upload]);
    write(`${line}${upload.name} `);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey) return;
    const { key } = event;
    const suggestion = completions.suggestions[key === 'Tab' && count > 0 ? Math.max(active, 0) : active];
    if ((key === 'Tab' || key === 'Enter') && suggestion) take(suggestion);
    else if (key === 'ArrowDown' && count > 0) setLineState({ line, highlighted: (active + 1) % count });
    else if (key === 'ArrowUp' && count > 0) setLineState({ line, highlighted: (active < 1 ? count : active) - 1 });
    else if (key === 'ArrowUp' && line === '') void recall();
    else if (key === 'Escape' && open) setLineState({ line, closed: true });
    else if (key === 'Escape') replyTo(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {open && <Suggestions completions={completions} active={active} onTake={take} />}
      {lineState.error && (
        <p class="composer-error" role="alert">
          {lineState.error}
        </p>
      )}
      {parent && (
        <p class="replying">
          <span>
            Replying to <b>{parent.author.name}</b>
          </span>
          <button type="button" aria-label="Cancel reply" onClick={() => replyTo(undefined)}>
            <Icon name="close" />
          </button>
        </p>
      )}
      <div class={waiting ? 'field waiting' : 'field'}>
        <button type="button" aria-label="Show commands" tabIndex={-1} onClick={() => write('/')}>
          <Icon name="slash" />
        </button>
        <input
          ref={input}
          value={line}
          role="combobox"
          aria-label="Message"
          aria-autocomplete="list"
          aria-controls="suggestions"
          aria-expanded={count > 0}
          aria-activedescendant={active < 0 ? undefined : `suggestion-${active}`}
          placeholder={`Message ${title} as ${seat.user}`}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          spellcheck={false}
          onInput={(event) => write(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button class="send" aria-label="Send" disabled={line.trim() === ''}>
          <Icon name="send" />
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => void attach(event.currentTarget)} />
    </form>
  );
}
