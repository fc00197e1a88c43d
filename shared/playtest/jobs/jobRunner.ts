import { projectFromDocument } from '../../project/file/fromDocument';
import type { Project } from '../../project/project';
import { loadPhysics } from '../../simulation';
import { runJob, type Job, type JobResult } from './job';

export interface SentDocument extends Pick<Project, 'appliedVariant'> {
  readonly document: object;
}

/** What a pool's worker exposes, in the window and in Node. */
export class JobRunner {
  private project: Project | null = null;

  /** Only a worker's first job comes with the project. */
  async run(job: Job, sent?: SentDocument): Promise<JobResult> {
    await loadPhysics();
    if (sent) {
      const { project } = projectFromDocument(sent.document);
      this.project = project && { ...project, appliedVariant: sent.appliedVariant };
    }
    if (!this.project) throw new Error('The project has errors.');
    return runJob(this.project, job);
  }
}
