import '@vitest/web-worker';
import { onTestFinished } from 'vitest';
import { KIT } from '../../shared/authoring/kit';
import type { Vec3 } from '../../shared/geometry/vec3';
import { remoteStorage } from '../../shared/host';
import type { Project } from '../../shared/project/project';
import type { Part } from '../../shared/project/schema';
import { Random } from '../../shared/simulation';
import { ALL_FEATURES } from '../app/allFeatures';
import { Editor, projectorOf, rayThrough, type EditorOptions, type Pointer } from '../editor';
import { kitState } from '../features/build/placeTool';
import type { Store } from '../ui';
import { physicsState, type ViewportPhysics } from '../viewport';

/**
 * An editor with every feature, and no window or files. Its workers run in this thread, where a
 * script cannot load twice at once: await a worker's first answer before starting another like it.
 */
export class HeadlessEditor extends Editor {
  constructor(project: Project, options: Partial<EditorOptions> = {}) {
    const random = new Random(1, 'ids');
    const saved = new Map<string, string>();
    super({
      features: ALL_FEATURES,
      host: {
        storage: remoteStorage(() => Promise.reject(new Error('There are no files.'))),
        desktop: null,
      },
      preferenceStorage: {
        getItem: (key) => saved.get(key) ?? null,
        setItem: (key, value) => saved.set(key, value),
        removeItem: (key) => saved.delete(key),
      },
      requestFrame(callback) {
        const request = setImmediate(callback);
        return () => clearImmediate(request);
      },
      random: () => random.next(),
      ...options,
    });
    this.open(project, null, 'Test');
    this.camera.reset();
    onTestFinished(() => this.dispose());
  }

  get selected(): string[] {
    return [...this.selection.state.parts].sort();
  }

  get told(): string[] {
    return this.notices.state.notices.map(({ text }) => text);
  }

  part(id: string): Part {
    return this.project.parts.get(id)!;
  }

  /** Runs the commands in turn. */
  async run(...ids: string[]): Promise<void> {
    for (const id of ids) await this.commands.run(id);
  }

  /** The pointer over a point of the world. */
  over(point: Vec3, extras: Partial<Pointer> = {}): Pointer {
    const camera = this.camera.state;
    const at = projectorOf(camera)(point)!;
    return {
      editor: this,
      at,
      camera,
      ray: rayThrough(camera, at),
      shift: false,
      mod: false,
      handle: null,
      ...extras,
    };
  }

  click(point: Vec3, extras: Partial<Pointer> = {}): void {
    this.tools.pointerDown(this.over(point, extras));
    this.tools.pointerUp(this.over(point, extras));
  }

  /** Leaves the button down. */
  hold(from: Vec3, to: Vec3, extras: Partial<Pointer> = {}): void {
    this.tools.pointerDown(this.over(from, extras));
    this.tools.pointerMove(this.over(to, extras));
  }

  drag(from: Vec3, to: Vec3, extras: Partial<Pointer> = {}): void {
    this.hold(from, to, extras);
    this.tools.pointerUp(this.over(to, extras));
  }

  /** Takes the place tool, with an entry of the kit. */
  async take(kitId: string): Promise<void> {
    kitState(this).setState({ entry: KIT.find(({ id }) => id === kitId)! });
    await this.run('tool.place');
  }

  /** In a window the canvas loads Rapier for Page Down and settling. Here another build of it stands in. */
  async loadViewportPhysics(): Promise<void> {
    const rapier = await import('@dimforge/rapier3d-deterministic-compat');
    await rapier.init();
    physicsState(this).setState({ physics: { rapier } as unknown as ViewportPhysics });
  }
}

/** Resolves once the store's state passes the test. */
export function until<State extends object>(
  store: Store<State>,
  test: (state: State) => unknown,
): Promise<void> {
  return store.until(test);
}
