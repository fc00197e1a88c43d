import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import { partsSubject, type Finding } from './check';
import { nameParts } from './wording';

/** Files may hold joints and smash settings, which are saved and exported but do nothing in Play. */
export function unsimulated(project: Project): Finding[] {
  const findings = sortedById(project.joints.values()).map(({ id }): Finding => ({
    code: 'joint-not-simulated',
    message: `Joint ${id} holds nothing in a run: this version keeps joints but does not simulate them.`,
    subject: { kind: 'joint', id },
  }));
  const smashing = sortedById([...project.parts.values()].filter((part) => part.smash));
  if (smashing.length > 0) {
    findings.push({
      code: 'smash-not-simulated',
      message: `${nameParts(smashing)} will not smash: this version keeps smash settings but does not simulate them.`,
      subject: partsSubject(smashing),
    });
  }
  return findings;
}
