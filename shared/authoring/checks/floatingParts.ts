import { roleOf } from '../../project/derived';
import { sortedById } from '../../project/ids';
import type { Part } from '../../project/schema';
import { retypeLinks, setLinks } from '../edits/links';
import { suggestedLink } from '../linking/proposeLinks';
import type { BuildingView } from './buildingView';
import { fixBy, partsSubject, type Finding } from './check';
import { groundingFix, restsOnSomething, settingDownFix } from './grounding';
import { nameParts } from './wording';

function linkingFix(view: BuildingView, group: readonly Part[]): Finding['fix'] {
  const links = group.flatMap((part) => {
    const isFitting = roleOf(view.project, part.id) === 'fitting';
    return view
      .partsTouching(part)
      .filter((other) => view.isSupported(other))
      .map((other) => suggestedLink(part, other))
      .filter((link) => link.type !== 'WEAK' || (isFitting && group.length === 1));
  });
  return links.length > 0 ? fixBy('Link to what it touches', setLinks, links) : undefined;
}

function linkedGroup(view: BuildingView, start: Part): Part[] {
  const group = new Set([start]);
  for (const part of group) {
    for (const { other } of view.linkedTo(part)) {
      if (!view.isSupported(other)) group.add(other);
    }
  }
  return sortedById(group);
}

function unsupportedGroup(view: BuildingView, group: readonly Part[]): Finding {
  const weakKeys = group
    .flatMap((part) => view.linkedTo(part))
    .filter(({ other }) => view.isSupported(other))
    .map(({ key }) => key);
  const cause =
    weakKeys.length > 0
      ? 'a WEAK link cannot hold a frame part or a panel'
      : 'no chain of links leads to a grounded part';
  return {
    /**
     * No chain of links leads to a grounded part (a WEAK link holds only a fitting), or an unlinked
     * part rests on nothing.
     */
    code: 'floating-part',
    message: `${nameParts(group)} will come loose as soon as a run starts: ${cause}.`,
    subject: partsSubject(group),
    fix:
      weakKeys.length > 0
        ? fixBy('Make the WEAK links SURFACE', retypeLinks, weakKeys, 'SURFACE')
        : (linkingFix(view, group) ?? groundingFix(view, group) ?? settingDownFix(view, group)),
  };
}

/** One finding for each linked group with no way to the ground, and each loose part in mid-air. */
export function floatingParts(view: BuildingView): Finding[] {
  // Without a grounded part everything linked floats, and `noGroundedPart` says so once.
  const hasGround = view.parts.some((part) => part.grounded);
  const findings: Finding[] = [];
  const reported = new Set<Part>();
  for (const part of view.parts) {
    if (view.isSupported(part) || view.free.has(part) || reported.has(part)) continue;
    if (view.linkedTo(part).length > 0) {
      const group = linkedGroup(view, part);
      for (const member of group) reported.add(member);
      if (hasGround) findings.push(unsupportedGroup(view, group));
    } else if (!restsOnSomething(view, part)) {
      findings.push({
        code: 'floating-part',
        message: `${nameParts([part])} will fall as soon as a run starts: it has no links and rests on nothing.`,
        subject: partsSubject([part]),
        fix: linkingFix(view, [part]) ?? settingDownFix(view, [part]),
      });
    }
  }
  return findings;
}
