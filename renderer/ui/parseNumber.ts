/** Null unless the text is plainly one number. A comma is a decimal point, as in `0,8`. */
export function parseNumber(text: string): number | null {
  const plain = text.trim().replace('−', '-').replace(',', '.');
  const value = Number(plain);
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) && Number.isFinite(value)
    ? value
    : null;
}

/** `1,000` is one in Berlin and a thousand in Boston. */
export function isAmbiguous(text: string): boolean {
  return /^\s*[+\-−]?[1-9]\d{0,2},\d{3}\s*$/.test(text);
}
