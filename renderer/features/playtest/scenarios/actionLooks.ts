import {
  Bomb,
  Crosshair,
  Dices,
  DoorClosed,
  DoorOpen,
  Droplets,
  Eye,
  Flame,
  Fuel,
  Grip,
  Hammer,
  Wind,
  type LucideIcon,
} from 'lucide-react';
import { ACTION_NOUNS } from '../../../../shared/playtest/wording';
import type { Action } from '../../../../shared/project/schema';
import { tickAt } from '../../../../shared/simulation';
import { capitalised } from '../../../wording';

export const ACTION_ICONS: Record<Action['type'], LucideIcon> = {
  dynamite: Bomb,
  shot: Crosshair,
  shotgun: Grip,
  stray: Dices,
  ignite: Flame,
  water: Droplets,
  oil: Fuel,
  damage: Hammer,
  open: DoorOpen,
  close: DoorClosed,
  wind: Wind,
  viewpoint: Eye,
};

/** "Charge 2" for each action, numbered in the order that they happen, as a part's story does. */
export function actionLabels(actions: readonly Action[]): string[] {
  const counts = new Map<Action['type'], number>();
  const labels: string[] = [];
  const inOrder = [...actions.entries()].sort(([, a], [, b]) => tickAt(a.at) - tickAt(b.at));
  for (const [index, { type }] of inOrder) {
    const number = (counts.get(type) ?? 0) + 1;
    counts.set(type, number);
    labels[index] = `${capitalised(ACTION_NOUNS[type])} ${number}`;
  }
  return labels;
}
