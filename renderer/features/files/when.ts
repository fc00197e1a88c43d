/** A moment, in milliseconds since 1970, as the designer's own locale writes it. */
export function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}
