import { projectFromDocument } from '../../project/file/fromDocument';
import type { Project } from '../../project/project';
import { loadPhysics } from '../../simulation';
import { runJob, type Job, type JobResult } from './job';

/** What a pool's worker exposes, in the window and in Node. */
export class JobRunner {
  private project: Project | null = null;

  /** Only a worker's first job comes with the project's document. */
  async run(job: Job, document?: object): Promise<JobResult> {
    await loadPhysics();
    if (document) this.project = projectFromDocument(document).project;
    if (!this.project) throw new Error('The project has errors.');
    return runJob(this.project, job);
  }
}
