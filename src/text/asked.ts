/** Whether a text already asks this question, and no other after it. */
export function asksLast(text: string, prompt: string): boolean {
  const at = /[?:？：]$/.test(prompt) ? text.lastIndexOf(prompt) : -1;
  return at >= 0 ? !/[?:？：]/.test(text.slice(at + prompt.length)) : prompt !== '' && text.trimEnd().endsWith(prompt);
}
