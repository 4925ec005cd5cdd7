export function term(n: number): string {
  const words = [n % 3 === 0 && 'Ping', n % 5 === 0 && 'Pong'].filter(Boolean);
  return words.join('-') || String(n);
}

export function countTo(last: number): string {
  return Array.from({ length: last }, (_, index) => term(index + 1)).join(',');
}
