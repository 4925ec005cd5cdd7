import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Choice } from '../../composer/commands.js';
import { completeLine, autocompleteRequest, type Completions, type Suggestion } from '../../composer/suggest.js';
import { useChat } from '../chat.js';
import type { Send } from '../connection.js';

const TYPING_PAUSE_MS = 100;

/** The completions for a line, including the bot's autocomplete choices once they arrive. */
export function useCompletions(line: string, send: Send): Completions {
  const { commands } = useChat();
  const [answer, setAnswer] = useState<{ line: string; choices: Choice[] }>();

  useEffect(() => {
    const request = autocompleteRequest(line, commands);
    if (!request) return undefined;
    let current = true;
    const timer = setTimeout(() => {
      void send(request).then((result) => {
        if (current && result.kind === 'choices') setAnswer({ line, choices: result.choices });
      });
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [line]);

  return completeLine(line, commands, answer?.line === line ? answer.choices : []);
}

interface Props {
  completions: Completions;
  /** The highlighted suggestion, or -1. */
  active: number;
  onTake: (suggestion: Suggestion) => void;
}

export function Suggestions({ completions: { suggestions, command, option }, active, onTake }: Props): VNode {
  useLayoutEffect(() => {
    document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  return (
    // Pressing here must not take the focus from the composer, which would close a phone's keyboard.
    <div class="suggestions" onMouseDown={(event) => event.preventDefault()}>
      <ul id="suggestions" role="listbox" aria-label="Suggestions" tabIndex={-1}>
        {suggestions.map((suggestion, index) => (
          <li
            key={suggestion.line}
            id={`suggestion-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => onTake(suggestion)}
          >
            <b>{suggestion.label}</b> <span>{suggestion.detail}</span>
          </li>
        ))}
      </ul>
      {command && (
        <p class="hint">
          <b>/{command.name}</b>
          {command.options.map((each) => (
            <code key={each.name} class={each === option ? 'current' : undefined}>
              {each.required ? each.name : `[${each.name}]`}
            </code>
          ))}
          <span>{(option ?? command).description}</span>
        </p>
      )}
    </div>
  );
}
