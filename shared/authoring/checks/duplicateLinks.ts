import type { KeyedLink } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { isRepeatKey, linkKey } from '../../project/project';
import { CONNECTION_TYPES, type Link } from '../../project/schema';
import { deleteLinks } from '../edits/links';
import type { BuildingView } from './buildingView';
import { fixBy, type Finding } from './check';
import { nameParts } from './wording';

function keepOnly(draft: Draft, kept: Link, keys: readonly string[]): void {
  deleteLinks(draft, keys);
  draft.put('links', linkKey(kept.a, kept.b), kept);
}

function strength({ link }: KeyedLink): number {
  return -CONNECTION_TYPES.indexOf(link.type);
}

export function duplicateLinks(view: BuildingView): Finding[] {
  if (!view.links.some(({ key }) => isRepeatKey(key))) return [];
  const linksByPair = new Map<string, KeyedLink[]>();
  for (const keyed of view.links) {
    const pair = linkKey(keyed.link.a, keyed.link.b);
    const links = linksByPair.get(pair);
    if (links) links.push(keyed);
    else linksByPair.set(pair, [keyed]);
  }
  return [...linksByPair]
    .filter(([, links]) => links.length > 1)
    .map(([pair, links]) => {
      const { link } = links.reduce((best, next) =>
        strength(next) > strength(best) ? next : best,
      );
      const ends = [link.a, link.b].flatMap((id) => view.part(id) ?? []);
      const keys = links.map(({ key }) => key);
      return {
        /** Two parts are linked more than once. The strongest link counts. */
        code: 'duplicate-link',
        message: `${nameParts(ends)} are linked ${links.length} times, and one link is enough.`,
        subject: { kind: 'link', key: keys.find((key) => key !== pair) ?? pair },
        fix: fixBy(`Keep one ${link.type} link`, keepOnly, link, keys),
      };
    });
}
