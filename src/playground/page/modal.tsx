import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Field, Form } from '../protocol.js';
import { Avatar } from './avatar.js';
import { useChat } from './chat.js';
import { Markdown } from './messages/markdown.js';

/** A native dialog, which traps the focus, closes on Esc and hands the focus back. */
export function Modal({ form, onClose }: { form: Form; onClose: () => void }): VNode {
  const { bot, act } = useChat();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function submit(event: Event, element: HTMLFormElement): void {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(element)) as Record<string, string>;
    dialog.current?.close();
    void act({ kind: 'submit', formId: form.id, values });
  }

  return (
    <dialog ref={dialog} aria-labelledby="form-title" onClose={onClose}>
      <form onSubmit={(event) => submit(event, event.currentTarget)}>
        <h2 id="form-title">
          <Avatar person={bot} /> {form.title}
        </h2>
        {form.parts.map((part, index) =>
          part.kind === 'text' ? <Markdown key={index} text={part.content} /> : <Input key={index} field={part} />,
        )}
        <footer>
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button class="button primary">Submit</button>
        </footer>
      </form>
    </dialog>
  );
}

function Input({ field }: { field: Field }): VNode {
  const { customId, placeholder, required, minLength, maxLength, value } = field;
  const props = { name: customId, placeholder, required, minLength, maxLength, defaultValue: value };
  return (
    <label>
      <b>{field.label}</b>
      {field.description && <small>{field.description}</small>}
      {field.multiline ? <textarea rows={4} {...props} /> : <input autocomplete="off" {...props} />}
    </label>
  );
}
