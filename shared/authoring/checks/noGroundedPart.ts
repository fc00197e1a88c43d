import { displayName } from '../../project/project';
import type { BuildingView } from './buildingView';
import type { Finding } from './check';
import { groundingFix, settingDownFix } from './grounding';

/** A building without links is a set of loose props, and needs no grounded part. */
export function noGroundedPart(view: BuildingView): Finding[] {
  const { building, parts } = view;
  if (parts.some((part) => part.grounded)) return [];
  const linked = parts.filter((part) => view.linkedTo(part).length > 0 && !view.free.has(part));
  if (linked.length === 0) return [];
  return [
    {
      /** A building has links but no grounded part, so all of it comes loose. */
      code: 'no-grounded-part',
      message: `${displayName(building)} has no grounded part, so all of it comes loose as soon as a run starts.`,
      subject: { kind: 'building', id: building.id },
      fix: groundingFix(view, linked) ?? settingDownFix(view, linked),
    },
  ];
}
