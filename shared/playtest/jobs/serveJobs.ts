import { projectFromDocument } from '../../project/file/fromDocument';
import type { Project } from '../../project/project';
import { loadPhysics } from '../../simulation';
import { runJob, type Job, type JobResult } from './job';

/** A worker's first request carries the project's document. */
export interface JobRequest {
  readonly job: Job;
  readonly document?: object;
}

export type JobReply = { readonly result: JobResult } | { readonly error: string };

/** The inside of a pool's worker, on any platform: gives the function that answers each request. */
export function serveJobs(): (request: JobRequest) => Promise<JobReply> {
  let project: Project | null = null;
  return async ({ job, document }) => {
    try {
      await loadPhysics();
      if (document) project = projectFromDocument(document).project;
      if (!project) throw new Error('The project has errors.');
      return { result: runJob(project, job) };
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  };
}
