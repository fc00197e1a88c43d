import { displayName } from '../../project/project';
import type { Part } from '../../project/schema';

/** "Post 1", "Post 1 and Post 2", or "Post 1 and 5 other parts". */
export function nameParts(parts: readonly Part[]): string {
  if (parts.length <= 2) return parts.map(displayName).join(' and ');
  return `${displayName(parts[0])} and ${parts.length - 1} other parts`;
}

export function formatLength(metres: number): string {
  return metres < 0.995 ? `${Math.round(metres * 100)} cm` : `${Number(metres.toFixed(2))} m`;
}

export function formatPercent(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`;
}
