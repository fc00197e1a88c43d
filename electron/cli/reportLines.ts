import { fireDetailLines } from '../../shared/playtest/jobs/fireDetail';
import { counted } from '../../shared/project/names';
import { compareIds } from '../../shared/project/ids';
import { PART_STATES } from '../../shared/project/schema';
import type { Report } from '../../shared/simulation';

const MOST_PARTS = 20;

/** Such as `fell at 0.50 s`, in the order that things happened. */
function timeline(times: Record<string, number | null>): string[] {
  return Object.entries(times)
    .flatMap(([what, time]) => (time === null ? [] : [{ what, time }]))
    .sort((a, b) => a.time - b.time)
    .map(({ what, time }) => `${what} at ${time.toFixed(2)} s`);
}

function buildingLines({ buildings }: Report): string[] {
  return Object.entries(buildings).map(
    ([id, { integrity, ignitedAt, compromisedAt, collapsedAt }]) => {
      const story = timeline({
        ignited: ignitedAt,
        compromised: compromisedAt,
        collapsed: collapsedAt,
      });
      return `  ${id}: ${[`integrity ${Number((integrity * 100).toFixed(1))}%`, ...story].join(', ')}`;
    },
  );
}

/** The parts that something happened to, earliest first. */
function partLines({ parts }: Report): string[] {
  const affected = Object.entries(parts)
    .map(([id, { ignitedAt, fellAt, destroyedAt }]) => ({
      id,
      first: Math.min(ignitedAt ?? Infinity, fellAt ?? Infinity, destroyedAt ?? Infinity),
      story: timeline({ ignited: ignitedAt, fell: fellAt, destroyed: destroyedAt }),
    }))
    .filter(({ story }) => story.length > 0)
    .sort((a, b) => a.first - b.first || compareIds(a.id, b.id));
  const lines = affected
    .slice(0, MOST_PARTS)
    .map(({ id, story }) => `  ${id}: ${story.join(', ')}`);
  const more = affected.length - lines.length;
  return more > 0 ? [...lines, `  and ${more} more; --json lists them all`] : lines;
}

/** A run's report, for a person to read. */
export function reportLines(report: Report): string[] {
  const parts = Object.values(report.parts);
  const states = PART_STATES.map(
    (state) => `${parts.filter((part) => part.state === state).length} ${state}`,
  );
  const joints = Object.entries(report.joints).map(
    ([id, { brokenAt }]) => `  ${id}: ${timeline({ broke: brokenAt }).at(0) ?? 'held'}`,
  );
  const { peakBodies, fragments, peakFireCells } = report.stats;
  return [
    '',
    'Buildings',
    ...buildingLines(report),
    `Parts: ${states.join(', ')}`,
    ...partLines(report),
    ...(joints.length > 0 ? ['Joints', ...joints] : []),
    '',
    `${counted(report.events.length, 'event')}, ${counted(fragments, 'fragment')}. ` +
      `Peak bodies: ${peakBodies}.` +
      (peakFireCells > 0 ? ` Peak fire cells: ${peakFireCells}.` : ''),
    ...fireDetailLines(report.stats.fireDetailReducedAt),
    `Hash: ${report.hash}`,
  ];
}
